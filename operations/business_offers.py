"""The `offers` and `catalogue` of a business file."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db.models import Q

from knowledge.offer_sheets.importing import import_sheet, index_of, read_sheet
from knowledge.offer_sheets.report import Report
from leads import bulk_changes, pictures, revisions
from leads.catalogue import offers_of, playbook_of, specs_of
from leads.models import Business, Offer, Variant
from leads.offers import OfferSpec
from operations.file_changes import Plan
from salesagent.uploads import MAX_BYTES

_MOST_ERRORS = 20


def save_offers(business: Business, plan: Plan, folder: Path, say: Callable[[str], object]) -> None:
    """Call it in a transaction. Raises ValidationError."""
    data = plan.data
    listed = set() if data.offers is None else _save_listed(business, plan, folder)
    imported = _import(business, plan, folder / data.catalogue, listed, say) if data.catalogue else set()
    if data.offers is not None:
        gone = plan.removed("offers") + plan.removed("catalogue")
        were_listed = Q() if "offers" not in (plan.before or {}) else Q(sku__in=gone) | Q(name__in=gone)
        bulk_changes.set_on_sale(business, were_listed & ~Q(pk__in=listed | imported), False)


def as_listed(business: Business, specs: Sequence[OfferSpec]) -> list[OfferSpec]:
    """The stored offers that these mean, each with the stock that the file last gave rather than today's."""
    rows = [row for row in revisions.rows_for(business, specs) if row.pk]
    return [
        spec.model_copy(
            update={
                "stock": row.listed_stock,
                "variants": [each.spec.model_copy(update={"stock": each.listed_stock}) for each in row.variants.all()],
            }
        )
        for row, spec in zip(rows, specs_of(rows), strict=True)
    ]


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValidationError(
            f"{path} cannot be read: {error.strerror}. Paths are relative to the YAML file."
        ) from None


def _save_listed(business: Business, plan: Plan, folder: Path) -> set[int]:
    specs, revised, changed = plan.data.offers or [], [], []
    offers = revisions.rows_for(business, specs)
    names = revisions.distinct_names(business, specs, offers)
    keys = [spec.sku or spec.name for spec in specs]
    is_reordered = plan.has_changed("order", "offers", keys)
    for position, (offer, spec, name, key) in enumerate(zip(offers, specs, names, keys, strict=True)):
        # A dump names pictures whose files are in storage alone.
        stored = set(offer.pictures.values_list("name", flat=True)) if spec.pictures and offer.pk else set()
        contents = {
            each: read_file(folder / each) for each in spec.pictures if each not in stored or (folder / each).exists()
        }
        new_pictures = [plan.has_changed("pictures", each, sha256(contents[each]).hexdigest()) for each in contents]
        offer.position = position if is_reordered else offer.position
        if plan.is_as_before("offers", key) and not any(new_pictures):
            Offer.objects.filter(pk__in=[offer.pk] if is_reordered and offer.pk else []).update(position=position)
            continue
        variants = revisions.variant_rows(offer, spec.variants)
        on_shelf = [row.stock if row else None for row in (offer, *variants)]
        revised.append(revision := revisions.revise(offer, spec, variants))
        offer.name, offer.active = name, offer.active or key not in (plan.before or {}).get("offers", {})
        rows: list[Offer | Variant] = [offer, *revision.variants]
        for row, units in zip(rows, on_shelf, strict=True):
            revisions.take_listed_stock(row, row.stock, units)
        changed.append((offer, spec, {each: pictures.prepare(each, content) for each, content in contents.items()}))
    _refuse_unknown_fields(business, [spec for _offer, spec, _files in changed])
    revisions.store(business, revised)
    for offer, spec, files in changed:
        pictures.set_pictures(offer, spec.pictures, files)
    return {offer.pk for offer in offers if offer.pk}


def _refuse_unknown_fields(business: Business, offers: Sequence[OfferSpec]) -> None:
    """Such an offer would suit nobody for sure. One that is stored already passes, so that a dump always loads."""
    playbook, stored = playbook_of(business), offers_of(business)
    for offer in offers:
        unknown = [condition.field for condition in offer.suits if not playbook.field(condition.field)]
        if unknown and offer not in stored:
            raise ValidationError(f"offer {offer.name}: suits names {unknown[0]}, which is not a profile field.")


def _import(business: Business, plan: Plan, path: Path, listed: set[int], say: Callable[[str], object]) -> set[int]:
    """Returns the ids of the sheet's offers. Nobody previews it, so one bad row refuses it all."""
    content = read_file(path)
    try:
        sheet = read_sheet(business, content)
    except ValidationError as error:
        raise ValidationError(f"{path}: {' '.join(error.messages)}") from None
    index = index_of(business)
    if both := [product for product in sheet.products if index.find(product) in listed]:
        problem = both[0].lines[0].problem(f"{both[0].name} is under `offers` too. Keep it in one place.")
        raise ValidationError(f"{path}: {problem}")
    changed = [each for each in sheet.products if plan.has_changed("catalogue", each.sku or each.name, each.stated)]
    report = import_sheet(business, replace(sheet, products=changed))
    report.unchanged += len(sheet.products) - len(changed)
    if report.errors:
        raise ValidationError([f"{path}: {problem}" for problem in report.errors[:_MOST_ERRORS]])
    _tell(path.name, report, say)
    return set(filter(None, map(index_of(business).find, sheet.products)))


def _tell(name: str, report: Report, say: Callable[[str], object]) -> None:
    say(f"{name}: {report.new} new offers, {report.changed} changed, {report.unchanged} unchanged.")
    if private := [column.name for column in report.columns if column.meaning == "private"]:
        say(f"  For staff only: {', '.join(private)}")
    for change in (change for change in report.changes if not change.is_new):
        told = (f"{what} {before or '-'} -> {after or '-'}" for what, before, after in change.differences)
        say(f"  {change.name}: {'; '.join(told)}")
    for warning in report.warnings[:_MOST_ERRORS]:
        say(f"  {warning}")
