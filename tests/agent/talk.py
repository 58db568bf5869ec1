"""A lead's conversation with the graph alone, and three businesses to have it with."""

from dataclasses import fields
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from agent.graph import run_turn
from agent.state import BusinessSpec, Context, ConversationState, Incoming
from knowledge.chunk import Chunk
from leads.offers import OfferSpec
from leads.playbook import PlaybookSpec
from leads.progress import Progress
from memory.context import Line, MemoryContext

MONDAY_MORNING = datetime(2026, 3, 2, 10, tzinfo=ZoneInfo("America/Sao_Paulo"))
RESULTS_FROM = [field.name for field in fields(ConversationState)].index("reading")

GYM = BusinessSpec(
    "Academia Ritmo",
    "pt-BR",
    "BRL",
    PlaybookSpec(
        agent_name="Bia",
        objections={"trust": ["Você tem 7 dias para desistir."]},
        hours=[{"days": ["mon", "tue", "wed", "thu", "fri"], "opens": "9:00", "closes": "18:00"}],
    ),
    (
        OfferSpec(
            name="Plano Anual",
            aliases=["anual"],
            price=1200,
            description="Musculação e aulas coletivas o ano todo",
            link="https://example.com/anual",
            prices=[{"condition": "instalments", "instalments": 12}, {"condition": "concession", "amount": 990}],
        ),
        OfferSpec(name="Plano Mensal", aliases=["mensal"], price=149, unit="por mês", link="https://example.com/mes"),
    ),
)
SOLAR = BusinessSpec(
    "Sol Forte",
    "pt-BR",
    "BRL",
    PlaybookSpec(
        fields=[
            {"key": "name", "type": "name", "required": True},
            {"key": "city", "type": "choice", "label": "Cidade", "choices": ["Campinas", "Valinhos", "Santos"]},
            {"key": "bill", "type": "money", "stage": "understand", "question": "Quanto vem a sua conta de luz?"},
            {"key": "bill_photo", "type": "file", "stage": "understand", "label": "Conta de luz"},
        ],
        rules=[{"field": "city", "one_of": ["Campinas", "Valinhos"], "refusal": "Ainda não atendemos a sua cidade."}],
        closing={"by": "seller"},
    ),
    (
        OfferSpec(name="Kit Casa", price=12900, suits=[{"field": "bill", "at_most": 500}]),
        OfferSpec(name="Kit Família", price=21900, suits=[{"field": "bill", "at_least": 501, "at_most": 1500}]),
    ),
)
BARE = BusinessSpec("Loja Aurora", "pt-BR", "BRL", PlaybookSpec())
PARKING = Chunk("guia.md", "Temos estacionamento gratuito para alunos.", ("Estacionamento",))


class Talk:
    """Keeps between turns what the pipeline would store. `model` makes each turn's language model."""

    def __init__(self, business, chunks=(), model=lambda: None, **given):
        self.business, self.chunks, self.model = business, chunks, model
        self.given = {"now": MONDAY_MORNING, "memory": MemoryContext(), **given}
        self.replies, self.options = [], {}

    def search(self, question, about, limit):
        asked = {word.strip("?").lower() for word in question.split() if len(word) > 5}
        found = (chunk for chunk in self.chunks if any(word in chunk.text.lower() for word in asked))
        return [Chunk(**vars(chunk) | {"coverage": 1.0}) for chunk in found][:limit]

    def passages(self, room):
        return list(self.chunks) if sum(len(chunk.text) for chunk in self.chunks) <= room else None

    def says(self, text="", kind="text", picture=None, **changes):
        self.given |= {"messages": (Incoming(len(self.replies) + 1, text, kind, picture=picture),)} | changes
        context = Context(self.business, self.search, passages=self.passages, model=self.model(), **self.options)
        self.state = state = run_turn(ConversationState(**self.given), context)
        lines = [Line("lead", text, state.now), *([Line("agent", state.reply, state.now)] if state.reply else [])]
        self.given = dict(list(vars(state).items())[:RESULTS_FROM]) | {
            "waiting_for": state.handoff.reason if state.handoff else state.waiting_for,
            "now": state.now + timedelta(minutes=1),
            "progress": Progress.model_validate_json(state.progress.model_dump_json()),
            "memory": MemoryContext(**vars(state.memory) | {"immediate": (*state.memory.immediate, *lines)[-20:]}),
        }
        self.replies.append(state.reply)
        return state

    def through(self, *texts):
        for text in texts:
            self.says(text)
        return self


def pitched(business=GYM, **options):
    return Talk(business, **options).through("oi", "Ana", "quero emagrecer", "não tenho tempo")
