import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from salesagent.terms import respellings, stem, terms
from salesagent.text import fold

LANGUAGES = st.sampled_from(["pt-BR", "en", "es"])


@pytest.mark.parametrize(
    ("language", "typed", "written"),
    [
        ("pt-BR", "instalacao", "instalações"),
        ("pt-BR", "CARTOES", "cartão"),
        ("pt-BR", "disponivel", "disponíveis"),
        ("pt-BR", "mensais", "mensal"),
        ("pt-BR", "viagens", "viagem"),
        ("pt-BR", "entregam", "entrega"),
        ("pt-BR", "bom dia, vcs tem pgto p/ hj? kkkk", "pagamento hoje"),
        ("pt-BR", "qto custaaaa", "preço"),
        ("pt-BR", "128GB por 3490", "128 GB por 3.490"),
        ("es", "devolucion", "devoluciones"),
        ("es", "envio", "envíos"),
        ("en", "she bought dogs", "buying a dog"),
    ],
)
def test_what_a_lead_types_meets_what_a_document_says(language, typed, written):
    assert terms(typed, language) == terms(written, language) != []


def test_sizes_and_decimals_are_kept_apart():
    assert terms("tamanhos P/M/G", "pt-BR")[1:] == ["p", "m", "g"]
    assert terms("3,49", "pt-BR") != terms("349", "pt-BR")


@pytest.mark.parametrize(
    ("slip", "meant"),
    [("entrga", "entrega"), ("garnatia", "garantia"), ("preso", "preço"), ("parcwla", "parcela"), ("frette", "frete")],
)
def test_a_slip_can_be_mended(slip, meant):
    assert stem(fold(meant), "pt-BR") in respellings(slip, "pt-BR")


@pytest.mark.parametrize(
    ("word", "other"), [("planta", "plano"), ("renda", "venda"), ("mala", "mapa"), ("12345", "12354")]
)
def test_another_word_is_not_taken_for_a_slip(word, other):
    assert stem(other, "pt-BR") not in respellings(word, "pt-BR")


@settings(derandomize=True, deadline=None)
@given(st.text(alphabet="aáãeêioõucçsnlrt AÉÇ"), LANGUAGES)
def test_accents_and_case_never_matter(text, language):
    assert terms(text, language) == terms(fold(text), language) == terms(text.upper(), language)


@settings(derandomize=True, deadline=None)
@given(st.text(), LANGUAGES)
def test_any_text_gives_short_plain_terms(text, language):
    assert all(term.isalnum() and len(term) <= 40 for term in terms(text * 50, language))
