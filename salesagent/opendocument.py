"""An ODS workbook's cells as its author sees them. Unlike XLSX, it stores each cell's text beside its value."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from defusedxml import ElementTree

from salesagent.uploads import Refused
from salesagent.workbooks import MAX_CELLS, Cells

_NAMESPACE = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
OFFICE, TABLE, TEXT, STYLE = (_NAMESPACE % name for name in ("office", "table", "text", "style"))
_WIDEST = 1024  # a row's last, empty cell is repeated to the sheet's edge


def is_workbook(content: bytes) -> bool:
    """Of an archive that has passed `check_office_file`."""
    return "content.xml" in zipfile.ZipFile(io.BytesIO(content)).namelist()


def read_sheets(content: bytes) -> Iterator[tuple[str, list[Cells]]]:
    """Hidden sheets and columns are left out."""
    try:
        root = ElementTree.fromstring(zipfile.ZipFile(io.BytesIO(content)).read("content.xml"))
        hiding = (
            style for style in root.iter(f"{STYLE}style") if style.find(f"*[@{TABLE}display='false']") is not None
        )
        hidden = {style.get(f"{STYLE}name") for style in hiding}
        for sheet in root.iterfind(f".//{OFFICE}spreadsheet/{TABLE}table"):
            if sheet.get(f"{TABLE}style-name", "") not in hidden:
                yield sheet.get(f"{TABLE}name", ""), list(_rows(sheet))
    except (ElementTree.ParseError, zipfile.BadZipFile, zlib.error, ValueError, ArithmeticError, RuntimeError):
        raise Refused("damaged") from None


def _rows(sheet: Any) -> Iterator[Cells]:
    columns = _spread(sheet.iter(f"{TABLE}table-column"))
    hidden = {n for n, column in enumerate(columns) if column.get(f"{TABLE}visibility") == "collapse"}
    above: list[tuple[int, Any]] = []  # for each column, the rows that a merged cell still covers, and that cell
    seen = 0
    for row in sheet.iter(f"{TABLE}table-row"):
        cells = _spread(row)
        above = [(left - 1, cell) for left, cell in above] + [(0, None)] * (len(cells) - len(above))
        for n, cell in enumerate(cells):
            if cell.tag == f"{TABLE}table-cell" and len(cell):
                across = range(n, min(n + _count(cell, "columns-spanned"), len(cells)))
                above[n : across.stop] = [(_count(cell, "rows-spanned"), cell) for _ in across]
        shown = {n: cell for n, (left, cell) in enumerate(above) if left > 0 and n not in hidden}
        texts = [_text(shown[n]) if n in shown else "" for n in range(max(shown, default=-1) + 1)]
        numbers = {n: Decimal(value) for n, cell in shown.items() if (value := cell.get(f"{OFFICE}value"))}
        times = _count(row, "rows-repeated") if shown else min(_count(row, "rows-repeated"), _WIDEST)
        if (seen := seen + times * (1 + len(texts))) > MAX_CELLS:
            raise Refused("too_long")
        yield from [(texts, {n: value for n, value in numbers.items() if value.is_finite()})] * times


def _spread(elements: Any) -> list[Any]:
    spread: list[Any] = []
    for element in elements:
        spread += [element] * min(_count(element, "columns-repeated"), _WIDEST - len(spread))
    return spread


def _count(element: Any, name: str) -> int:
    return int(element.get(f"{TABLE}number-{name}", 1))


def _text(cell: Any) -> str:
    """A comment on the cell is not among its own paragraphs."""
    for space in (part for part in cell.iter() if part.tag in (f"{TEXT}s", f"{TEXT}tab", f"{TEXT}line-break")):
        space.text = " "
    return " ".join("".join(paragraph.itertext()) for paragraph in cell.iterfind(f"{TEXT}p"))
