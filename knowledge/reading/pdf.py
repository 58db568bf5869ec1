"""PDF, which holds only where each letter stands: headings, paragraphs and tables are told from that."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.utils.exceptions import PdfminerException

from knowledge.reading.blocks import CAPTION_LEVEL, Block, Heading, Place, could_head, names_columns, table
from knowledge.reading.pdf_layout import Line, Span, in_reading_order, joined, lines_of
from knowledge.reading.pdf_letters import LOST, letters_of
from knowledge.reading.pdf_tables import Grid, aligned_table, ruled_tables
from knowledge.reading.text import BULLET, prose
from salesagent.uploads import Refused

_BOLD = re.compile(r"bold|black|heavy|demi", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"\W*(?:p[aá]g(?:e|ina)?\.? ?)?\d{1,4}(?: ?(?:de|of|/) ?\d{1,4})?\W*", re.IGNORECASE)
_MARGIN = 0.07  # of the page's height
# A scanner's stamp is text too, but less than this a page.
_LEAST_CHARACTERS = 40


def read(content: bytes) -> Iterator[Block]:
    try:
        with pdfplumber.open(io.BytesIO(content)) as pdf:
            yield from _pages(pdf.pages)
    except PdfminerException as error:
        if isinstance(error.args[0], MemoryError):
            raise error.args[0] from None
        raise Refused("encrypted" if isinstance(error.args[0], PDFEncryptionError) else "damaged") from None


def _pages(pages: list[Any]) -> Iterator[Block]:
    reader = _Reader()
    pictures = 0
    for number, page in enumerate(pages):
        words = _words(page)
        scanned = bool(page.images) and sum(len(word.text) for word in words) < _LEAST_CHARACTERS
        pictures += scanned
        # One nameless letter by itself is a bullet or an icon.
        garbled = [word for word in words if LOST in word.text and word.text != LOST]
        yield Place("page", str(number + 1), number / len(pages), "scanned" if scanned else "garbled" * bool(garbled))
        lost = {round(word.middle) + offset for word in garbled for offset in range(-2, 3)}
        yield from reader.page(page, [word for word in words if word.text != LOST and round(word.middle) not in lost])
        page.close()  # or every page's letters stay in memory
    if pages and pictures == len(pages):
        raise Refused("scanned")


def _words(page: Any) -> list[Span]:
    # Leader dots only carry the eye from a product to its price. Taking them out leaves the gap of a table.
    letters = letters_of(page)
    text = "".join(char["text"][:1] or " " for char in letters)
    leaders = {n for found in re.finditer(r"[._…](?: ?[._…]){3,}", text) for n in range(*found.span())}
    # Some programs make bold type by printing each letter twice.
    chars = {
        (char["text"], round(char["x0"]), round(char["top"]), char["width"] == 0 and n): char
        for n, char in enumerate(letters)
        if n not in leaders and char["size"] > 0
    }
    words = pdfplumber.utils.extract_words(list(chars.values()), x_tolerance_ratio=0.15, return_chars=True)
    return [
        Span(
            word["text"],
            word["x0"],
            word["x1"],
            word["top"],
            word["bottom"],
            size=round(word["chars"][0]["size"], 1) or 1,
            bold=bool(_BOLD.search(str(word["chars"][0]["fontname"]))),
        )
        for word in words
        if word["text"].strip()
    ]


class _Reader:
    """What carries over from page to page."""

    def __init__(self) -> None:
        self.sizes: Counter[float] = Counter()
        self.margin_lines: set[str] = set()
        self.open_header: Grid | None = None  # of a table that nothing has followed yet

    def page(self, page: Any, words: list[Span]) -> Iterator[Block]:
        for word in words:
            self.sizes[word.size] += len(word.text)
        grids, words = ruled_tables(page, words)
        grids.sort(key=lambda grid: -grid.bottom)
        lines = in_reading_order([line for line in lines_of(words) if not self._is_furniture(line, page.height)])
        text: list[Span] = []
        position = 0
        while position < len(lines) or grids:
            if grids and (position == len(lines) or grids[-1].bottom <= lines[position][0].middle):
                grid = grids.pop()
            elif aligned := aligned_table(lines, position, 1 if self.open_header and position == 0 else 2):
                grid, position = aligned
            else:
                text.append(joined(lines[position]))
                position += 1
                continue
            yield from self._text(text, page.height)
            yield from self._table(grid)
            text = []
        yield from self._text(text, page.height)

    def _is_furniture(self, line: Line, height: float) -> bool:
        """A page number, or a running header or footer after its first time."""
        whole = joined(line)
        if not _in_margin(whole, height):
            return False
        if _PAGE_NUMBER.fullmatch(whole.text):
            return True
        words = " ".join(span.text for span in line if not _PAGE_NUMBER.fullmatch(span.text))
        heads_table = self.open_header is not None and words == " ".join(self.open_header.rows[0])
        repeated = words in self.margin_lines and len(line) <= 2 and not heads_table
        self.margin_lines.add(words)
        return repeated

    def _table(self, grid: Grid) -> Iterator[Block]:
        rows = grid.rows
        # A table that runs over from the last page often does not repeat its header.
        is_data = not names_columns(rows[0]) or any(cell[:1].isdigit() for cell in rows[0])
        if is_data and self.open_header and (names := grid.under(self.open_header)):
            rows = [names, *rows]
        else:
            header = next((row for row in rows[:3] if len(set(row) - {""}) > 1), None)
            self.open_header = replace(grid, rows=[header]) if header and names_columns(header) else None
        yield from table(rows)

    def _text(self, lines: list[Span], height: float) -> Iterator[Block]:
        if not all(_in_margin(line, height) for line in lines):
            self.open_header = None
        for paragraph in _paragraphs(lines):
            whole = joined(paragraph)
            larger = whole.size > 1.15 * self.sizes.most_common(1)[0][0]
            listed = BULLET.match(whole.text) and not whole.text[0].isdigit()
            if (larger or whole.bold) and len(paragraph) <= 2 and could_head(whole.text) and not listed:
                # The larger the type, the higher the heading.
                level = max(CAPTION_LEVEL - round(whole.size / 2), 1) if larger else CAPTION_LEVEL
                yield Heading(whole.text.rstrip(":"), level)
            else:
                yield from prose(line.text for line in paragraph)


def _in_margin(line: Span, height: float) -> bool:
    return not _MARGIN * height < line.middle < (1 - _MARGIN) * height


def _paragraphs(lines: list[Span]) -> list[list[Span]]:
    """A paragraph ends at a wider gap or a change of type, unless its sentence plainly goes on."""
    paragraphs: list[list[Span]] = []
    for line in lines:
        last = paragraphs[-1][-1] if paragraphs else None
        alike = last is not None and abs(last.size - line.size) < 0.6 and last.bold == line.bold
        goes_on = last is not None and line.text[0].islower() and last.text[-1] not in ".!?:"
        if last and alike and (goes_on or -line.size < line.top - last.bottom < 0.7 * line.size):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs
