"""Reading a sheet of offers, and storing it or saying what that would change."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, prefetch_related_objects
from django.utils.translation import gettext as _

from knowledge.column_choices import Purpose, choices_for
from knowledge.offer_sheets import columns
from knowledge.offer_sheets.differences import Terms, differences, terms_of
from knowledge.offer_sheets.merging import Merge, Unusable
from knowledge.offer_sheets.products import Index, Product, group, key_of
from knowledge.offer_sheets.report import MOST_SHOWN, Change, Problem, Report
from knowledge.offer_sheets.rows import Line, read_lines
from leads import revisions
from leads.catalogue import next_position
from leads.models import Business, Offer, Variant
from salesagent.sheets import Column, read_tables

MAX_ROWS = 20_000
# A sale waits for the offers that are being stored, so they are stored about this many rows at a time.
LINES_A_BATCH = 500


@dataclass(frozen=True)
class Sheet:
    products: list[Product]
    report: Report  # of the columns, and of the rows that hold no product

    def batches(self, start: int = 0) -> Iterator[list[Product]]:
        """Of the products whose first line is at `start` or later."""
        batch: list[Product] = []
        lines = 0
        for product in (product for product in self.products if product.lines[0].position >= start):
            if lines >= LINES_A_BATCH:
                yield batch
                batch, lines = [], 0
            batch.append(product)
            lines += len(product.lines)
        if batch:
            yield batch


class Unmapped(ValidationError):
    """The sheet can be read once a manager says what these columns mean."""

    def __init__(self, message: str, names: Iterable[str], found: list[Column]) -> None:
        super().__init__(message, params={"names": ", ".join(filter(None, names))[:300] or _("no header")})
        self.columns = found


def read_sheet(business: Business, content: bytes, choices: Mapping[str, str] | None = None) -> Sheet:
    """By the business's remembered choices, unless others are given. Raises ValidationError for the file as a whole."""
    choices = choices_for(business, Purpose.OFFERS) if choices is None else choices
    is_header = partial(columns.is_header, choices=choices)
    tables = read_tables(content, business.language, is_header, MAX_ROWS + 50)
    usable = [table for table in tables if is_header(table.header)]
    mapped = [(table, columns.meanings_of(table, choices)) for table in usable or tables[:1]]
    shown = (table.column(n, meaning) for table, meanings in mapped for n, meaning in enumerate(meanings))
    report = Report(columns=list({column.name: column for column in shown if column.name}.values()))
    if not usable:
        message = _(
            "The sheet needs a header with a column such as “Product” and one such as “Price”. It has: %(names)s. "
            "If it has them under other headings, say which they are."
        )
        raise Unmapped(message, tables[0].header, report.columns)
    if not any(table.rows for table in tables):
        raise ValidationError(_("The sheet has a header but no rows below it."))
    lines: list[Line] = []
    for table, meanings in mapped:
        if rivals := columns.rivals(table, meanings):
            price = _("Several columns could be the price: %(names)s. Only one of them can be.")
            other = _("These columns have the same meaning, which only one can have: %(names)s.")
            raise Unmapped(price if rivals[0] is columns.Meaning.PRICE else other, rivals[1], report.columns)
        lines += read_lines(table, meanings, business.currency, report.warnings)
    for table in (table for table in tables if table.rows and not is_header(table.header)):
        message = _("The table that starts here has no product and price columns, and was left out.")
        report.warnings.append(Problem(sheet=table.sheet, number=table.rows[0].number, message=message))
    for position, line in enumerate(lines):
        line.position = position
    return Sheet(group(lines, index_of(business)), report)


def import_sheet(business: Business, sheet: Sheet, *, save: bool = True) -> Report:
    report = sheet.report.model_copy(deep=True)
    for batch in sheet.batches():
        report.add(import_batch(business, batch, save=save))
    return report


def index_of(business: Business) -> Index:
    index = Index()
    for pk, name, sku in Offer.objects.filter(business=business).values_list("pk", "name", "sku"):
        index.by_name.setdefault(key_of(name), pk)
        if sku:
            index.by_sku[sku.upper()] = pk
            index.coded.add(pk)
    variants = Variant.objects.filter(business=business).exclude(sku="").order_by()
    index.by_sku |= {sku.upper(): offer for sku, offer in variants.values_list("sku", "offer")}
    return index


@transaction.atomic
def import_batch(business: Business, products: Sequence[Product], *, save: bool) -> Report:
    """Each product is stored whole or not at all. Without `save` it only says what would change."""
    report = Report()
    drafts = list(_drafts(business, products, _offers_for(business, products, lock=save), report))
    # Merging put the sheet's names on the rows, and a name is kept only if it is the stored one.
    stored = [Offer(pk=draft.revision.offer.pk, name=draft.name) for draft in drafts]
    names = revisions.distinct_names(business, [draft.revision.spec for draft in drafts], stored)
    for draft, name in zip(drafts, names, strict=True):
        draft.revision.offer.name = name
    # A stock that matches the shelf changes nothing today, but must be noted so as not to count as new next time.
    storing = [draft for draft in drafts if draft.is_changed or draft.listed != _listed(draft.rows)]
    report.unchanged = len(drafts) - len(storing)
    storing = _without_clashes(business, storing, report)
    report.warnings += [draft.product.lines[0].problem(text) for draft in drafts for text in draft.warnings]
    for position, draft in enumerate((draft for draft in storing if not draft.before), next_position(business)):
        draft.revision.offer.position = position
    for draft in storing:
        _count(business, draft, report)
    if save and storing:
        revisions.store(business, [draft.revision for draft in storing])
    return report


@dataclass
class _Draft:
    product: Product
    revision: revisions.Revision
    warnings: list[str]
    name: str  # this and the rest are the offer as it is stored
    before: Terms
    listed: list[int | None]

    @property
    def rows(self) -> list[Offer | Variant]:
        return [self.revision.offer, *self.revision.variants]

    @cached_property
    def after(self) -> Terms:
        return terms_of(self.revision.offer, self.revision.spec, self.revision.variants)

    @property
    def is_changed(self) -> bool:
        return self.after != self.before


def _without_clashes(business: Business, drafts: list[_Draft], report: Report) -> list[_Draft]:
    """An offer that is refused keeps its name and SKUs, which may in turn refuse another."""
    while refused := {id(each): why for each, why in revisions.clashes(business, [d.revision for d in drafts])}:
        reasons = ((draft.product.lines[0], refused.get(id(draft.revision))) for draft in drafts)
        report.errors += [line.problem(reason) for line, reason in reasons if reason]
        drafts = [draft for draft in drafts if id(draft.revision) not in refused]
    return drafts


def _count(business: Business, draft: _Draft, report: Report) -> None:
    if not draft.is_changed:
        report.unchanged += 1
        return
    report.new += not draft.before
    report.changed += bool(draft.before)
    if (report.changed if draft.before else report.new) <= MOST_SHOWN:
        told = differences(business, draft.before, draft.after)
        report.changes.append(Change(name=draft.revision.offer.name, is_new=not draft.before, differences=told))


def _offers_for(business: Business, products: Sequence[Product], lock: bool) -> list[Offer]:
    if lock:
        revisions.lock(business)
    index = index_of(business)
    ids = [index.find(product) for product in products]
    which = Q(pk__in=[pk for pk in ids if pk])
    stored = revisions.locked_offers(business, which) if lock else list(Offer.objects.filter(which, business=business))
    prefetch_related_objects(stored, "prices", "variants", "pictures")
    by_id: dict[int | None, Offer] = {offer.pk: offer for offer in stored}
    return [by_id.pop(pk) if pk in by_id else Offer(business=business) for pk in ids]


def _drafts(business: Business, products: Sequence[Product], offers: list[Offer], report: Report) -> Iterator[_Draft]:
    for product, offer in zip(products, offers, strict=True):
        spec, variants = (offer.spec, list(offer.variants.all())) if offer.pk else (None, [])
        stored = offer.name, terms_of(offer, spec, variants) if spec else {}, _listed([offer, *variants])
        merge = Merge(product, offer, spec, business.language)
        try:
            yield _Draft(product, merge.revision(), merge.warnings, *stored)
        except Unusable:
            left_out = _("Left out with the other rows of “%(name)s”.") % {"name": product.name}
            report.errors += [line.problem(line.fault or left_out) for line in product.lines]


def _listed(rows: Sequence[Offer | Variant]) -> list[int | None]:
    return [row.listed_stock for row in rows]
