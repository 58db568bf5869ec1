"""A model that keeps to the plan's own words is never blocked."""

from pathlib import Path

import pytest
import yaml

import operations.demo
from agent.checks import problems_in
from agent.state import BusinessSpec
from leads.offers import OfferSpec
from leads.playbook import PlaybookSpec
from tests.agent.talk import Talk

FILE = yaml.safe_load((Path(operations.demo.__file__).parent / "business.yaml").read_text("utf-8"))
OFFERS = tuple(OfferSpec(**offer) for offer in FILE["offers"])
DEMO = BusinessSpec(FILE["name"], "pt-BR", "BRL", PlaybookSpec(**FILE["playbook"]), OFFERS)
OPENING = "oi|Ana|quero o {offer} pro trabalho|travo pra falar"
SEQUELS = [
    "como funciona o {offer}?|quanto custa o {offer}?|parcela?|e no pix?|quero fechar",
    "achei caro|ainda tá caro|quero fechar",
    "tem desconto?|faz por 100?|faz por 2000?",
    "quais os planos?|qual a diferença entre o mensal e o anual?|quanto custa?",
    "vou pensar|não sei se confio|vou falar com meu marido|vi outra escola|acho que não é pra mim",
]


@pytest.mark.parametrize("sequel", SEQUELS)
@pytest.mark.parametrize("offer", OFFERS, ids=lambda offer: offer.name)
def test_whatever_guided_mode_says_of_an_offer_passes_the_guard(offer, sequel):
    talk = Talk(DEMO)
    for line in f"{OPENING}|{sequel}".format(offer=offer.name).split("|"):
        state = talk.says(line)
        # By now the turn has noted its own reply as said.
        problems = problems_in(state.reply, state, DEMO) if state.reply else []
        assert set(problems) <= {"it repeats an earlier message"}, state.reply
    assert any(offer.description in reply for reply in talk.replies)
