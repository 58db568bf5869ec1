"""What the documents can do for a pitch or an objection, where the playbook and the offers say nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from conversations.agent.answers.rows import read_out, spoken
from conversations.agent.findings import LONGEST_QUESTION, search_for
from conversations.agent.guard.facts import EXTRA, name_cell
from conversations.agent.guard.words import sentences, stems
from conversations.agent.listening import lead_text
from conversations.agent.plan import Finding, Source
from conversations.agent.state import Context, ConversationState
from conversations.agent.vetting import vetted
from conversations.agent.voice import phrases, sentence
from knowledge.chunk import Chunk
from leads.decision import Task
from leads.vocabulary import ObjectionKind
from salesagent.text import fold

MOST_LISTED = 3
LONGEST_LINE = 240
_PRICED = re.compile(r"[$€£] ?\d|\d ?(€|reais|euros)|\b(sai por|costs|cuesta) \d")


@dataclass(frozen=True)
class _Item:
    """Something that the documents put a price on: a table's row, or a sentence."""

    name: str
    line: str
    source: Source


def find_selling_points(state: ConversationState, context: Context) -> dict[str, Any]:
    """Changes to the state: the points, the passages seen, and the thing that is now being sold."""
    shop, task, kind, reading = context.shop, state.decision.task, state.decision.objection, state.reading
    search = _Search(state, context)
    if task is Task.PITCH and not shop.offers:
        search.for_pitch()
    elif task is Task.PROPOSE and not (shop.offers or state.findings or reading.agrees or reading.greets):
        search.for_thing_named([lead_text(state)[:LONGEST_QUESTION]])
    elif task is Task.ANSWER_OBJECTION and kind and not shop.playbook.objections.get(kind):
        # Where there are offers, they alone say what can be done about the price.
        for question in () if kind is ObjectionKind.PRICE and shop.offers else search.wording(f"look_up_{kind}"):
            search.ask(question)
    return {
        "selling_points": tuple(search.points),
        "retrieved_chunks": (*state.retrieved_chunks, *search.chunks.values()),
        "progress": state.progress.but(topic=search.topic or state.progress.topic),
    }


class _Search:
    def __init__(self, state: ConversationState, context: Context) -> None:
        self.state, self.context, self.language = state, context, context.shop.language
        self.points: list[Finding] = []
        self.chunks: dict[str, Chunk] = {}
        self.topic = ""

    def wording(self, key: str) -> list[str]:
        return list(phrases(self.language).get(key, ()))

    def ask(self, question: str, *, about: str = "") -> None:
        """The documents' answer becomes a point, if the lead has not heard it and it holds a word of `about`."""
        finding, chunks = search_for(self.state, self.context, question, "")
        self.chunks |= {chunk.text: chunk for chunk in chunks[:2]}
        ours = [line.text for line in self.state.memory.immediate if line.speaker == "agent"]
        told = fold(" ".join([*ours, *(point.text for point in (*self.state.findings, *self.points))]))
        if fold(finding.text) not in told and (not about or self._shared(about, finding.text)):
            self.points.append(finding)

    def for_pitch(self) -> None:
        """The thing that meets the lead's words, with its price; else what the business has to say and to sell."""
        fields = [field for field in self.context.shop.playbook.fields if field.type in ("text", "choice")]
        wishes = [wish[:LONGEST_QUESTION] for field in fields if (wish := self.state.lead_profile.get(field.key))][:3]
        earlier = " ".join(line.text for line in self.state.memory.immediate if line.speaker == "lead")
        if self.for_thing_named(wishes) or self.for_thing_named([earlier[-LONGEST_QUESTION:]], by_name=True):
            return
        if any(finding.text for finding in self.state.findings):
            return
        for wish in wishes[:2]:
            self.ask(wish, about=wishes[0])
        if self.points:
            self.topic = wishes[0]
            return
        self._introduce()
        # One price alone would pass for a recommendation.
        if (items := self._items(self.wording("look_up_cost")))[1:]:
            self._list(items)

    def _introduce(self) -> None:
        """What the business sells, or else the passage that opens with its name."""
        shop = self.context.shop
        for question in self.wording("look_up_catalogue"):
            self.ask(question)
        for chunk in () if self.points else vetted(self.context.search(shop.name, ""), shop, ()):
            if fold(shop.name) in fold("".join(chunk.headings[-1:])) and len(chunk.text) <= LONGEST_LINE:
                self.points = [Finding("", sentence(chunk.text), (Source(chunk.document, chunk.text),))]

    def for_thing_named(self, wishes: list[str], *, by_name: bool = False) -> bool:
        """What the first wish names counts most. The rest, such as the pain, tell one model from another."""
        [cost] = self.wording("look_up_cost")
        said = " ".join(wishes)
        items = self._items([f"{cost} {wish}" for wish in dict.fromkeys([*wishes, said]) if wish])
        merits = {
            item: (
                self._shared(wishes[0], item.name) > 0,
                self._shared(said, item.name) + self._shared(said, item.line),
            )
            for item in items
        }
        best = max(merits.values(), default=(False, 0))
        if not best[0 if by_name else 1]:
            return False
        chosen = [item for item in items if merits[item] == best]
        self.topic = chosen[0].name if len(chosen) == 1 else ""
        self._list(chosen)
        return True

    def _list(self, items: list[_Item]) -> None:
        answered = " ".join(finding.text for finding in self.state.findings)
        new = [item for item in items if item.name not in answered][:MOST_LISTED]
        if new:
            text = "\n".join(f"• {item.line}" for item in new) if new[1:] else new[0].line
            self.points.append(Finding("", text, tuple(item.source for item in new)))

    def _items(self, queries: list[str]) -> list[_Item]:
        found = [chunk for query in queries for chunk in self.context.search(query, "")]
        chunks = {chunk.text: chunk for chunk in vetted(found, self.context.shop, ())}
        self.chunks |= chunks
        return [item for chunk in chunks.values() for item in _items_in(chunk, self.language)]

    def _shared(self, said: str, text: str) -> int:
        """How many of the lead's words the text has. "Bici" is short for "bicicleta"."""
        theirs = set(stems(text, self.language))
        return sum(
            any(root == other or (len(root) > 3 and other.startswith(root)) for other in theirs)
            for root in set(stems(said, self.language))
        )


def _items_in(chunk: Chunk, language: str) -> Iterator[_Item]:
    if cells := spoken(chunk.cells):
        name, line = name_cell(cells)[1], read_out(cells, [], language)
        if _PRICED.search(line) and not EXTRA.match(fold(name)):
            yield _Item(name, sentence(line), Source(chunk.document, chunk.text))
        return
    heading = "".join(chunk.headings[-1:])
    # A short passage with one price describes one thing, and all of it sells.
    is_one = len(chunk.text) <= LONGEST_LINE and len(_PRICED.findall(chunk.text)) == 1 and "\n" not in chunk.text
    for line in (line.lstrip("-*• ") for line in sentences(chunk.text)):
        price = _PRICED.search(line)
        if price and len(line) <= LONGEST_LINE and not EXTRA.search(fold(f"{heading} {line[: price.end()]}")):
            # "Custa R$ 90" leaves it to its heading to say what does.
            bare = heading and not re.search(r"\w{4}.*[:–—-]|\w+ \w+ \w{2}", line[: price.start()])
            name = heading if bare else line[: price.start()].strip(" R:–—-")
            told = chunk.text if is_one else line
            yield _Item(name, sentence(f"{heading}: {told}" if bare else told), Source(chunk.document, told))
