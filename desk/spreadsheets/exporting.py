"""Rows as an XLSX or CSV file, in the business's language, and the rows of leads, which import again."""

import csv
from collections.abc import Iterable, Iterator
from datetime import datetime
from decimal import Decimal
from typing import Any

import phonenumbers
from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Count, OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import JSONArray
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from conversations.crm.segments import has_a_chat
from desk.spreadsheets.cells import shield
from desk.templatetags.desk import person
from desk.wording import field_label
from leads import labels
from leads.catalogue import playbook_of
from leads.models import Business, Cycle, Lead, ProfileValue, Tagging
from leads.money import parse_amount
from leads.phones import format_phone, home_region
from leads.playbook import ProfileField
from sales import ledger
from sales.booking.steps import Status
from sales.models import Appointment, Sale

# The headings that the import knows, whichever translations are installed.
_HEADINGS = {
    "pt-BR": ["Nome", "Telefone", "Tipo", "Origem", "Não contatar"],
    "es": ["Nombre", "Teléfono", "Tipo", "Origen", "No contactar"],
    "en": ["Name", "Phone", "Kind", "Source", "Do not contact"],
}


def write_csv(file: Any, business: Business, rows: Iterable[list[object]]) -> None:
    """Where a comma marks decimals, Excel expects semicolons between cells."""
    file.write("\ufeff")  # without this mark Excel does not read UTF-8
    writer = csv.writer(file, delimiter="," if business.language == "en" else ";")
    with translation.override(business.language):
        writer.writerows([_as_text(business, value) for value in row] for row in rows)


def write_xlsx(file: Any, business: Business, rows: Iterable[list[object]]) -> None:
    import openpyxl  # 10 MB, which the workers never need

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes, sheet.sheet_format.defaultColWidth = "A2", 20
    with translation.override(business.language):
        for row in rows:
            sheet.append([_as_cell(sheet, value) for value in row])
    book.save(file)


def _as_text(business: Business, value: object) -> str:
    english = business.language == "en"
    if isinstance(value, Decimal):
        return f"{value:f}".replace(".", "." if english else ",")
    if isinstance(value, datetime):
        return value.strftime("%Y-%m-%d %H:%M" if english else "%d/%m/%Y %H:%M")
    return shield(str(value or ""))


def _as_cell(sheet: Any, value: object) -> object:
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    if isinstance(value, Decimal | datetime):
        return value
    text = ILLEGAL_CHARACTERS_RE.sub("", str(value or ""))
    if not text.startswith(("=", "#")):
        return text or None
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"  # or else it is stored as a formula or an error
    return cell


def lead_rows(business: Business, leads: QuerySet[Lead]) -> Iterator[list[object]]:
    playbook = playbook_of(business)
    fields = [field for field in playbook.fields if field.type not in ("name", "file")]
    takes_bookings = business.calendars.exists()
    yield [
        *_HEADINGS[business.language],
        *(field_label(playbook, field.key) for field in fields),
        *(_("Stage"), _("Outcome"), _("Reason"), _("Offer"), _("Amount"), _("Owner"), _("Ad")),
        *(_("First contact"), _("Last message")),
        *(_("Next appointment"), _("Appointments attended"), _("Appointments missed")) * takes_bookings,
        _("Tags"),
    ]
    result = Cycle.objects.filter(lead=OuterRef("pk"), number=OuterRef("cycle"))
    sales = ledger.counted(Sale.objects.filter(lead=OuterRef("pk"))).order_by().values("lead")
    bought = Subquery(sales.annotate(sum=Sum("amount")).values("sum"))
    ended = leads.annotate(reason=Subquery(result.values("reason")[:1]), amount=bought)
    ended = _with_appointments(ended) if takes_bookings else ended
    # Translated once, and each profile as part of its lead's row: an export may have 100,000 of them.
    words = {key: str(label) for key, label in (labels.KINDS | labels.STAGES | labels.OUTCOMES).items()}
    values = ProfileValue.objects.filter(lead=OuterRef("pk")).values(pair=JSONArray("key", "value"))
    tagged = Tagging.objects.filter(lead=OuterRef("pk")).values("tag__name")
    ended = ended.annotate(tagged=ArraySubquery(tagged), has_chat=has_a_chat())
    for lead in ended.annotate(pairs=ArraySubquery(values)).select_related("offer", "owner").iterator(2000):
        profile = dict(lead.pairs)
        yield [
            *(lead.name, _phone(business, lead.phone), words[lead.kind], lead.source),
            moment(business, lead.opted_out_at),
            *(_value(field, profile.get(field.key, "")) for field in fields),
            *(words[lead.stage], words[lead.outcome], labels.END_REASONS.get(lead.reason, lead.reason)),
            *(lead.offer, lead.amount, person(lead.owner), lead.ad.get("title", "")),
            *(moment(business, lead.created_at), moment(business, lead.last_message_at if lead.has_chat else None)),
            *(_appointments(business, lead) if takes_bookings else ()),
            ", ".join(lead.tagged),
        ]


def _with_appointments(leads: QuerySet[Any]) -> QuerySet[Any]:
    theirs = Appointment.objects.filter(lead=OuterRef("pk"))
    to_come = theirs.filter(status=Status.BOOKED, starts_at__gt=timezone.now()).values("starts_at")
    counts = {
        status.value: Subquery(
            theirs.filter(status=status).order_by().values("lead").annotate(n=Count("pk")).values("n")
        )
        for status in (Status.ATTENDED, Status.MISSED)
    }
    return leads.annotate(next_at=Subquery(to_come[:1]), **counts)


def _appointments(business: Business, lead: Any) -> list[object]:
    return [moment(business, lead.next_at), Decimal(lead.attended or 0), Decimal(lead.missed or 0)]


def _phone(business: Business, phone: str) -> str:
    """With its spaces, so that Excel takes it for no number; at home without the +, which starts a formula."""
    try:
        number = phonenumbers.parse(phone)
    except phonenumbers.NumberParseException:
        return phone
    if phonenumbers.is_valid_number_for_region(number, home_region(business.currency, business.language)):
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL)
    return format_phone(phone)


def _value(field: ProfileField, value: str) -> Decimal | str:
    amount = parse_amount(value) if field.type in ("number", "money") else None
    return value if amount is None else amount


def moment(business: Business, at: datetime | None) -> datetime | None:
    """A spreadsheet knows no time zones."""
    return business.local_time(at).replace(second=0, microsecond=0, tzinfo=None) if at else None
