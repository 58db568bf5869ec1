"""The characters that a chat sends to a model: python -m benchmarks.memory_cost

The demo business, with its knowledge, talks to one lead for 200 turns against a stand-in model. Every call is
counted: reading, reply, check and summaries, but for a system message or a schema that was sent before, which providers
cache. Lead messages have 38 characters on average and replies
203, and a summary fills its token limit. The run makes a database of its own, and drops it at the end.
"""

import json
import sys
from collections import Counter
from contextlib import ExitStack
from itertools import cycle, islice
from statistics import mean
from unittest.mock import patch

from benchmarks.search import own_database  # sets Django up

# isort: split
from django.test import override_settings

from agent.prompts import chat
from conversations.channels import internal
from conversations.models import Message
from conversations.turn import load_memory, update_memory
from conversations.turn.transcript import latest_lines
from leads.models import Business
from memory.context import MemoryContext
from memory.transcript import END
from operations.demo import load_demo_business
from salesagent.celery import app
from salesagent.local.preparation import embedded_servers
from salesagent.providers.chat import REASONING_TOKENS
from tests.standins.embeddings import Embeddings
from tests.standins.model import Asked, ModelStandIn

TURNS, LEAD_CHARACTERS, REPLY_CHARACTERS = 200, 38, 203
TARGET, MOST_GROWTH = 17_000, 0.10
CHARACTERS_A_TOKEN = 4
DETAIL = "Minha filha Helena estuda em Toronto."
OPENING = ["Oi, sou a Marina, quero inglês para o trabalho", "Eu travo na hora de falar nas reuniões", DETAIL]
LAST = "Lembra onde a minha filha estuda?"
TALK = [
    "Vocês têm aula experimental gratuita?",
    "Eu trabalho como analista numa fábrica",
    "Quais são as formas de pagamento aceitas?",
    "Ontem tive outra reunião com a matriz",
    "E se eu faltar a uma aula da semana?",
    "Moro em Curitiba faz uns quatro anos já",
    "Vocês emitem nota fiscal do curso?",
    "Tenho um cachorro que late nas reuniões",
    "Posso trocar de turma ou de horário depois?",
    "Estudei um pouco de inglês na faculdade",
    "Qual é o preço do Plano Anual de vocês?",
    "Posso trancar o curso por um tempo?",
    "Vejo séries com legenda quase todo dia",
]
WORDS = ["aula", "turma", "conversa", "ritmo", "prática", "rotina", "confiança", "fala", "escuta", "estudo", "material"]


def filler(seed: int, length: int) -> str:
    """Words that differ with the seed, so that compaction finds no sentence to drop."""
    order = [WORDS[seed // len(WORDS) ** place % len(WORDS)] for place in range(3)]
    return " ".join(islice(cycle(order + WORDS), length))[:length].rstrip().ljust(length, "s")


class Model(ModelStandIn):
    """Counts characters by purpose, and writes replies that pass the checks."""

    def __init__(self) -> None:
        super().__init__()
        self.sent: Counter[str] = Counter()
        self.replying, self.heard = True, ""
        self.prefixes: set[str] = set()

    def reading(self) -> dict:
        """Each statement of the talk is a fact of its own, so that the facts take their share of the prompt."""
        if "?" in self.heard:
            return {"signals": ["question"], "questions": [self.heard]}
        key = f"detail_{TALK.index(self.heard)}" if self.heard in TALK else ""
        return {"values": [{"key": key, "value": self.heard, "quote": self.heard}] if key else []}

    def answer(self, asked: Asked) -> dict:
        prefix = json.dumps([asked.body["messages"][0], asked.schema])
        is_cached = self.replying and prefix in self.prefixes
        self.prefixes.add(prefix)
        size = len(asked.body["messages"][-1]["content"]) if is_cached else asked.characters
        self.sent[asked.purpose if self.replying else "summaries"] += size
        if not self.replying:
            length = (asked.body["max_tokens"] - REASONING_TOKENS) * CHARACTERS_A_TOKEN
            return {"summary": filler(len(self.asked), length)}
        if asked.purpose != "reply":
            return self.reading() if asked.purpose == "read" else {}
        ending, shown = (". Sai por R$ 2.388,00.", ["O2"]) if "preço" in self.heard else ("?", [])
        return {"reply": filler(len(self.asked), REPLY_CHARACTERS - len(ending)) + ending, "shown": shown}


def lead_messages() -> list[str]:
    return [*OPENING, *islice(cycle(TALK), TURNS - len(OPENING) - 1), LAST]


def play(business: Business, *, upkeep: bool) -> tuple[list[Counter[str]], str]:
    """What each turn sent, and the last reply's prompt."""
    conversation, turns = internal.start_chat(business, "Marina"), []
    with Model() as model, override_settings(LLM_BASE_URL=model.base_url, LLM_API_KEY=model.api_key):
        for number, text in enumerate(lead_messages(), 1):
            model.sent, model.replying, model.heard = Counter(), True, text
            turn = internal.say(conversation, text)
            seen = (turn.mode, conversation.lead.handled_by, [call["purpose"] for call in turn.calls])
            assert seen == ("model", "agent", ["read", "reply", "check"]), (
                number,
                text,
                seen,
                turn.blocked_drafts,
                turn.reply,
            )
            prompt, model.replying = model.asked[-2].text, False
            if upkeep:
                update_memory.remember(conversation.lead_id)
            turns.append(model.sent)
    for author, length in ((Message.Author.LEAD, LEAD_CHARACTERS), (Message.Author.AGENT, REPLY_CHARACTERS)):
        average = mean(len(message.text) for message in conversation.messages.filter(author=author))
        assert round(average) == length, (author, average)
    return turns, prompt


def play_with_whole_history(business: Business) -> list[Counter[str]]:
    """The same product with no memory but every message, word for word, and no limit on the prompt."""

    def everything(lead, _messages) -> MemoryContext:
        return MemoryContext(immediate=tuple(latest_lines(lead, END, [], limit=10_000)[::-1]))

    with patch.object(load_memory, "memory_for", everything), patch.object(chat, "CHAT_ROOM", sys.maxsize):
        turns, last_prompt = play(business, upkeep=False)
    assert last_prompt.count("\nlead: ") - 1 == last_prompt.count("\nassistant: ") == TURNS - 1
    return turns


def report(tiered: list[Counter[str]], whole: list[Counter[str]], last_prompt: str) -> bool:
    print(f"{'turns':>5} {'tiers':>10} {'a turn':>7} {'whole history':>14} {'a turn':>7}")
    averages = []
    for count in (10, TURNS // 2, TURNS):
        ours, theirs = (sum(turn.total() for turn in turns[:count]) for turns in (tiered, whole))
        averages.append(ours / count)
        print(f"{count:>5} {ours:>10,} {ours // count:>7,} {theirs:>14,} {theirs // count:>7,}")
    print("A turn, by purpose:", {purpose: size // TURNS for purpose, size in sum(tiered, Counter()).items()})
    early, late = (mean(turn.total() for turn in tiered[start : start + 20]) for start in (TURNS // 5, TURNS * 9 // 10))
    checks = {
        f"At most {TARGET:,} characters a turn": max(*averages, early, late) <= TARGET,
        f"Turns 181-200 ({late:,.0f}) within 10% of 41-60 ({early:,.0f})": abs(late / early - 1) <= MOST_GROWTH,
        "The detail of turn 3 is in the prompt of turn 200": DETAIL in last_prompt,
    }
    for check, met in checks.items():
        print(f"{check}: {'met' if met else 'MISSED'}")
    return all(checks.values())


def main() -> bool:
    with ExitStack() as stack:
        stack.enter_context(embedded_servers(embeddings=False))
        stack.enter_context(own_database())
        stack.enter_context(patch.object(app, "send_task"))  # a worker that is running must not get these ids
        embeddings = stack.enter_context(Embeddings())
        stack.enter_context(override_settings(EMBEDDINGS_BASE_URL=embeddings.base_url, EMBEDDINGS_API_KEY=""))
        business = load_demo_business()
        tiered, last_prompt = play(business, upkeep=True)
        return report(tiered, play_with_whole_history(business), last_prompt)


if __name__ == "__main__":
    sys.exit(not main())
