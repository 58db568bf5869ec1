"""What every format is read into."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile, zip_longest

from salesagent.sheets import Column


@dataclass(frozen=True)
class Place:
    """What follows is on this page, slide or sheet; `done` is the share of the file that came before."""

    kind: str
    name: str
    done: float = 0
    doubt: str = ""  # why not all of it can be trusted: "scanned", "garbled" or "no_header"


@dataclass(frozen=True)
class Heading:
    text: str
    level: int


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Item:
    """One item of a list, with its bullet or number."""

    text: str


@dataclass(frozen=True)
class Row:
    """A table row's (column name, value) pairs. A column may have no name."""

    cells: tuple[tuple[str, str], ...]


Block = Place | Heading | Paragraph | Item | Row | Column

# Levels below any that a document can mark, for lines that merely act as headings.
CAPTION_LEVEL = 20
QUESTION_LEVEL = 30

_AMOUNT = re.compile(r"[A-Z]{0,2}[$€£] ?\d.*|[\d.,]+[.,]\d\d|[\d.,]+ ?[%€]")


def named_row(header: Sequence[str], values: Sequence[str]) -> Row:
    return Row(tuple((name, value) for name, value in zip_longest(header, values, fillvalue="") if value))


def table(rows: Iterable[Sequence[str]], header_rows: int = 0) -> Iterator[Block]:
    """A table's rows under their column names. `header_rows` is 0 where the format does not mark a header."""
    filled = [row for row in rows if any(row)]
    titles = list(takewhile(bool, map(_banner, filled)))
    yield from map(Paragraph, titles)
    filled, header_rows = filled[len(titles) :], max(header_rows - len(titles), 0)
    if len(filled) > 1 and not header_rows and names_columns(filled[0]):
        # A merged "Price" over "Cash" and "Card" makes a header of two rows.
        merged = any(name and name == beside for name, beside in pairwise(filled[0]))
        header_rows = 2 if merged and len(filled) > 2 and names_columns(filled[1]) else 1
    columns = zip_longest(*filled[:header_rows], fillvalue="")
    header = [" ".join(dict.fromkeys(filter(None, names))) for names in columns]
    yield from grouped_rows(header, filled[header_rows:])


def grouped_rows(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[Block]:
    """A cell merged across the table, or alone in capitals, names the group of rows below it."""
    half = len(header) // 2
    if half > 1 and all(header) and list(header[:half]) == list(header[half:]):  # a list printed in two columns
        rows = list(rows)
        header, rows = header[:half], [row[:half] for row in rows] + [row[half:] for row in rows if any(row[half:])]
    group: tuple[tuple[str, str], ...] = ()
    found = False
    for row in rows:
        found = True
        said = [cell for cell in row if cell]
        merged = len(said) > 1 and set(said) == {row[0]} and not (is_amount(row[0]) or row[0].isdigit())
        if merged or (len(said) == 1 < len(header) and row[0].isupper() and not re.search(r"\d", row[0])):
            yield Paragraph(said[0])
            group = (("", said[0]),) if len(said[0]) <= 80 else ()
        else:
            yield Row(named_row(header, row).cells + group)
    if not found:
        yield named_row((), header)


def names_columns(row: Sequence[str]) -> bool:
    """Whether a first row is a header. Amounts, sentences, bare numbers and a label with its colon are data."""
    if any(is_amount(cell) or (cell.endswith(".") and cell.count(" ") > 7) for cell in row):
        return False
    # "Limonada, 8" is an item and its price. Numbers that name columns stand side by side, as sizes do, or are years.
    whole = [bool(re.fullmatch(r"(?!20\d\d$)\d[\d.]*", cell)) for cell in row]
    if whole[-1] and not any(map(all, pairwise(whole))):
        return False
    return not all(map(str.isdigit, row)) and not (len(row) == 2 and row[0].endswith(":"))


def is_amount(text: str) -> bool:
    return bool(_AMOUNT.fullmatch(text))


def could_head(text: str) -> bool:
    """Whether a line that stands out is a heading. Sentences and prices are made to stand out too."""
    return len(text) <= 100 and not text.endswith((".", "!", ",", ";")) and not re.search(r"[$€£] ?\d|^[\d\W]+$", text)


def _banner(row: Sequence[str]) -> str:
    """The text of a row that has one cell only, or one merged across the table. An empty corner is a header's."""
    return row[0] if len(set(filter(None, row))) == 1 else ""
