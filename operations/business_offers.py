"""The `offers` and `catalogue` of a business file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db.models import Q

from knowledge.offer_sheets.importing import import_sheet, index_of, read_sheet
from knowledge.offer_sheets.report import Report
from leads import bulk_changes, pictures, revisions
from leads.catalogue import offers_of, playbook_of
from leads.models import Business
from leads.offers import OfferSpec
from operations.business_schema import BusinessSchema
from salesagent.uploads import MAX_BYTES

_MOST_ERRORS = 20


def save_offers(business: Business, data: BusinessSchema, folder: Path, say: Callable[[str], object]) -> None:
    """Call it in a transaction. Raises ValidationError."""
    listed = set() if data.offers is None else _save_listed(business, data.offers, folder)
    imported = _import(business, folder / data.catalogue, listed, say) if data.catalogue else set()
    if data.offers is not None:
        bulk_changes.set_on_sale(business, ~Q(pk__in=listed | imported), False)


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValidationError(
            f"{path} cannot be read: {error.strerror}. Paths are relative to the YAML file."
        ) from None


def _save_listed(business: Business, specs: Sequence[OfferSpec], folder: Path) -> set[int]:
    _refuse_unknown_fields(business, specs)
    offers, revised = revisions.rows_for(business, specs), []
    names = revisions.distinct_names(business, specs, offers)
    for position, (offer, spec, name) in enumerate(zip(offers, specs, names, strict=True)):
        variants = revisions.variant_rows(offer, spec.variants)
        on_shelf = [row.stock if row else None for row in (offer, *variants)]
        revised.append(revision := revisions.revise(offer, spec, variants))
        offer.name, offer.position, offer.active = name, position, True
        for row, units in zip((offer, *revision.variants), on_shelf, strict=True):
            revisions.take_listed_stock(row, row.stock, units)
    revisions.store(business, revised)
    for offer, spec in zip(offers, specs, strict=True):
        # A dump names pictures whose files are in storage alone.
        stored = set(offer.pictures.values_list("name", flat=True)) if spec.pictures else set()
        wanted = [name for name in spec.pictures if name not in stored or (folder / name).exists()]
        files = {name: pictures.prepare(name, read_file(folder / name)) for name in wanted}
        pictures.set_pictures(offer, spec.pictures, files)
    return {offer.pk for offer in offers}


def _refuse_unknown_fields(business: Business, offers: Sequence[OfferSpec]) -> None:
    """Such an offer would suit nobody for sure. One that is stored already passes, so that a dump always loads."""
    playbook, stored = playbook_of(business), offers_of(business)
    for offer in offers:
        unknown = [condition.field for condition in offer.suits if not playbook.field(condition.field)]
        if unknown and offer not in stored:
            raise ValidationError(f"offer {offer.name}: suits names {unknown[0]}, which is not a profile field.")


def _import(business: Business, path: Path, listed: set[int], say: Callable[[str], object]) -> set[int]:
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
    report = import_sheet(business, sheet)
    if report.errors:
        raise ValidationError([f"{path}: {problem}" for problem in report.errors[:_MOST_ERRORS]])
    _tell(path.name, report, say)
    return set(filter(None, map(index_of(business).find, sheet.products)))


def _tell(name: str, report: Report, say: Callable[[str], object]) -> None:
    say(f"{name}: {report.new} new offers, {report.changed} changed, {report.unchanged} unchanged.")
    if private := [column for column, meaning in report.columns if meaning == "private"]:
        say(f"  For staff only: {', '.join(private)}")
    for change in (change for change in report.changes if not change.is_new):
        told = (f"{what} {before or '-'} -> {after or '-'}" for what, before, after in change.differences)
        say(f"  {change.name}: {'; '.join(told)}")
    for warning in report.warnings[:_MOST_ERRORS]:
        say(f"  {warning}")
