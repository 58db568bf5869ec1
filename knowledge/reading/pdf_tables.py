"""Tables on a PDF page: those drawn with rules, and those that are only words in line with each other."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from knowledge.reading.blocks import is_amount
from knowledge.reading.pdf_layout import Line, Span, joined, lines_of

# In type sizes: the widest gap between two rows of one table, and between two lines of one cell.
_ROW_GAP = 2.5
_WRAP_GAP = 0.45


@dataclass
class Grid:
    rows: list[list[str]]
    columns: list[tuple[float, float]]  # where each begins and ends
    bottom: float

    def under(self, header: "Grid") -> list[str] | None:
        """The names that another table's first row gives these columns, if they stand where its own do."""
        overlaps = (
            [n for n, (start, end) in enumerate(header.columns) if min(right, end) - max(left, start) > 3]
            for left, right in self.columns
        )
        matches = [found[0] for found in overlaps if len(found) == 1]
        if len(set(matches)) == len(self.columns):
            return [header.rows[0][n] for n in matches]
        return header.rows[0] if len(header.columns) == len(self.columns) else None


def ruled_tables(page: Any, words: list[Span]) -> tuple[list[Grid], list[Span]]:
    """The tables whose rules part every cell, and the words that are in none of them."""
    grids = []
    for found in page.find_tables():
        lefts, tops = (sorted({cell[side] for cell in found.cells}) for side in (0, 1))
        owner = {
            (row, column): cell
            for cell in found.cells
            for row in range(tops.index(cell[1]), bisect_right(tops, cell[3] - 0.01))
            for column in range(lefts.index(cell[0]), bisect_right(lefts, cell[2] - 0.01))
        }
        held, outside, stray = defaultdict(list), [], 0
        left, top, right, bottom = found.bbox
        for word in words:
            centre = (word.left + word.right) / 2
            inside = left <= centre <= right and top <= word.middle <= bottom
            cell = owner.get((bisect_right(tops, word.middle) - 1, bisect_right(lefts, centre) - 1))
            if inside and cell:
                held[cell].append(word)
            else:
                outside.append(word)
                stray += inside
        contents = {cell: lines_of(own) for cell, own in held.items()}
        if min(len(lefts), len(tops)) < 2 or stray > len(held) / 4 or not _parts_cells(list(contents.values())):
            continue
        texts = {cell: " ".join(span.text for line in lines for span in line) for cell, lines in contents.items()}
        rows = [[texts.get(owner.get((r, c)), "") for c in range(len(lefts))] for r in range(len(tops))]
        grids.append(_without_repeats(Grid(rows, list(pairwise([*lefts, right])), bottom)))
        words = outside
    return grids, words


def _parts_cells(cells: list[list[Line]]) -> bool:
    """Rules that only frame a table, or stripe it, leave "cells" that hold several columns or a column of amounts."""
    crowded = sum(
        any(len(line) > 1 for line in lines) or sum(is_amount(line[0].text) for line in lines) > 2 for lines in cells
    )
    return crowded < len(cells) / 5


def _without_repeats(grid: Grid) -> Grid:
    """Shading and double rules make slivers of rows and columns, which are empty or repeat their neighbour."""
    kept: list[list[str]] = []
    extents: list[tuple[float, float]] = []
    for column, extent in zip(zip(*grid.rows, strict=True), grid.columns, strict=True):
        pairs = list(zip(kept[-1], column, strict=True)) if kept else []
        if {a == b for a, b in pairs if a and b} == {True}:
            kept[-1], extents[-1] = [a or b for a, b in pairs], (extents[-1][0], extent[1])
        elif any(column):
            kept.append(list(column))
            extents.append(extent)
    filled = [list(row) for row in zip(*kept, strict=True) if any(row)]
    return Grid([row for above, row in pairwise([[], *filled]) if row != above], extents, grid.bottom)


def aligned_table(lines: list[Line], start: int, least_rows: int) -> tuple[Grid, int] | None:
    """The table without rules that starts at this line, if one does, and the position of the line after it."""
    if len(lines[start]) < 2:
        return None
    end = _end_of_table(lines, start)
    rows = [line for line in lines[start:end] if len(line) > 1]
    if len(rows) < least_rows:
        return None
    sentence = rows[0][0].text.endswith(".") and len(rows[0][0].words) > 5
    if sentence and not any(is_amount(span.text) for row in rows for span in row):  # small print with a note beside it
        return None
    columns = _columns(rows)
    grid: list[list[list[str]]] = []
    carried: Line = []
    for position in range(start, end):
        line = lines[position]
        above = _gap(lines[position - 1], line) if position > start else _ROW_GAP
        below = _gap(line, lines[position + 1]) if position + 1 < end else _ROW_GAP
        # A cell that is centred on its row starts above it, nearer to that row than to the one before.
        nearer_below = below < min(above - 0.3, _WRAP_GAP) or (bool(carried) and below < _WRAP_GAP and len(line) == 1)
        if position > start and nearer_below and _is_fragment(line, lines[position + 1], len(columns)):
            carried += line
            continue
        if carried or not (above < _WRAP_GAP and _wraps(line, lines[position - 1], columns)):
            grid.append([[] for _ in columns])
        for span in carried + line:
            for part in span.words if len(_overlapped(span, columns)) > 1 else [span]:
                grid[-1][_nearest(part, columns)].append(part.text)
        carried = []
    texts = [[" ".join(cell) for cell in row] for row in grid]
    # With no rules to show a merged cell, a row that leaves its first cell blank goes on about the subject above.
    for above_row, row in pairwise(texts[1:]):
        if not row[0] and not any(cell.lower().startswith(("total", "subtotal")) for cell in row):
            row[0] = above_row[0]
    return Grid(texts, columns, joined(lines[end - 1]).bottom), end


def _end_of_table(lines: list[Line], start: int) -> int:
    end = start + 1
    columns = _merged([(span.left, span.right) for span in lines[start]])
    for position in range(start + 1, len(lines)):
        line, previous = lines[position], lines[position - 1]
        gap = _gap(previous, line)
        if not -1 < gap < _ROW_GAP or any(len(_overlapped(span, columns)) > 1 for span in line if len(line) == 1):
            break
        if len(line) > 1:
            # After a line of its own, such as a caption, bold cells are the header of another table.
            if position > end and all(span.bold and not span.text[0].isdigit() for span in line):
                break
            # Headers are often centred or crowded, so the first row below says better where the columns are.
            spans = [(span.left, span.right) for span in line]
            columns = spans if len(spans) >= len(columns) else columns
            end = position + 1
        elif position == end and gap < _WRAP_GAP and (gap < 0 or not line[0].text[0].isupper()):
            end = position + 1
    return end


def _columns(rows: list[Line]) -> list[tuple[float, float]]:
    """The fullest rows set the columns. Others add to them, unless a cell of theirs runs across two."""
    columns: list[tuple[float, float]] = []
    for line in sorted(rows, key=len, reverse=True):
        if len(line) == len(columns) and not all(_overlapped(span, columns) for span in line):
            # A heading at the left of its column and short figures at the right do not overlap.
            paired = _merged([(min(a, s.left), max(b, s.right)) for (a, b), s in zip(columns, line, strict=True)])
            if len(paired) == len(columns):
                columns = paired
                continue
        columns = _merged(columns + [(span.left, span.right) for span in line if len(_overlapped(span, columns)) < 2])
    return columns


def _is_fragment(line: Line, below: Line, width: int) -> bool:
    """Whether a line is too little to be a row, and is no caption over the rows below either."""
    caption = line[0].text.isupper() or (line[0].bold and not below[0].bold)
    return len(line) <= width / 2 and not caption and not any(is_amount(span.text) for span in line)


def _wraps(line: Line, previous: Line, columns: list[tuple[float, float]]) -> bool:
    """Whether a line that follows closely is the rest of the cells above, and not a row."""
    if any(is_amount(span.text) for span in line) or (line[0].bold and not previous[0].bold):
        return False
    if len(line) == 1:
        return _gap(previous, line) < 0 or not line[0].text[0].isupper() or _nearest(line[0], columns) > 0
    return len(line) < len(columns) and all(span.text[0].islower() or span.text[0] == "(" for span in line)


def _gap(above: Line, below: Line) -> float:
    return (below[0].top - above[0].bottom) / max(above[0].size, below[0].size)


def _merged(ranges: list[tuple[float, float]]) -> list[tuple[float, float]]:
    merged: list[tuple[float, float]] = []
    for left, right in sorted(ranges):
        if merged and left < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(right, merged[-1][1]))
        else:
            merged.append((left, right))
    return merged


def _overlapped(span: Span, columns: list[tuple[float, float]]) -> list[int]:
    return [n for n, (left, right) in enumerate(columns) if span.left < right and left < span.right]


def _nearest(span: Span, columns: list[tuple[float, float]]) -> int:
    return max(range(len(columns)), key=lambda n: min(span.right, columns[n][1]) - max(span.left, columns[n][0]))
