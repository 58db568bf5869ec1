import pytest

from knowledge import vectors
from knowledge.models import Document, Passage
from knowledge.retrieval import retrieve
from leads.models import Business
from tests.standins.server import Response

SHOP = [
    "O plano de ioga mensal custa R$ 99.",
    "O plano de ioga anual custa R$ 990.",
    "O plano de natação mensal custa R$ 149.",
    "O plano de natação anual custa R$ 1.490.",
    "O estacionamento é gratuito para alunos.",
    "O cancelamento não tem multa.",
]


def store(business, texts, name="guia.txt"):
    document, _ = Document.objects.get_or_create(business=business, name=name)
    passages = [Passage(business=business, document=document, text=text) for text in texts]
    vectors.prepare(business, passages)
    return Passage.objects.bulk_create(passages)


def best(business, question, context=""):
    return retrieve(business, question, context)[0]


@pytest.fixture
def shop(business):
    store(business, SHOP)
    assert vectors.refresh(business)
    return business


@pytest.fixture(params=["with vectors", "keywords alone"])
def either_way(request, shop, embeddings):
    embeddings.failing = request.param == "keywords alone"


@pytest.mark.usefixtures("either_way")
class TestRanking:
    @pytest.mark.parametrize(
        ("question", "answer"),
        [("qto custa a NATACAO anual?", 3), ("vcs tem estacionamnto?", 4), ("como faço p/ cancelar?", 5)],
    )
    def test_a_question_as_leads_type_it_finds_its_passage(self, shop, question, answer):
        found = best(shop, question)
        assert (found.text, found.document) == (SHOP[answer], "guia.txt")

    @pytest.mark.parametrize(("before", "answer"), [("Quanto é a ioga mensal?", 1), ("Quanto é a natação mensal?", 3)])
    def test_a_follow_up_finds_what_it_refers_to(self, shop, before, answer):
        assert best(shop, "e o anual?", before).text == SHOP[answer]

    def test_a_bare_price_question_takes_its_subject_from_a_long_reply(self, shop):
        row = "Código: P1; Descrição: Touca de silicone, tamanho único; Preço: 35,00"
        store(shop, [row], name="loja.csv")
        vectors.refresh(shop)
        reply = "Temos touca, sim! Chegou ontem, pode retirar hoje, amanhã cedo, durante qualquer aula. Qual seu nome?"
        assert best(shop, "quanto custa?", reply).text == row

    def test_a_new_question_is_not_dragged_back(self, shop):
        assert best(shop, "tem multa?", SHOP[2]).text == SHOP[5]

    def test_a_question_with_no_subject_takes_the_earlier_one_but_claims_no_answer(self, shop):
        found = best(shop, "e esse?", "estacionamento gratuito")
        assert (found.text, found.coverage) == (SHOP[4], 0)

    @pytest.mark.parametrize(
        "text", ["'; DROP TABLE x; -- & | ! :* (", "%s %(scope)s {table} \\", "\x00", "a" * 50_000, "🙂"], ids=range(5)
    )
    def test_odd_text_is_only_text(self, shop, text):
        assert best(shop, f"multa {text}", context=text).text == SHOP[5]


def test_coverage_and_similarity_do_not_depend_on_being_first(shop):
    answered, half, unrelated = (best(shop, q) for q in (SHOP[4], "estacionamento coberto", "vendem bicicleta?"))
    assert (answered.coverage, answered.similarity) == (pytest.approx(1), pytest.approx(1, abs=1e-4))
    assert 0 < half.coverage < 0.5
    assert unrelated.coverage == 0
    assert unrelated.similarity < 0.3


def test_meaning_finds_a_passage_that_shares_no_term(shop):
    found = best(shop, "semmulta")
    assert (found.text, found.coverage) == (SHOP[5], 0)


def test_another_business_is_neither_found_nor_counted(shop):
    before = retrieve(shop, "multa no plano de ioga")
    other = Business.objects.create(slug="outra", name="Outra")
    store(other, [f"multa no plano de ioga {n}" for n in range(20)])
    vectors.refresh(other)
    assert retrieve(shop, "multa no plano de ioga") == before


def test_a_large_catalogue_is_searched_whole(business, embeddings):
    embeddings.failing = True
    rows = [f"{kind} {colour} modelo {n}" for n in range(450) for kind, colour in [("Sofá", "cinza"), ("Mesa", "azul")]]
    store(business, [*rows, "Sofá azul modelo Lisboa"])
    assert best(business, "sofá azul").text == "Sofá azul modelo Lisboa"
    assert best(business, "mesa 449").text == "Mesa azul modelo 449"
    assert best(business, "qual o modelo?", context="gostei do Lisboa").text == "Sofá azul modelo Lisboa"


def test_with_no_passages_nothing_is_embedded(business, embeddings, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert retrieve(business, "tem multa?") == []
    assert embeddings.texts == []


def test_unchanged_text_is_not_embedded_again(shop, embeddings):
    embeddings.reset()
    store(shop, [SHOP[0], "Abrimos aos domingos."], name="novo.txt")
    vectors.refresh(shop)
    assert embeddings.texts == ["Abrimos aos domingos."]


def test_a_long_passage_is_as_similar_as_its_opening_sentence(business):
    opening = "A garantia dos sofás é de cinco anos a contar da entrega."
    store(business, [f"{opening} Guarde o comprovante, fotografe qualquer defeito e fale com nossa equipe."])
    vectors.refresh(business)
    assert best(business, opening).similarity == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("dimensions", [384, 64])
def test_a_new_model_never_meets_the_old_vectors(shop, embeddings, settings, dimensions):
    settings.EMBEDDINGS_MODEL, embeddings.dimensions = "another-model", dimensions
    found = best(shop, SHOP[5])
    assert (found.text, found.similarity) == (SHOP[5], None)
    vectors.refresh_all()
    assert best(shop, SHOP[5]).similarity == pytest.approx(1, abs=1e-4)
    assert set(shop.passages.values_list("vector_model", flat=True)) == {"another-model"}


def test_an_endpoint_that_changes_its_dimension_leaves_keywords_working(shop, embeddings):
    embeddings.dimensions = 64
    found = best(shop, "multa")
    assert (found.text, found.similarity) == (SHOP[5], None)


def test_a_new_language_stems_again_without_embedding(business, embeddings):
    store(business, ["Shipping is free."])
    vectors.refresh(business)
    assert best(business, "shipped").coverage == 0
    business.language = "en"
    embeddings.reset()
    vectors.refresh(business)
    assert embeddings.texts == []
    assert best(business, "shipped").coverage == 1


def test_staff_are_told_while_passages_cannot_be_embedded(business, embeddings):
    store(business, SHOP)
    embeddings.answer = Response({"error": "no"}, 500)
    assert not vectors.refresh(business)
    assert business.alerts.get().key == vectors.ALERT
    embeddings.reset()
    assert vectors.refresh(business)
    assert not business.alerts.exists()


def test_staff_are_told_while_questions_cannot_be_embedded(shop, embeddings):
    embeddings.failing = True
    assert best(shop, "multa").similarity is None
    vectors.refresh_all()
    assert shop.alerts.count() == 1
    embeddings.failing = False
    vectors.refresh_all()
    assert not shop.alerts.exists()


def test_embedding_stops_when_its_time_is_up_and_carries_on_later(business):
    store(business, [f"Produto {n}" for n in range(20)])
    assert not vectors.refresh(business, seconds=0)
    assert 0 < business.passages.filter(vector=None).count() < 20
    assert vectors.refresh(business)
    assert not business.passages.filter(vector=None).exists()
