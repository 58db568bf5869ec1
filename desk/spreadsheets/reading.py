"""From a spreadsheet to plain contacts, and a reason for each row that gives none. Nothing is stored here."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from desk.spreadsheets.cells import read_phone, unshield
from desk.spreadsheets.columns import Columns, is_header, kind_named, plain, recognise
from desk.wording import field_label
from leads.models import Business
from leads.playbook import PlaybookSpec
from leads.profile import clean_value
from leads.vocabulary import Kind
from salesagent.sheets import SheetRow, Table, read_tables

MAX_ROWS = 20_000
_NO = {"", "no", "nao", "n", "false", "falso", "0"}


@dataclass
class Contact:
    place: str
    phone: str
    name: str = ""
    kind: str = Kind.LEAD
    source: str = ""
    opted_out: bool = False
    profile: dict[str, str] = field(default_factory=dict)

    def absorb(self, later: "Contact") -> None:
        """A later row of the same person adds only what this one lacks."""
        self.name, self.source = self.name or later.name, self.source or later.source
        self.kind = later.kind if self.kind == Kind.LEAD else self.kind
        self.opted_out |= later.opted_out
        self.profile = later.profile | self.profile


@dataclass
class Sheet:
    """`problems` (rows left out) and `remarks` pair a row's place with words for staff.

    `columns` says how each heading was read.
    """

    contacts: dict[str, Contact] = field(default_factory=dict)
    problems: list[tuple[str, str]] = field(default_factory=list)
    remarks: list[tuple[str, str]] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    passed_over: list[str] = field(default_factory=list)


def read_sheet(content: bytes, business: Business, playbook: PlaybookSpec, kind: Kind) -> Sheet:
    """`kind` is for rows that name none. Raises ValidationError if the file as a whole cannot be used."""
    tables = _joined(read_tables(content, business.language, is_header, MAX_ROWS + 50), playbook)
    usable = [(table, columns) for table, columns in tables if columns.phones]
    if not usable:
        raise ValidationError(
            _("No column of phones was found. Above the contacts, put a row of headings such as Name and Phone.")
        )
    sheet = Sheet(passed_over=[table.sheet for table, columns in tables if not columns.phones and table.sheet])
    for table, columns in usable:
        # "Tipo" may as well mean "person or company".
        if any(cell and not kind_named(cell) for cell in (row.cell(columns.own.get("kind")) for row in table.rows)):
            del columns.own["kind"]
        sheet.columns |= _explained(table, columns, playbook)
        for row in table.rows:
            place = f"{table.sheet}, {row.number}" if usable[0][0].sheet != usable[-1][0].sheet else str(row.number)
            try:
                contact = _contact(row, place, columns, business, kind)
            except ValidationError as refusal:
                sheet.problems.append((place, " ".join(refusal.messages)))
                continue
            sheet.remarks += [(place, reason) for reason in _fill_profile(contact, row, columns)]
            if (first := sheet.contacts.setdefault(contact.phone, contact)) is not contact:
                first.absorb(contact)
                sheet.remarks.append(
                    (place, _("The same phone as row %(row)s, so the two are joined.") % {"row": first.place})
                )
    return sheet


def _joined(tables: list[Table], playbook: PlaybookSpec) -> list[tuple[Table, Columns]]:
    """A contact with no phone and the source "WhatsApp" looks like a new row of headings, and must not act as one."""
    joined: list[tuple[Table, Columns]] = []
    for table in tables:
        columns = recognise(table.header, playbook)
        above = joined[-1][0] if joined and joined[-1][0].sheet == table.sheet and joined[-1][1].phones else None
        has_phones = any(sum(map(str.isdigit, row.cell(n))) > 7 for row in table.rows for n in columns.phones)
        if above and not has_phones:
            number = table.rows[0].number - 1 if table.rows else (above.rows[-1].number if above.rows else 1) + 1
            above.rows.extend([*table.titles, SheetRow(number, table.header), *table.rows])
        else:
            joined.append((table, columns))
    return joined


def _contact(row: SheetRow, place: str, columns: Columns, business: Business, kind: Kind) -> Contact:
    own = {key: unshield(row.cell(n)) for key, n in columns.own.items()}
    return Contact(
        place=place,
        phone=_phone(row, columns.phones, business, own.get("area", "")),
        name=f"{own.get('name', '')} {own.get('surname', '')}".strip()[:200],
        kind=kind_named(own.get("kind", "")) or kind,
        source=own.get("source", "")[:60],
        opted_out=plain(own.get("opted_out", "")) not in _NO,
    )


def _fill_profile(contact: Contact, row: SheetRow, columns: Columns) -> Iterator[str]:
    """Yields a reason for each value that is left out. The contact goes in without it."""
    for profile_field, n in columns.profile:
        try:
            if value := clean_value(profile_field, _value(row, n, profile_field.type)):
                contact.profile[profile_field.key] = value
        except ValidationError as refusal:
            yield _("%(reason)s This value is left out.") % {"reason": " ".join(refusal.messages)}


def _value(row: SheetRow, column: int, type_: str) -> str:
    if type_ in ("number", "money") and column in row.numbers:
        return f"{row.numbers[column]:.2f}".removesuffix(".00")
    return unshield(row.cell(column))


def _phone(row: SheetRow, columns: list[int], business: Business, area: str) -> str:
    refusals = []
    for n in filter(row.cell, columns):
        try:
            return read_phone(business, unshield(row.cell(n)), row.numbers.get(n), area)
        except ValidationError as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else ValidationError(_("This row has no phone."))


def _explained(table: Table, columns: Columns, playbook: PlaybookSpec) -> dict[str, str]:
    names = {"name": _("Name"), "surname": _("Name"), "area": _("Area code"), "source": _("Source")}
    names |= {"kind": _("Kind"), "opted_out": _("Opted out")}
    meanings = dict.fromkeys(columns.phones, _("Phone")) | {n: names[key] for key, n in columns.own.items()}
    meanings |= {n: field_label(playbook, field.key) for field, n in columns.profile}
    return {heading: meanings.get(n, "") for n, heading in enumerate(table.header) if heading}
