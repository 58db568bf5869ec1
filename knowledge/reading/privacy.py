"""Taking the private columns out of a document's tables, before any passage is made of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from knowledge.private_columns import UNNAMED, heading_key, private_among
from knowledge.reading.blocks import Block, Heading, Place, Row
from salesagent.sheets import Column

PUBLIC, PRIVATE = "public", "private"


def public_blocks(blocks: Iterable[Block], choices: Mapping[str, str], *, is_sheet: bool) -> Iterator[Block]:
    """Each table is preceded by its Columns. `choices` are a manager's, by `heading_key`."""
    for divides, run in groupby(blocks, key=lambda block: isinstance(block, Place | Heading)):
        section = list(run)
        yield from section if divides else _section(section, choices, is_sheet)


def _section(blocks: list[Block], choices: Mapping[str, str], is_sheet: bool) -> Iterator[Block]:
    values = defaultdict(list)
    for name, value in (cell for block in blocks if isinstance(block, Row) for cell in block.cells):
        values[name].append(value)
    guessed = private_among(values, is_sheet=is_sheet)
    meanings = {name: choices.get(heading_key(name), PRIVATE if name in guessed else PUBLIC) for name in values}
    yield from (Column.of(name, values[name], meaning) for name, meaning in meanings.items() if name)
    for block in blocks:
        if isinstance(block, Row):
            public = ((name, value) for name, value in block.cells if meanings[name] == PUBLIC)
            yield Row(tuple(("" if UNNAMED.fullmatch(name) else name, value) for name, value in public))
        else:
            yield block
