from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from agent import guided
from agent.state import BusinessSpec, Context, ConversationState, Incoming
from leads.offers import OfferSpec
from leads.playbook import DEFAULT_FIELDS, PlaybookSpec
from leads.progress import Progress
from leads.vocabulary import Stage

WEDNESDAY = datetime(2026, 3, 4, 11, tzinfo=ZoneInfo("America/Recife"))
FIELDS = [
    *DEFAULT_FIELDS,
    {"key": "city", "type": "choice", "choices": [{"value": "Recife"}, {"value": "São Paulo", "aliases": ["sp"]}]},
    {"key": "home", "type": "choice", "choices": [{"value": "Casa"}, {"value": "Apartamento", "aliases": ["apto"]}]},
    {"key": "owner", "type": "choice", "choices": [{"value": "Sim"}, {"value": "Não"}]},
    {"key": "people", "type": "number", "label": "Pessoas"},
    {"key": "age", "type": "number", "label": "Idade"},
    {"key": "budget", "type": "money", "label": "Orçamento"},
]
OFFERS = (
    OfferSpec(name="Sofá Lisboa", price=3490, aliases=["retrátil"]),
    OfferSpec(name="Sofá Lisboa Plus", price=4490),
    OfferSpec(name="Mesa Toscana", price=1990),
)
SHOP = BusinessSpec("Loja Aurora", "pt-BR", "BRL", PlaybookSpec(fields=FIELDS), OFFERS)


@pytest.fixture(scope="session")
def read():
    """Reads a burst at a furniture shop."""

    def read(*texts, asked="", known=None, pitched=False, examples=(), choices=(), business=SHOP, **state):
        stage = Stage.PRESENT if pitched else Stage.UNDERSTAND if asked == "main_pain" else Stage.QUALIFY
        state = ConversationState(
            now=WEDNESDAY,
            messages=tuple(Incoming(number, text) for number, text in enumerate(texts, 1)),
            lead_profile=known or {},
            current_stage=stage,
            progress=Progress(last_asked=asked, choices=list(choices)),
            **state,
        )
        return guided.read(state, Context(business, examples=examples))

    return read


@pytest.fixture(scope="session")
def learn(read):
    return lambda *texts, **how: {value.key: value.value for value in read(*texts, **how).values}
