"""CSV, XLSX and ODS files as people really save them, read into tables of a header and numbered rows."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import groupby, islice, pairwise, zip_longest

from salesagent import opendocument, workbooks
from salesagent.text import fold
from salesagent.uploads import Refused, check_office_file, check_size, decode, is_office_file, one_line

MAX_ROWS = 100_000
_SAMPLE_ROWS = 30
_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[;,\t ]*(?=[\r\n])', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d{1,2}(?:[;\t|% ]|$))")
_FIGURE = re.compile(r"[-+(]?(?:[A-Z]{0,2}[$€£] ?)?\d[\d.,:/ -]*[%)€]?")
_YEAR = re.compile(r"(?:19|20)\d\d")
_NO_FIGURE = re.compile(r"consult|combinar|request|gratis|free|esgotado|agotado|sold out|^n/?[ad]$|^[-–—?]$")

HeaderTest = Callable[[Sequence[str]], bool]


@dataclass(frozen=True)
class SheetRow:
    """`number` is the row that a spreadsheet program shows, and `cells` what it shows there, less trailing blanks.

    `numbers` holds, by column, the exact value of each cell that a workbook stores as a number.
    """

    number: int
    cells: tuple[str, ...]
    numbers: dict[int, Decimal] = field(default_factory=dict)

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """What it says, a merged cell counting once."""
        return [text for text, _ in groupby(self.cells) if text]


@dataclass(frozen=True)
class Table:
    """`sheet` is empty for a CSV, and `header` for a table that has none. `titles` are the rows above the header."""

    sheet: str
    titles: list[SheetRow]
    header: tuple[str, ...]
    rows: list[SheetRow]

    @property
    def headings(self) -> tuple[str, ...]:
        """The header, with "#5" for a fifth column that has values and no name. An empty corner stays empty."""
        width = max(len(self.header), *(len(row.cells) for row in self.rows), 0) if self.header else 0
        names = self.header + ("",) * (width - len(self.header))
        return tuple(name or f"#{n + 1}" * bool(n) for n, name in enumerate(names))

    def column(self, position: int, meaning: str) -> "Column":
        return Column.of(self.header[position], (row.cell(position) for row in self.rows), meaning)


@dataclass(frozen=True)
class Column:
    """How a column is read, as a manager is shown it."""

    name: str
    samples: list[str]
    meaning: str

    @classmethod
    def of(cls, name: str, values: Iterable[str], meaning: str) -> "Column":
        distinct = dict.fromkeys(value[:60] for value in islice(filter(None, values), 200))
        return cls(name, list(distinct)[:3], meaning)


def read_tables(
    content: bytes, language: str, is_header: HeaderTest | None = None, max_rows: int = MAX_ROWS
) -> list[Table]:
    """Every table of a CSV or of a workbook's visible sheets. Raises Refused, a ValidationError.

    `language` spells a workbook's numbers and dates. A caller that knows its columns by name says so in `is_header`.
    """
    check_size(content)
    sheets: Iterable[tuple[str, Iterable[workbooks.Cells]]]
    if is_office_file(content):
        # A caller that takes few rows reads them in its own process, so it must not unpack much either.
        check_office_file(content, max_markup_bytes=2**20 + max_rows * 4000)
        is_ods = opendocument.is_workbook(content)
        sheets = opendocument.read_sheets(content) if is_ods else workbooks.read_sheets(content, language)
    else:
        sheets = [("", ((cells, {}) for cells in _csv_records(decode(content))))]
    tables: list[Table] = []
    for name, records in sheets:
        rows = list(islice(_filled_rows(records), max_rows + 1))
        max_rows -= len(rows)
        if max_rows < 0:
            raise Refused("too_long")
        tables += _tables(name, rows, is_header) if rows else []
    if not tables:
        raise Refused("empty")
    return tables


def _csv_records(text: str) -> Iterator[list[str]]:
    if text.lstrip().startswith(("%PDF-", "<")):
        raise Refused("not_a_sheet")
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], text[declared.end() :].removeprefix("\r").removeprefix("\n")
    else:
        separator = _separator(text)
    # An open quote would swallow the rest of the file into one cell. This last record shows whether one did.
    lines = io.StringIO(f"{text}\n\0", newline=None)
    try:
        for record, following in pairwise(csv.reader(lines, delimiter=separator, skipinitialspace=True)):
            yield record
            if following == ["\0"]:
                return
    except csv.Error:
        pass
    raise Refused("open_quote")


def _separator(text: str) -> str:
    """The one that cuts the most consecutive lines into the same number of cells."""
    lines = [_DECIMAL_COMMA.sub("", line) for line in _QUOTED.sub("x", text[:100_000]).splitlines()]
    lines = [line for line in lines if line.strip(_SEPARATORS + " ")][:_SAMPLE_ROWS]
    if not text.strip(_SEPARATORS + ' "\r\n'):
        raise Refused("empty")

    def evenness(separator: str) -> tuple[int, int]:
        counts = [line.count(separator) for line in lines]
        longest_run = max((len(list(run)) for count, run in groupby(counts) if count), default=0)
        return longest_run + sum(map(bool, counts)), max(counts, default=0)

    return max(_SEPARATORS, key=evenness)


def _filled_rows(records: Iterable[workbooks.Cells]) -> Iterator[SheetRow]:
    for number, (texts, numbers) in enumerate(records, 1):
        cells = [text and one_line(text) for text in texts]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield SheetRow(number, tuple(cells), numbers)


def _tables(sheet: str, rows: list[SheetRow], is_header: HeaderTest | None) -> Iterator[Table]:
    named = (n for n, row in enumerate(rows[:_SAMPLE_ROWS]) if is_header and is_header(row.cells))
    start = next(named, None)
    if start is None:
        start = _first_table_row(rows[:_SAMPLE_ROWS])
    table = Table(sheet, rows[:start], (), [])
    if not _has_figure(rows[start]) or (is_header and is_header(rows[start].cells)):
        header, start = _header_at(rows, start)
        table = Table(sheet, table.titles, header, [])
    for position in range(start, len(rows)):
        row = rows[position]
        if row.cells == table.header:  # printed again for a new page
            continue
        if (is_header(row.cells) if is_header else False) or _starts_another_table(rows, position, table):
            titles = [table.rows.pop()] if table.rows and len(table.rows[-1].filled) == 1 else []
            yield table
            table = Table(sheet, titles, row.cells, [])
        else:
            table.rows.append(row)
    yield table


def _first_table_row(rows: list[SheetRow]) -> int:
    """Titles, addresses and "Updated: ..." lines are narrower than the table below them."""
    widths = [len(row.filled) for row in rows]
    usual = sorted(widths)[len(widths) * 3 // 4]
    for position, (row, below) in enumerate(pairwise(rows)):
        width = widths[position]
        if width < min(2, max(widths)) or width < usual / 2 or row.filled[0].startswith("# "):
            continue
        apart = below.number > row.number + 1 or _has_figure(row) or row.filled[0].endswith(":")
        # Labels over groups of columns leave gaps that the real header, between them and the figures, fills.
        gaps = sum(map(bool, row.cells)) < len(below.filled) and set(row.filled).isdisjoint(below.filled)
        apart |= gaps and any(map(_has_figure, rows[position + 2 : position + 3]))
        wider = next((other for other in rows[position:] if len(other.filled) > width), None)
        if not (wider and apart and not _has_figure(wider)):
            return position
    return widths.index(max(widths))


def _header_at(rows: list[SheetRow], position: int) -> tuple[tuple[str, ...], int]:
    """The header and the position after it. A merged "Price" over "Cash" and "Card" makes a header of two rows."""
    top, below = rows[position], rows[position + 1 : position + 2]
    if any(a and a == b for a, b in pairwise(top.cells)) and below and not _has_figure(below[0]):
        columns = zip_longest(top.cells, below[0].cells, fillvalue="")
        return tuple(" ".join(dict.fromkeys(filter(None, names))) for names in columns), position + 2
    return top.cells, position + 1


def _starts_another_table(rows: list[SheetRow], position: int, table: Table) -> bool:
    """A row of words alone, set apart by a blank row, between rows of figures."""
    row, below = rows[position], rows[position + 1 : position + 2]
    above = table.rows[-3:]
    if above and len(above[-1].filled) == 1:
        above.pop()
    if not above or not below or row.number - above[-1].number < 2 or below[0].number > row.number + 1:
        return False
    figures = [column for column, cell in enumerate(below[0].cells) if _FIGURE.fullmatch(cell)]
    worded = not any(re.search(r"\d", cell) or _NO_FIGURE.search(fold(cell)) for cell in row.cells)
    return worded and len(row.filled) > 1 and bool(figures) and all(map(row.cell, figures)) and _has_figure(above[-1])


def _has_figure(row: SheetRow) -> bool:
    """Years name columns as often as they fill them."""
    return any(_FIGURE.fullmatch(cell) and not _YEAR.fullmatch(cell) for cell in row.cells)
