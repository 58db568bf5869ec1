"""What the documents can do for a pitch or an objection, where the playbook and the offers say nothing."""

import re
from itertools import islice
from typing import Any

from conversations.agent.findings import LONGEST_QUESTION, search_for
from conversations.agent.listening import lead_text
from conversations.agent.plan import Finding
from conversations.agent.state import Context, ConversationState
from conversations.agent.voice import phrases
from knowledge.chunk import Chunk
from leads.decision import Task
from leads.vocabulary import ObjectionKind
from salesagent.text import fold

MOST_WORDS_TRIED = 3
MOST_POINTS = 2


def find_selling_points(state: ConversationState, context: Context) -> dict[str, Any]:
    """Changes to the state: the points, the passages seen, and the thing that is now being sold."""
    shop, kind, reading = context.shop, state.decision.objection, state.reading
    search = _Search(state, context)
    if state.decision.task is Task.PITCH and not shop.offers:
        search.for_pitch()
    elif state.decision.task is Task.PROPOSE and not (
        shop.offers or state.findings or reading.agrees or reading.greets
    ):
        search.for_thing_named([lead_text(state)[:LONGEST_QUESTION]])
    elif state.decision.task is Task.ANSWER_OBJECTION and kind and not shop.playbook.objections.get(kind):
        # Where there are offers, they alone say what can be done about the price.
        for question in () if kind is ObjectionKind.PRICE and shop.offers else search.wording(f"look_up_{kind}"):
            search.ask(question)
    return {
        "selling_points": tuple(search.points[:MOST_POINTS]),
        "retrieved_chunks": (*state.retrieved_chunks, *search.chunks),
        "progress": state.progress.but(topic=search.topic or state.progress.topic),
    }


class _Search:
    def __init__(self, state: ConversationState, context: Context) -> None:
        self.state, self.context = state, context
        self.points: list[Finding] = []
        self.chunks: list[Chunk] = []
        self.topic = ""
        ours = [line.text for line in state.memory.immediate if line.speaker == "agent"]
        self._told = fold(" ".join([*ours, *(finding.text for finding in state.findings)]))

    def wording(self, key: str) -> list[str]:
        return list(phrases(self.context.shop.language).get(key, ()))

    def ask(self, question: str, *, about: str = "") -> bool:
        """Whether the documents answer, in a word of `about` if given. What the lead has not heard becomes a point."""
        finding, chunks = search_for(self.state, self.context, question, "")
        self.chunks += [chunk for chunk in chunks[:2] if chunk.text not in {seen.text for seen in self.chunks}]
        text = fold(finding.text)
        if not text or (about and not any(word[:5] in text for word in _words(fold(about)))):
            return False
        if text not in self._told and not any(point.sources == finding.sources for point in self.points):
            self.points.append(finding)
            self._told += text
        return True

    def for_thing_named(self, texts: list[str]) -> bool:
        """A word of the lead's that the documents put a price on is the thing that they want."""
        [cost] = self.wording("look_up_cost")
        nearby = fold(" ".join(chunk.text for text in texts for chunk in self.context.search(text, "")))
        mentioned = (word for word in _words(" ".join(texts)) if re.search(rf"\b{fold(word)}", nearby))
        for word in islice(mentioned, MOST_WORDS_TRIED):
            if self.ask(f"{cost} {word}?", about=word):
                self.topic = word
                self.ask(word, about=word)
                return True
        return False

    def for_pitch(self) -> None:
        """The thing that the lead named, with its price; else what meets their words; else what the business sells."""
        fields = [field for field in self.context.shop.playbook.fields if field.type in ("text", "choice")]
        wishes = [wish[:LONGEST_QUESTION] for field in fields if (wish := self.state.lead_profile.get(field.key))][:3]
        if self.for_thing_named(wishes):
            return
        for wish in wishes:
            self.ask(wish, about=wish)
        if not self.points:
            for question in self.wording("look_up_catalogue"):
                self.ask(question)


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"[^\W\d]{4,}", text)))
