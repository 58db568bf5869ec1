"""What the documents can do for a pitch or an objection, where the playbook and the offers say nothing."""

import re
from itertools import islice

from conversations.agent.findings import LONGEST_QUESTION, search_for
from conversations.agent.plan import Finding
from conversations.agent.state import Context, ConversationState
from conversations.agent.voice import phrases
from knowledge.chunk import Chunk
from leads.decision import Task
from leads.vocabulary import ObjectionKind
from salesagent.text import fold

MOST_WORDS_TRIED = 3
MOST_POINTS = 2


def find_selling_points(state: ConversationState, context: Context) -> tuple[tuple[Finding, ...], list[Chunk]]:
    shop, kind = context.shop, state.decision.objection
    search = _Search(state, context)
    if state.decision.task is Task.PITCH and not shop.offers:
        search.for_pitch()
    elif state.decision.task is Task.ANSWER_OBJECTION and kind and not shop.playbook.objections.get(kind):
        # Where there are offers, they alone say what can be done about the price.
        for question in () if kind is ObjectionKind.PRICE and shop.offers else search.wording(f"look_up_{kind}"):
            search.ask(question)
    return tuple(search.points[:MOST_POINTS]), search.chunks


class _Search:
    def __init__(self, state: ConversationState, context: Context) -> None:
        self.state, self.context = state, context
        self.points: list[Finding] = []
        self.chunks: list[Chunk] = []
        ours = [line.text for line in state.memory.immediate if line.speaker == "agent"]
        self._told = fold(" ".join([*ours, *(finding.text for finding in state.findings)]))

    def wording(self, key: str) -> list[str]:
        return list(phrases(self.context.shop.language).get(key, ()))

    def ask(self, question: str) -> bool:
        """Whether the documents answer it. The answer becomes a point unless the lead has heard it."""
        finding, chunks = search_for(self.state, self.context, question, "")
        self.chunks += [chunk for chunk in chunks[:2] if chunk.text not in {seen.text for seen in self.chunks}]
        if finding.text and fold(finding.text) not in self._told:
            self.points.append(finding)
            self._told += fold(finding.text)
        return bool(finding.text)

    def for_pitch(self) -> None:
        """The thing that the lead named, with its price; else what meets their words; else what the business sells."""
        fields = [field for field in self.context.shop.playbook.fields if field.type in ("text", "choice")]
        wishes = [wish[:LONGEST_QUESTION] for field in fields if (wish := self.state.lead_profile.get(field.key))][:3]
        [cost] = self.wording("look_up_cost")
        nearby = fold(" ".join(chunk.text for wish in wishes for chunk in self.context.search(wish, "")))
        words = dict.fromkeys(re.findall(r"[^\W\d]{4,}", " ".join(wishes)))
        mentioned = (word for word in words if re.search(rf"\b{fold(word)}", nearby))
        for word in islice(mentioned, MOST_WORDS_TRIED):
            if self.ask(f"{cost} {word}?"):
                self.ask(word)
                break
        else:
            for wish in wishes:
                self.ask(wish)
        if not self.points:
            for question in (*self.wording("look_up_catalogue"), f"{cost}?"):
                self.ask(question)
