"""Blocks to passages: one never spans two sections, two pages or two table rows."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from semantic_text_splitter import TextSplitter

from knowledge.chunk import row_text
from knowledge.reading.blocks import QUESTION_LEVEL, Block, Heading, Item, Paragraph, Place, Row
from salesagent.sheets import Column
from salesagent.uploads import one_line, tidy

# Short paragraphs are joined up to about what the local embedding model reads; a long one is cut only past MAX_CHARS.
JOIN_CHARS = 500
MAX_CHARS = 1200
MAX_HEADING_CHARS = 200
MAX_ROW_CHARS = 4000

_QUESTION_LABEL = re.compile(r"^(?:p|q|pergunta|pregunta|question) ?[:)] ?", re.IGNORECASE)
_ANSWER_LABEL = re.compile(r"^(?:r|a|resposta|respuesta|answer) ?: ?", re.IGNORECASE)


@dataclass(frozen=True)
class Draft:
    text: str
    headings: tuple[str, ...] = ()
    place_kind: str = ""
    place_name: str = ""
    cells: tuple[tuple[str, str], ...] = ()

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Draft":
        cells = tuple((name, value) for name, value in fields["cells"])
        return cls(fields["text"], tuple(fields["headings"]), fields["place_kind"], fields["place_name"], cells)


def passages(blocks: Iterable[Block], note: Callable[[Place | Column], None] = lambda found: None) -> Iterator[Draft]:
    outline = _Outline()
    for block in _with_questions_as_headings(blocks):
        if isinstance(block, Place | Column):
            note(block)
        yield from outline.add(block)
    yield from outline.close(0)


def _with_questions_as_headings(blocks: Iterable[Block]) -> Iterator[Block]:
    """In a list of questions and answers, a question heads what follows it, however it was typed."""
    asked = False
    for block in blocks:
        if not isinstance(block, Paragraph):
            yield block
            continue
        body: list[str] = []
        for line in tidy(block.text).splitlines():
            # A wrapped line may end in a question mark too, but it starts in mid-sentence.
            starts_sentence = not line[0].islower() and (not body or body[-1][-1] in ".!?")
            if line.endswith("?") and len(line) <= MAX_HEADING_CHARS and starts_sentence and ". " not in line[5:]:
                yield Paragraph("\n".join(body))
                yield Heading(_QUESTION_LABEL.sub("", line), QUESTION_LEVEL)
                body, asked = [], True
            elif line := _ANSWER_LABEL.sub("", line) if asked else line:
                body.append(line)
                asked = False
        yield Paragraph("\n".join(body))


class _Outline:
    """The reader's position in a document, and the text that has not yet made a passage."""

    def __init__(self) -> None:
        self.place = Place("", "")
        self.path: list[Heading] = []
        self.bare_heading_at: Place | None = None  # set while the last heading has nothing under it
        self.pending: list[str] = []
        self.lead_in = ""

    def add(self, block: Block) -> Iterator[Draft]:
        match block:
            case Place(kind):
                # A section runs on across pages, but each slide and sheet starts afresh.
                yield from self._flush() if kind == "page" else self.close(0)
                self.place = block
            case Row(cells):
                yield from self._flush()
                yield from self._row(cells)
            case Heading(text, level) if 0 < len(text := one_line(text)) <= MAX_HEADING_CHARS:
                yield from self.close(level)
                self.path.append(Heading(text, level))
                self.bare_heading_at = self.place
            case Item(text) if text := tidy(text):
                yield from self._item(text)
            case Paragraph(text) | Heading(text) if text := tidy(text):
                yield from self._paragraph(text)

    def close(self, level: int) -> Iterator[Draft]:
        """End the sections of this level and below. A heading with nothing under it is itself what was said."""
        yield from self._flush()
        self.lead_in = ""
        if self.bare_heading_at and self.path[-1].level >= level:
            *above, last = (heading.text for heading in self.path)
            yield Draft(last, tuple(above), self.bare_heading_at.kind, self.bare_heading_at.name)
        self.bare_heading_at = None
        self.path = [heading for heading in self.path if heading.level < level]

    def _paragraph(self, text: str) -> Iterator[Draft]:
        introduced = bool(self.pending) and self.pending[-1].endswith(":")
        if text.endswith(":") or self._length_with(text) > (MAX_CHARS if introduced else JOIN_CHARS):
            yield from self._flush()
        self.pending.append(text)
        self.lead_in = text if text.endswith(":") or "\n" not in text else ""

    def _item(self, text: str) -> Iterator[Draft]:
        if self._length_with(text) > MAX_CHARS and self.pending != [self.lead_in]:
            yield from self._flush()
        if not self.pending and 0 < len(self.lead_in) <= MAX_HEADING_CHARS:
            self.pending.append(self.lead_in)
        self.pending.append(text)

    def _row(self, cells: tuple[tuple[str, str], ...]) -> Iterator[Draft]:
        self.lead_in = ""
        flat = ((one_line(name), one_line(value)) for name, value in cells)
        cells = tuple((name, value) for name, value in flat if value)
        text = row_text(cells)
        if len(text) > MAX_ROW_CHARS:
            # Too long for a prompt. Every piece keeps the cell that says what the row is about.
            subject = cells[0][1][:MAX_HEADING_CHARS]
            yield from (self._draft(f"{subject}\n{piece}") for piece in TextSplitter(MAX_CHARS).chunks(text))
        elif text:
            yield self._draft(text, cells)

    def _length_with(self, text: str) -> int:
        return sum(len(part) + 1 for part in self.pending) + len(text)

    def _flush(self) -> Iterator[Draft]:
        text, self.pending = "\n".join(self.pending), []
        # Pieces of even size leave no scrap at the end.
        pieces = len(text) // MAX_CHARS + 1
        size = min(MAX_CHARS, len(text) // pieces + MAX_HEADING_CHARS)
        yield from (self._draft(piece) for piece in TextSplitter(size).chunks(text))

    def _draft(self, text: str, cells: tuple[tuple[str, str], ...] = ()) -> Draft:
        self.bare_heading_at = None
        return Draft(text, tuple(heading.text for heading in self.path), self.place.kind, self.place.name, cells)
