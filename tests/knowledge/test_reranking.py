"""Retrieval through the real local server, with a scorer that the test writes."""

import threading
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from types import SimpleNamespace

import pytest

from knowledge import vectors
from knowledge.models import Passage
from knowledge.retrieval import retrieve
from salesagent.local import reranker as reranker_module
from salesagent.local.embedder import TIME_BUDGET, EmbeddingsServer
from salesagent.local.reranker import Reranker
from salesagent.providers import embeddings as embeddings_client
from salesagent.providers import reranking
from salesagent.providers.contracts import ProviderFailure
from tests.knowledge.test_retrieval import SHOP, store
from tests.standins.embeddings import vector
from tests.standins.server import Response

PARKING = SHOP[4]


class Model:
    def __init__(self):
        self.loads, self.read, self.scores = 0, [], {PARKING: 0.9}
        self.while_loading = self.while_scoring = lambda: None

    def load(self):
        self.loads += 1
        self.while_loading()
        return self.score

    def score(self, question, passage):
        self.read.append(passage)
        self.while_scoring()
        return self.scores.get(passage, 0.01)


@pytest.fixture
def scorer(settings, tmp_path_factory):
    model = Model()
    settings.EMBEDDINGS_BASE_URL, settings.RERANK_SECONDS = "", 60
    settings.EMBEDDINGS_SOCKET = tmp_path_factory.mktemp("s") / "s"
    reranker = Reranker(reranking.model_name(), model.load)
    with EmbeddingsServer(settings.EMBEDDINGS_SOCKET, embeddings_client.model_name(), vector, reranker) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield model
        server.shutdown()


@pytest.fixture
def shop(business, scorer):
    store(business, SHOP)
    assert vectors.refresh(business)
    return business


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(ahead=0, monotonic=lambda: time.monotonic() + clock.ahead)
    monkeypatch.setattr(reranker_module, "time", clock)
    return clock


def test_it_loads_at_the_first_question_and_lifts_a_passage_from_beyond_the_limit(shop, scorer):
    assert scorer.loads == 0
    first, second = retrieve(shop, "plano de ioga anual", limit=2)
    assert [(first.text, first.relevance), (second.text, second.relevance)] == [(PARKING, 0.9), (SHOP[1], 0.01)]
    retrieve(shop, "multa")
    assert scorer.loads == 1


def test_it_reads_headings_and_a_typed_answers_question(business, scorer):
    passage = Passage(business=business, headings=["Loja", "Entrega"], question="Tem frete?", text="Sim.")
    vectors.prepare(business, [passage])
    passage.save()
    retrieve(business, "frete")
    assert scorer.read == ["Loja\nEntrega\nTem frete?\nSim."]


def test_a_follow_up_keeps_its_subject_and_a_new_question_does_not(shop, scorer):
    scorer.scores = {SHOP[1]: 0.1}
    assert retrieve(shop, "e o anual?", "Quanto custa a natação?")[0].text == SHOP[3]
    assert retrieve(shop, "e o anual?", "Bom dia, sou a Ana")[0].text == SHOP[1]
    scorer.scores = {PARKING: 0.9}
    assert retrieve(shop, "onde deixo o carro no anual?", "Quanto custa a natação?")[0].text == PARKING


def test_passages_left_when_the_time_is_up_follow_unscored(shop, scorer, settings, clock):
    settings.RERANK_SECONDS = 0
    before = [chunk.text for chunk in retrieve(shop, "plano de ioga anual")]
    settings.RERANK_SECONDS, scorer.scores = 60, {before[1]: 0.5}
    scorer.while_scoring = lambda: setattr(clock, "ahead", clock.ahead + 40)
    after = retrieve(shop, "plano de ioga anual")
    assert [chunk.text for chunk in after] == [before[1], before[0], *before[2:]]
    assert [chunk.relevance for chunk in after] == [0.5, 0.01, None, None, None, None]


def test_in_a_crowd_two_questions_are_served_and_the_rest_do_not_wait(scorer):
    free = threading.Event()
    scorer.while_scoring = free.wait
    with ThreadPoolExecutor(3) as pool:
        asked = [pool.submit(reranking.score, "vaga?", [PARKING], 60) for _ in range(3)]
        turned_away = [future.result() for future in wait(asked, 30, FIRST_COMPLETED).done]
        free.set()
    assert turned_away == [{}]
    assert [future.result() for future in asked].count({0: 0.9}) == 2


def test_search_does_not_wait_for_the_download(shop, scorer, settings):
    downloaded = threading.Event()
    scorer.while_loading, settings.RERANK_SECONDS = downloaded.wait, 0.01
    assert retrieve(shop, "multa")[0].text == SHOP[5]
    downloaded.set()
    assert reranking.wait_until_loaded()
    assert scorer.loads == 1


def test_a_model_that_cannot_be_had_is_tried_again_later_and_search_goes_on(shop, scorer, clock):
    scorer.while_loading = lambda: 1 / 0
    for _ in range(2):
        first = retrieve(shop, "multa")[0]
        assert (first.text, first.relevance, scorer.loads) == (SHOP[5], None, 1)
    scorer.while_loading, clock.ahead = lambda: None, reranker_module.RETRY_SECONDS + 1
    assert retrieve(shop, "multa")[0].text == PARKING


def test_switched_off_it_is_never_loaded(shop, scorer, settings):
    settings.RERANK_SECONDS = 0
    assert {chunk.relevance for chunk in retrieve(shop, "multa")} == {None}
    assert scorer.loads == 0


def test_an_outside_server_is_asked_only_for_a_named_model(business, embeddings, settings):
    store(business, SHOP)
    retrieve(business, "multa")
    assert {request.path for request in embeddings.requests} == {"/v1/embeddings"}
    settings.RERANK_MODEL = "theirs"
    embeddings.answer = Response(
        {"results": [{"index": 1, "relevance_score": 0.7}, {"index": 9, "relevance_score": 1}]}
    )
    assert reranking.score("multa", SHOP, 5) == {1: 0.7}
    assert (embeddings.requests[-1].path, embeddings.requests[-1].json["model"]) == ("/v1/rerank", "theirs")


@pytest.mark.parametrize("body", ["<html>", {}, {"results": [{"index": 0, "relevance_score": -4.2}]}])
def test_an_answer_that_holds_no_probabilities_is_refused(embeddings, body):
    embeddings.answer = Response(body)
    with pytest.raises(ProviderFailure, match="malformed"):
        reranking.score("multa", SHOP, 5)


@pytest.mark.parametrize(
    ("change", "seconds", "status"),
    [
        ({}, "9", 200),
        ({"query": 1}, "9", 400),
        ({"documents": None}, "9", 400),
        ({}, "nan", 400),
        ({"model": "x"}, "9", 404),
    ],
)
def test_the_server_checks_what_it_is_asked(scorer, change, seconds, status):
    body = {"model": reranking.model_name(), "query": "vaga?", "documents": [PARKING]} | change
    assert embeddings_client.client().post("rerank", json=body, headers={TIME_BUDGET: seconds}).status_code == status
