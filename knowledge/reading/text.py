"""Plain text, whose structure is in how it was typed."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from knowledge.reading.blocks import CAPTION_LEVEL, Block, Heading, Item, Paragraph, table
from salesagent.uploads import decode

BULLET = re.compile(r"(?:[-*•●▪◦–✓✔\uf0b7\uf0a7]|\d{1,2}[.)]) ")
_RULE = re.compile(r"[-=_*]{3,}")
_MARKED_HEADING = re.compile(r"(#{1,6}) +(.+)")
_WRAPPED_CHARS = 50


def read(content: bytes) -> Iterator[Block]:
    lines = (line.strip() for line in decode(content).splitlines())
    for filled, paragraph in groupby(lines, key=bool):
        if filled:
            for tabbed, run in groupby(paragraph, key=lambda line: "\t" in line and not BULLET.match(spaced(line))):
                group = list(run)
                if tabbed and len(group) > 1 and len({line.count("\t") for line in group}) == 1:
                    yield from table(line.split("\t") for line in group)
                else:
                    yield from _typed([spaced(line) for line in group])


def spaced(line: str) -> str:
    return " ".join(line.split())


def prose(lines: Iterable[str]) -> Iterator[Block]:
    """Consecutive lines as paragraphs and list items, with wrapped sentences put back on one line."""
    parts: list[str] = []
    kind: type[Item | Paragraph] = Paragraph
    for line in filter(None, lines):
        bullet = BULLET.match(line) and not line.endswith("?")
        if parts and not bullet and _runs_on(parts[-1], line):
            parts += [" ", line]
        elif bullet or kind is Item:
            yield kind("".join(parts))
            parts, kind = [line], Item if bullet else Paragraph
        else:
            parts += ["\n", line]
    yield kind("".join(parts))


def _runs_on(previous: str, line: str) -> bool:
    if previous[-1] in ".!?:;":
        return False
    return len(previous) >= _WRAPPED_CHARS and (line[0].islower() or previous[-1].islower() or previous[-1] in ",$")


def _typed(lines: list[str]) -> Iterator[Block]:
    marks = [n for n, line in enumerate(lines) if n and _MARKED_HEADING.fullmatch(line)]
    for start, end in pairwise([0, *marks, len(lines)]):
        yield from _section(lines[start:end])


def _section(lines: list[str]) -> Iterator[Block]:
    first = lines[0]
    if marked := _MARKED_HEADING.fullmatch(first):
        yield Heading(marked[2], len(marked[1]))
    elif len(lines) > 1 and _RULE.fullmatch(lines[1]) and not _RULE.fullmatch(first):
        yield Heading(first, 1 if lines[1][0] == "=" else 2)
    elif first.isupper() and len(first) <= 60 and not re.search(r"\d|[.!?]$", first) and not BULLET.match(first):
        yield Heading(first.rstrip(":"), CAPTION_LEVEL)
    else:
        lines = ["", *lines]
    yield from prose(line for line in lines[1:] if not _RULE.fullmatch(line))
