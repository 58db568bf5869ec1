from leads.offer_search import rank_offers
from leads.offers import OfferSpec

OFFERS = [
    OfferSpec(name="Plano Mensal", price=1, description="Aulas ao vivo para o trabalho ou para viajar"),
    OfferSpec(name="Intensivo para Viagem", price=1, description="Aulas ao vivo"),
    OfferSpec(name="Plano Anual", price=1, description="Aulas ao vivo"),
]


def test_a_word_in_the_name_outweighs_one_in_the_description():
    assert [offer.name for offer in rank_offers(OFFERS, "vou viajar")] == ["Intensivo para Viagem", "Plano Mensal"]


def test_a_rare_word_outweighs_a_common_one_and_no_shared_word_finds_nothing():
    assert rank_offers(OFFERS, "aulas pro trabalho")[0].name == "Plano Mensal"
    assert rank_offers(OFFERS, "sofá") == []
