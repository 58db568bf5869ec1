"""Words on a PDF page, gathered into lines and columns by where they stand."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median

from knowledge.reading.text import BULLET

# A gap wider than this many times the type size parts two cells, or two columns.
_CELL_GAP = 0.75
_CURRENCY = re.compile(r"[A-Z]{0,2}[$€£]")
_PRICE = re.compile(rf"(?:{_CURRENCY.pattern} ?)?\d[\d.,]*")


@dataclass
class Span:
    """A word, or a run of words with nothing wider than a space between them."""

    text: str
    left: float
    right: float
    top: float
    bottom: float
    size: float
    bold: bool
    words: list["Span"] = field(default_factory=list)

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


Line = list[Span]


def joined(parts: list[Span]) -> Span:
    return Span(
        " ".join(part.text for part in parts),
        min(part.left for part in parts),
        max(part.right for part in parts),
        min(part.top for part in parts),
        max(part.bottom for part in parts),
        max(parts, key=lambda part: len(part.text)).size,
        all(part.bold for part in parts),
        [word for part in parts for word in part.words or [part]],
    )


def lines_of(words: Iterable[Span]) -> list[Line]:
    rows: list[list[Span]] = []
    for word in sorted(words, key=lambda word: word.middle):
        if rows and word.middle - rows[-1][0].middle <= 0.4 * max(word.size, rows[-1][0].size):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [_spans(sorted(row, key=lambda word: word.left)) for row in rows]


def _spans(words: list[Span]) -> Line:
    runs = [[words[0]]]
    for word in words[1:]:
        last = runs[-1][-1]
        # A bullet stands apart from its text, and in accounting format so does a currency sign from its amount.
        leads_on = (last is words[0] and BULLET.fullmatch(f"{last.text} ")) or (
            _CURRENCY.fullmatch(last.text) and word.text[0].isdigit()
        )
        if leads_on or word.left - last.right <= _CELL_GAP * min(word.size, last.size):
            runs[-1].append(word)
        else:
            runs.append([word])
    return [piece for run in runs for piece in _parted_at_currency(run)]


def _parted_at_currency(run: list[Span]) -> list[Span]:
    """Accounting format also pushes the sign against the cell to its left."""
    for position in range(1, len(run) - 1):
        sign, amount = run[position : position + 2]
        if _CURRENCY.fullmatch(sign.text) and amount.left - sign.right > _CELL_GAP * sign.size:
            return [joined(run[:position]), *_parted_at_currency(run[position:])]
    return [joined(run)]


def in_reading_order(lines: list[Line]) -> list[Line]:
    """Where running text or a menu stands in columns, all of the left one comes before the right one."""
    margin = min((line[0].left for line in lines), default=0)
    edges = Counter(round(span.left) for line in lines for span in line if span.left > margin + 100)
    for edge, count in edges.most_common(5):
        if count >= 3 and (parted := list(_parted(lines, edge - 2))) != lines:
            return _with_asides_last(parted)
    return _with_asides_last(lines)


def _with_asides_last(lines: list[Line]) -> list[Line]:
    """Text in another size that happens to stand beside a paragraph is not part of its lines."""
    ordered: list[Line] = []
    asides: list[Line] = []
    for line in lines:
        if len(line[0].words) < 4 or (asides and line[0].top - ordered[-1][0].bottom > 2 * line[0].size):
            ordered += asides
            asides = []
        beside = [
            span
            for span in line[1:]
            if len(line[0].words) >= 4 and len(span.words) >= 3 and abs(span.size / line[0].size - 1) > 0.15
        ]
        if len(line) > 3 or any(_CURRENCY.search(span.text) for span in beside):
            beside = []
        ordered.append([span for span in line if span not in beside])
        asides += [[span] for span in beside]
    return ordered + asides


def _parted(lines: list[Line], gutter: float) -> Iterator[Line]:
    for crosses, run in groupby(lines, key=lambda line: any(span.left < gutter < span.right for span in line)):
        stretch = list(run)
        left = [part for line in stretch if (part := [span for span in line if span.left < gutter])]
        right = [part for line in stretch if (part := [span for span in line if span.left >= gutter])]
        if not crosses and any(test(left) and test(right) for test in (_is_running_text, _is_menu)):
            yield from in_reading_order(left) + in_reading_order(right)
        else:
            yield from stretch


def _is_menu(lines: list[Line]) -> bool:
    """Items with their prices, and titles or descriptions between them. A table's header has no price."""
    several = [line for line in lines if len(line) > 1]
    is_priced = all(line[0].text[0].isalpha() and _PRICE.fullmatch(line[-1].text) for line in several)
    return len(several) >= 2 and is_priced


def _is_running_text(lines: list[Line]) -> bool:
    """Unlike the cells of a table, its lines are long and often start in mid-sentence."""
    starts = [line[0] for line in lines]
    return (
        len(starts) >= 3
        and median(len(span.words) for span in starts) >= 4
        and sum(span.text[0].islower() for span in starts) >= len(starts) / 4
    )
