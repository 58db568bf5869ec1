import json
import os
import threading
from pathlib import Path

import numpy
import pytest

from salesagent.local.embedder import Scheduler
from salesagent.local.servers import Embeddings
from salesagent.local.sharing import using
from salesagent.providers import reranking
from salesagent.providers.contracts import ProviderFailure
from salesagent.providers.embeddings import embed_passages, embed_queries
from tests.standins.server import Response, StandIn


@pytest.fixture
def local(home, settings):
    settings.EMBEDDINGS_BASE_URL = ""
    settings.EMBEDDINGS_SOCKET = Embeddings(home).socket_path
    return Embeddings(home)


def test_a_query_overtakes_the_passages_that_wait():
    order, busy, queued = [], threading.Event(), threading.Event()

    def embed(text):
        busy.set()
        queued.wait()
        order.append(text)
        return [1.0]

    scheduler = Scheduler(embed)
    passages = [scheduler.submit(text, background=True) for text in ("one", "two", "three")]
    busy.wait()
    scheduler.submit("query", background=False)
    queued.set()
    passages[-1].result()
    assert order == ["one", "query", "two", "three"]


def test_one_text_that_crashes_the_model_does_not_stop_the_next():
    scheduler = Scheduler(lambda text: [float(text)])
    with pytest.raises(RuntimeError, match=r"^ValueError$"):
        scheduler.submit("private words", background=False).result()
    assert scheduler.submit("2", background=False).result() == [2.0]


def test_after_a_failed_download_search_goes_by_keywords(home, local, monkeypatch, tmp_path, capsys):
    class Hub(StandIn):
        def respond(self, request):
            return Response(status=404)

    with Hub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("HF_HOME", str(tmp_path))
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
        with using(home, [local]):
            assert embed_queries(["oi"]) is None
    assert "keywords alone" in capsys.readouterr().err


@pytest.fixture(scope="module")
def real_models(home):
    with using(home, [server := Embeddings(home)]):
        if not server.is_ready() and not os.environ.get("REQUIRE_MODEL"):
            pytest.skip("the model could not be downloaded")
        yield


def test_the_real_model_matches_meaning_across_words_and_languages(real_models, local, settings):
    passages = numpy.array(embed_passages(["O preço é R$ 200 por mês.", "Abrimos de segunda a sexta, às 8h.", ""]))
    queries = numpy.array(embed_queries(["quanto custa?", "What are your opening hours?"]))
    assert passages.shape == (3, 384)
    assert list((queries @ passages[:2].T).argmax(axis=1)) == [0, 1]

    settings.EMBEDDINGS_MODEL = "another-model"
    with pytest.raises(ProviderFailure):
        embed_passages(["Vectors must never be stored under another model's name."])


def test_vectors_stored_by_version_0_1_still_match(real_models, local):
    stored = json.loads(Path(__file__).with_name("stored_vectors.json").read_text())
    cosines = (numpy.array(embed_passages(list(stored))) * list(stored.values())).sum(axis=1)
    assert cosines == pytest.approx(1, abs=0.005)


def test_the_real_reranker_tells_an_answer_from_a_passage_with_the_same_words(real_models, local):
    passages = ["Aceitamos pedidos de entrega pelo site.", "A entrega leva três dias úteis.", "preço " * 900]
    scores = reranking.score("Quanto tempo demora a entrega?", passages, 600)
    assert scores[1] > 0.5 > max(scores[0], scores[2])
