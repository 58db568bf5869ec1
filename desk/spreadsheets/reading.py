"""From a spreadsheet to plain contacts, and a reason for each row that gives none. Nothing is stored here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from desk.spreadsheets.cells import read_phones, unshield
from desk.spreadsheets.columns import PHONE, Columns, is_header, kind_named, plain, recognise, starts_a_table
from desk.spreadsheets.vcard import is_vcard, read_cards
from leads.models import Business, Tag
from leads.phones import is_mobile
from leads.playbook import PlaybookSpec
from leads.profile import clean_value
from leads.tags import names_in
from leads.vocabulary import Kind
from salesagent.sheets import Column, SheetRow, Table, read_tables

MAX_ROWS = 20_000
NO_PHONES = gettext_lazy(
    "No column of phones was found. Above the contacts, put a row of headings such as Name and Phone."
)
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
    tags: list[str] = field(default_factory=list)
    consent: Sequence[str] = ()  # its source and ISO date

    def absorb(self, later: "Contact") -> None:
        """A later row of the same person adds only what this one lacks."""
        self.name, self.source = self.name or later.name, self.source or later.source
        self.kind = later.kind if self.kind == Kind.LEAD else self.kind
        self.opted_out |= later.opted_out
        self.profile = later.profile | self.profile
        self.tags += later.tags


@dataclass
class Sheet:
    """`problems` (rows left out) and `remarks` pair a row's place with words for staff."""

    contacts: dict[str, Contact] = field(default_factory=dict)
    problems: list[tuple[str, str]] = field(default_factory=list)
    remarks: list[tuple[str, str]] = field(default_factory=list)
    columns: dict[str, Column] = field(default_factory=dict)
    passed_over: list[str] = field(default_factory=list)

    @property
    def has_phones(self) -> bool:
        return any(column.meaning == PHONE for column in self.columns.values())


def tables_of(content: bytes, business: Business) -> list[Table]:
    """Raises ValidationError if the file as a whole cannot be used."""
    if is_vcard(content):
        return [read_cards(content, MAX_ROWS)]
    joined: list[Table] = []
    for table in read_tables(content, business.language, is_header, MAX_ROWS + 50):
        above = joined[-1] if joined and joined[-1].sheet == table.sheet and is_header(joined[-1].header) else None
        if above and not starts_a_table(table.header):
            number = table.rows[0].number - 1 if table.rows else (above.rows[-1].number if above.rows else 1) + 1
            above.rows.extend([*table.titles, SheetRow(number, table.header), *table.rows])
        else:
            joined.append(table)
    if not any(table.header for table in joined):
        raise ValidationError(NO_PHONES)
    return joined


def read_contacts(
    tables: Sequence[Table], business: Business, playbook: PlaybookSpec, kind: Kind, choices: Mapping[str, str]
) -> Sheet:
    """`kind` is for rows that name none."""
    recognised = [(table, recognise(table.header, playbook, choices)) for table in tables]
    usable = [(table, columns) for table, columns in recognised if columns.phones]
    sheet = Sheet(passed_over=[table.sheet for table, columns in recognised if not columns.phones and table.sheet])
    by_phone: dict[tuple[str, str], Contact] = {}
    for table, columns in usable or recognised[:1]:
        kinds = [cell for row in table.rows if (cell := row.cell(columns.own.get("kind")))]
        # "Tipo" may as well mean "person or company".
        if 2 * sum(map(bool, map(kind_named, kinds))) < len(kinds) and "kind" not in choices.values():
            del columns.own["kind"]
        sheet.columns |= {name: table.column(n, columns.meaning_of(n)) for n, name in enumerate(table.header) if name}
        for row in table.rows if usable else ():
            place = f"{table.sheet}, {row.number}" if usable[0][0].sheet != usable[-1][0].sheet else str(row.number)
            try:
                phones = _phones(row, columns, business)
            except ValidationError as refusal:
                sheet.problems.append((place, " ".join(refusal.messages)))
                continue
            contact = _contact(row, place, phones[0], columns, kind)
            sheet.remarks += [(place, reason) for reason in _fill_profile(contact, row, columns)]
            _add(sheet, contact, [(phone, plain(contact.name)) for phone in phones], by_phone)
    return sheet


def _add(sheet: Sheet, contact: Contact, keys: list[tuple[str, str]], known: dict[tuple[str, str], Contact]) -> None:
    """Two rows are one person if they would be written to at one phone, or share a name and any phone."""
    first = sheet.contacts.get(contact.phone) or next((known[key] for key in keys if key[1] and key in known), contact)
    known |= dict.fromkeys(keys, first)
    if first is not contact:
        first.absorb(contact)
        sheet.remarks.append(
            (contact.place, _("The same phone as row %(row)s, so the two are joined.") % {"row": first.place})
        )
        if is_mobile(contact.phone) and not is_mobile(first.phone):
            del sheet.contacts[first.phone]
            first.phone = contact.phone
    sheet.contacts[first.phone] = first


def _contact(row: SheetRow, place: str, phone: str, columns: Columns, kind: Kind) -> Contact:
    own = {key: unshield(row.cell(n)) for key, n in columns.own.items()}
    return Contact(
        place=place,
        phone=phone,
        name=" ".join(filter(None, map(own.get, ("name", "middle_name", "surname"))))[:200],
        kind=kind_named(own.get("kind", "")) or kind,
        source=own.get("source", "")[:60],
        opted_out=plain(own.get("opted_out", "")) not in _NO,
        tags=[name[: Tag.LONGEST] for name in names_in(own.get("tags", ""))],
    )


def _fill_profile(contact: Contact, row: SheetRow, columns: Columns) -> Iterator[str]:
    """Yields a reason for each value that is left out. The contact goes in without it."""
    if (kind := row.cell(columns.own.get("kind"))) and not kind_named(kind):
        yield _("“%(text)s” is not lead, customer or ignored, so this row gets the kind that you chose.") % {
            "text": kind[:60]
        }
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


def _phones(row: SheetRow, columns: Columns, business: Business) -> list[str]:
    """Mobiles first, since a landline seldom has WhatsApp. Raises ValidationError if there is none."""
    phones, refusals, area = [], [], row.cell(columns.own.get("area"))
    for n in filter(row.cell, columns.phones):
        try:
            phones += read_phones(business, unshield(row.cell(n)), row.numbers.get(n), area)
        except ValidationError as refusal:
            refusals.append(refusal)
    if not phones:
        raise refusals[0] if refusals else ValidationError(_("This row has no phone."))
    return sorted(phones, key=is_mobile, reverse=True)
