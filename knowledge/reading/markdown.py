"""Markdown, by way of HTML."""

from collections.abc import Iterator

from markdown_it import MarkdownIt

from knowledge.reading import html
from knowledge.reading.blocks import Block
from salesagent.uploads import decode


def read(content: bytes) -> Iterator[Block]:
    # People end a line where they mean to, as in a chat; `text.prose` rejoins the lines that were merely wrapped.
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    return html.blocks(parser.render(decode(content)))
