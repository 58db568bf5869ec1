from decimal import Decimal

import pytest

from knowledge.answers import save_answer
from knowledge.conflicts import find_conflicts
from knowledge.documents import add_document
from knowledge.ingestion import ingest
from leads.models import Business
from leads.offers import OfferSpec, PriceSpec
from tests.catalogues import save_offer

WAYS = [PriceSpec(condition="cash", percent_off=10), PriceSpec(condition="concession", amount=2999)]
SOFA = OfferSpec(name="Sofá Lina", price=3490, aliases=["lina"], prices=WAYS)


@pytest.fixture(autouse=True)
def offers(business):
    save_offer(business, SOFA)
    save_offer(business, OfferSpec(name="Sofá Lina Max", price=4990))


def stated(business, text):
    ingest(add_document(business, "guia.txt", text.encode()).pk, embed_seconds=0)
    return [(conflict.offer, conflict.stated_price) for conflict in find_conflicts(business)]


@pytest.mark.parametrize(
    "text",
    [
        "O sofa lina custa R$ 3.290,00, com frete grátis.",
        "O Lina Max custa bem mais. O Sofá Lina Max sai por R$ 4.990 e o Lina por 3290 reais.",
        "O preço do Sofá Lina é R$ 3.290.",
        "Por R$ 3.290 você leva o Sofá Lina.",
        "SOFÁ LINA\nTrês lugares. Preço: R$ 3.290",
        "Quanto custa o Sofá Lina?\nR$ 3.290,00.",
        "Produto\tPreço\tFrete\nSofá Lina, 3 lugares\t3.290,00\tR$ 3.490,00",
        "Item\tSofá Lina\tSofá Lina Max\nPreço\t3.290\t4.990",
    ],
)
def test_another_price_is_flagged(business, text):
    assert stated(business, text) == [("Sofá Lina", 3290)]


@pytest.mark.parametrize(
    "text",
    [
        "O Sofá Lina custa R$ 3.490,00.",
        "O Sofá Lina sai por R$ 3.141 no Pix.",
        "Sofá Lina em 12x de R$ 290,83.",
        "Fechamos o Sofá Lina por R$ 2.999.",
        "Sofá Lina: de R$ 3.990 por R$ 3.490.",
        "O frete do Sofá Lina é R$ 120.",
        "A impermeabilização do Sofá Lina custa R$ 350,00.",
        "A reforma do Sofá Lina sai por R$ 1.900.",
        "Quanto custa um puff para o Sofá Lina?\nCusta R$ 1.200.",
        "SOFÁ LINA\nO módulo de canto custa R$ 1.500.",
        "Sofá Lina, higienização: R$ 180.",
        "O Sofá Lina tem R$ 349 de desconto.",
        "Qual é o frete do Sofá Lina?\nR$ 120.",
        "O Sofá Lina tem 3 lugares e 210 cm. A almofada custa R$ 90.",
        "Produto\tPreço\tLargura\nSofá Lina 2 lugares\t2.790,00\t160\nSofá Lina\t\t210",
    ],
)
def test_permitted_prices_and_other_money_are_not(business, text):
    assert stated(business, text) == []


def test_the_flag_follows_a_change_on_either_side(business):
    assert stated(business, "O Sofá Lina custa R$ 3.490.") == []
    save_offer(business, SOFA.model_copy(update={"price": Decimal(3690)}))
    [conflict] = find_conflicts(business)
    assert (conflict.passage.document.name, conflict.offer_price, conflict.stated_price) == ("guia.txt", 3690, 3490)
    assert stated(business, "O Sofá Lina custa R$ 3.690.") == []


def test_typed_answers_are_checked_and_other_businesses_are_not(business):
    for owner in (business, Business.objects.create(slug="outra", name="Outra")):
        save_answer(owner, "Quanto custa o Lina?", "Custa R$ 3 mil.")
    assert [(c.passage.business, c.stated_price) for c in find_conflicts(business)] == [(business, 3000)]
