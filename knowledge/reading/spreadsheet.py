"""CSV, XLSX and ODS."""

from collections.abc import Iterator

from knowledge.reading.blocks import Block, Heading, Paragraph, Place, could_head, grouped_rows
from knowledge.reading.html import plain
from salesagent.sheets import read_tables


def read(content: bytes, language: str) -> Iterator[Block]:
    tables = read_tables(content, language)
    for number, table in enumerate(tables):
        is_wide = max((len(row.cells) for row in table.rows), default=0) > 2
        doubt = "no_header" if is_wide and not table.header else ""
        yield Place("sheet" if table.sheet else "", table.sheet, number / len(tables), doubt)
        for position, row in enumerate(table.titles):
            text = " ".join(row.filled)
            yield Heading(text, 1) if position == 0 and could_head(text) else Paragraph(text)
        yield from grouped_rows(table.headings, ([*map(plain, row.cells)] for row in table.rows))
