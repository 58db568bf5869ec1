"""PPTX. Hidden slides and speaker's notes are left out, since they were not meant for the audience."""

import io
from collections.abc import Iterable, Iterator
from typing import Any

from pptx import Presentation
from pptx.shapes.group import GroupShape

from knowledge.reading.blocks import Block, Heading, Paragraph, Place, table
from knowledge.reading.text import spaced


def read(content: bytes) -> Iterator[Block]:
    slides = Presentation(io.BytesIO(content)).slides
    for number, slide in enumerate(slides):
        if slide.element.get("show") in ("0", "false"):
            continue
        yield Place("slide", str(number + 1), number / len(slides))
        title = slide.shapes.title
        if title is not None and title.has_text_frame:
            yield Heading(title.text_frame.text, 1)
        yield from _shapes(shape for shape in slide.shapes if shape != title)


def _shapes(shapes: Iterable[Any]) -> Iterator[Block]:
    for shape in _in_reading_order(list(shapes)):
        if isinstance(shape, GroupShape):
            yield from _shapes(shape.shapes)
        elif shape.has_text_frame:
            yield Paragraph(shape.text_frame.text)
        elif getattr(shape, "has_table", False):
            yield from table(_grid(shape.table))
        elif getattr(shape, "has_chart", False):
            yield from _chart(shape.chart)


def _in_reading_order(shapes: list[Any]) -> list[Any]:
    """Top to bottom, but a box comes straight after the one it stands under, so that a price stays with its plan."""
    shapes.sort(key=lambda shape: (shape.top or 0, shape.left or 0))
    stacks: list[list[Any]] = []
    for shape in shapes:
        left, width = shape.left or 0, shape.width or 0
        under = (
            stack
            for stack in reversed(stacks[-10:])
            if abs((stack[-1].left or 0) - left) + abs((stack[-1].width or 0) - width) <= width / 4
        )
        if stack := next(under, None):
            stack.append(shape)
        else:
            stacks.append([shape])
    return [shape for stack in stacks for shape in stack]


def _grid(source: Any) -> list[list[str]]:
    grid = [[spaced(cell.text) for cell in row.cells] for row in source.rows]
    for top, row in enumerate(source.rows):
        for left, cell in enumerate(row.cells):
            if cell.is_merge_origin:
                for covered in grid[top : top + cell.span_height]:
                    width = len(covered[left : left + cell.span_width])
                    covered[left : left + width] = [grid[top][left]] * width
    return grid


def _chart(chart: Any) -> Iterator[Block]:
    if chart.has_title:
        yield Paragraph(chart.chart_title.text_frame.text)
    try:
        plots = list(chart.plots)
    except ValueError:  # a kind of chart that python-pptx does not know
        return
    for plot in plots:
        columns = [["", *plot.categories]]
        columns += [[s.name, *("" if value is None else f"{value:.15g}" for value in s.values)] for s in plot.series]
        yield from table(zip(*columns, strict=False), header_rows=1)
