"""Reading a set-up's files: what each is good for, and what a model may be shown of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from django.core.exceptions import ValidationError

from knowledge.column_choices import Purpose, choices_for
from knowledge.offer_sheets.importing import Sheet, Unmapped, import_sheet, read_sheet
from knowledge.private_columns import (
    holds_confidential,
    holds_unexplained_money,
    is_private_beside_a_price,
    says_it_is_for_staff,
)
from knowledge.reading.findings import Findings, warning_of
from knowledge.reading.formats import READERS, suffix_of
from knowledge.reading.passages import Draft as Passage
from operations.models import SetupFile
from salesagent.sheets import Column

Use = SetupFile.Use
MOST_PROBLEMS = 8


@dataclass
class Reading:
    """A file's text, without its private columns."""

    file: SetupFile
    text: str = ""
    offers: list[str] = field(default_factory=list)  # the names of those that it lists


def is_sheet(file: SetupFile) -> bool:
    return READERS.get(suffix_of(file.name)) == "spreadsheet"


def choices_of(file: SetupFile, use: str) -> dict[str, str]:
    return choices_for(file.business, Purpose(use)) | file.choices.get(use, {})


def sheet_of(file: SetupFile) -> Sheet:
    return read_sheet(file.business, file.content, choices_of(file, Use.OFFERS))


def possible_prices(columns: Sequence[Column]) -> list[str]:
    """The headings that the selling price may be under. One that says it is a cost never is."""
    amounts = (each for each in columns if holds_unexplained_money(each.name, each.samples))
    unexplained = [each.name for each in amounts if not is_private_beside_a_price(each.name)]
    return [each.name for each in columns if each.meaning == "price"] or unexplained


def read_first(file: SetupFile) -> Reading:
    """Also gives the file its likely use. When in doubt, that is for staff."""
    reading = _as_document(file)
    is_private = says_it_is_for_staff(file.name) or holds_confidential([reading.text])
    file.use = Use.STAFF if file.error or file.is_chat or is_private else Use.DOCUMENTS
    if is_sheet(file) and not file.error:
        try:
            sheet_of(file)
            file.use = Use.OFFERS
        except Unmapped as doubt:
            is_named = any(column.meaning in ("name", "price") for column in doubt.columns)
            file.use = Use.OFFERS if is_named and possible_prices(doubt.columns) else file.use
        except ValidationError:
            pass
    if file.use == Use.OFFERS:
        reading.offers = _as_offers(file)
    return reading


def read_again(file: SetupFile) -> None:
    _as_offers(file) if file.use == Use.OFFERS else _as_document(file)


def _as_document(file: SetupFile) -> Reading:
    found, file.error, file.offers = Findings(), "", 0
    try:
        passages = list(found.read(file.name, file.content, file.business.language, choices_of(file, Use.DOCUMENTS)))
    except ValidationError as refusal:
        passages, file.error = [], refusal.messages[0]
    file.is_chat, file.columns = bool(found.chat), list(map(vars, found.columns.values()))
    file.problems = list(filter(None, [warning_of(found.doubts)]))
    return Reading(file, "" if found.chat else _text_of(passages))


def _as_offers(file: SetupFile) -> list[str]:
    file.error, file.offers, file.problems = "", 0, []
    try:
        report = import_sheet(file.business, sheet := sheet_of(file), save=False)
    except ValidationError as refusal:
        file.error = refusal.messages[0]
        file.columns = list(map(vars, refusal.columns)) if isinstance(refusal, Unmapped) else []
        return []
    file.columns, file.offers = list(map(vars, report.columns)), report.changing + report.unchanged
    problems = [str(problem) for problem in (*report.errors, *report.warnings)]
    file.problems = problems[:MOST_PROBLEMS] + [f"… +{len(problems) - MOST_PROBLEMS}"] * bool(problems[MOST_PROBLEMS:])
    return [product.name for product in sheet.products]


def _text_of(passages: list[Passage]) -> str:
    sections = groupby(passages, key=lambda each: (each.place_name * (each.place_kind == "sheet"), *each.headings))
    return "\n".join(
        "\n".join(filter(None, [" > ".join(filter(None, titles)), *(each.text for each in section)]))
        for titles, section in sections
    )
