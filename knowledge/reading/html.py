"""HTML, which Markdown and Word documents are also turned into."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, NavigableString, PageElement, Tag

from knowledge.reading.blocks import CAPTION_LEVEL, Block, Heading, Item, Paragraph, Row, could_head, is_amount, table
from knowledge.reading.text import prose, spaced
from salesagent.uploads import decode, one_line

# Struck text is a price or a promise that no longer holds.
_UNSEEN = ["head", "script", "style", "template", "noscript", "svg", "nav", "select", "s", "del", "strike"]
_HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"summary": CAPTION_LEVEL}
_CONTAINERS = {
    *("html", "body", "main", "article", "section", "header", "footer", "aside", "div", "p", "blockquote", "pre"),
    *("details", "figure", "figcaption", "form", "fieldset", "address", "center", "hr", "dl", "dt", "dd", "li"),
    *("thead", "tbody", "tfoot", "tr", "td", "th", "caption"),
}
_BLOCKS = {*_CONTAINERS, *_HEADINGS, "ul", "ol", "table"}
_MAX_SPAN = 100
_MARKUP = re.compile(r"</?[a-z][^<>]*>|&#?\w+;", re.IGNORECASE)
_BREAK = re.compile(r"(?=</?(?:p|br|div|li|t[dhr]|h\d)\b)", re.IGNORECASE)


def plain(cell: str) -> str:
    """Shops export their descriptions as HTML."""
    if not _MARKUP.search(cell):
        return cell
    page = BeautifulSoup("<!doctype html>" + _BREAK.sub(" ", cell.replace("\\n", " ")), "lxml")
    for unseen in page.find_all(_UNSEEN):
        unseen.clear()
    return one_line(page.get_text())


def read(content: bytes) -> Iterator[Block]:
    return blocks(decode(content))


def blocks(markup: str) -> Iterator[Block]:
    page = BeautifulSoup(f"<!doctype html>{markup}", "lxml")
    if page.title and not page.h1:
        yield Heading(page.title.get_text(), 0)
    for tag in page.find_all(lambda tag: tag.name in _UNSEEN or tag.has_attr("hidden")):
        tag.clear()
    yield from _container(page)


def _container(tag: Tag) -> Iterator[Block]:
    run: list[PageElement] = []
    for child in tag.children:
        if isinstance(child, Tag) and (child.name in _BLOCKS or any(_is_block(c) for c in child.descendants)):
            yield from _paragraph(run)
            yield from _block(child)
            run = []
        else:
            run.append(child)
    yield from _paragraph(run)


def _is_block(element: PageElement) -> bool:
    return isinstance(element, Tag) and element.name in _BLOCKS


def _block(tag: Tag) -> Iterator[Block]:
    if tag.name in _HEADINGS:
        text = spaced(_text(tag))
        # A pricing page sets the price in a heading of its own, under the plan's.
        yield Paragraph(text) if is_amount(text) else Heading(text, _HEADINGS[tag.name])
    elif tag.name in ("ul", "ol"):
        yield from _list(tag)
    elif tag.name == "table":
        yield from _table(tag)
    elif tag.name == "pre":
        yield Paragraph(tag.get_text())
    else:
        yield from _container(tag)


def _paragraph(run: list[PageElement]) -> Iterator[Block]:
    text = "".join(f"{_text(part)}\n" if _is_bold(part) and _asks(part) else _text(part) for part in run)
    lines = [spaced(line) for line in text.split("\n") if line.strip()]
    seen = [element for element in run if element.get_text().strip()]
    bold = len(seen) == 1 and _is_bold(seen[0])
    # Most people make a heading by making a line bold.
    if bold and len(lines) == 1 and could_head(lines[0]) and not lines[0].endswith(":"):
        yield Heading(lines[0], CAPTION_LEVEL)
    elif any(lines):
        yield from prose(lines)


def _is_bold(element: PageElement) -> bool:
    return isinstance(element, Tag) and element.name in ("b", "strong")


def _asks(element: PageElement) -> bool:
    return element.get_text().rstrip().endswith("?")


def _text(element: PageElement) -> str:
    if not isinstance(element, Tag):
        return element.replace("\n", " ") if type(element) is NavigableString else ""
    if element.name == "br":
        return "\n"
    text = "".join(map(_text, element.children))
    link = str(element.get("href", ""))
    if element.name == "a" and text.strip() and link.startswith(("http://", "https://")) and link not in text:
        return f"{text} ({link})"
    return f"\n{text}\n" if element.name in _BLOCKS else text


def _list(tag: Tag) -> Iterator[Block]:
    start = str(tag.get("start", ""))
    number = int(start) if start.isdecimal() and len(start) < 9 else 1
    for child in tag.children:
        if not isinstance(child, Tag):
            yield from _paragraph([child])
            continue
        marker = f"{number}. " if tag.name == "ol" else "- "
        number += child.name == "li"
        for block in _block(child):
            if not isinstance(block, Paragraph | Heading) or block.text.strip().partition("\n")[0].endswith("?"):
                yield block
            elif block.text.strip():
                yield Item(marker + block.text.strip())
                marker = ""


def _table(tag: Tag) -> Iterator[Block]:
    if tag.find(["table", *_HEADINGS]):  # it lays the page out, and holds no rows of data
        yield from _container(tag)
        return
    if tag.caption:
        yield Paragraph(_text(tag.caption))
    rows = tag.find_all("tr")
    grid = _grid(rows)
    if grid and all(row.find("th") and row.find("td") for row in rows) and {len(row) for row in grid} == {2}:
        yield from (Row(((name, value),)) for name, value in grid)
    elif grid:
        marked = next((n for n, row in enumerate(rows) if row.find("td")), 0)
        yield from table(grid, header_rows=marked)


def _grid(rows: list[Tag]) -> list[list[str]]:
    """The cells by position. A merged cell stands in every position that it covers."""
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in row.find_all(["td", "th"], recursive=False):
            while column in grid[number]:
                column += 1
            covered = dict.fromkeys(range(column, column + _span(cell, "colspan")), spaced(_text(cell)))
            for below in grid[number : number + _span(cell, "rowspan")]:
                below.update(covered)
    return [[row.get(column, "") for column in range(max(row, default=-1) + 1)] for row in grid]


def _span(cell: Tag, name: str) -> int:
    value = str(cell.get(name, ""))[:4]
    return min(max(int(value), 1), _MAX_SPAN) if value.isdecimal() else 1
