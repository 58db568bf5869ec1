import os
import threading
from importlib.util import find_spec

import numpy
import pytest

from salesagent.local import servers
from salesagent.local.embedder import Scheduler
from salesagent.local.servers import Embeddings
from salesagent.local.sharing import using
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


def test_without_the_package_search_goes_by_keywords(home, local, monkeypatch, capsys):
    monkeypatch.setattr(servers, "find_spec", lambda name: None)
    with using(home, [local]) as to_keep_running:
        assert to_keep_running == []
        assert embed_queries(["oi"]) is None
    assert "keywords alone" in capsys.readouterr().err


def test_after_a_failed_download_search_goes_by_keywords(home, local, monkeypatch, tmp_path, capsys):
    class Hub(StandIn):
        def respond(self, request):
            return Response(status=404)

    with Hub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("HF_HOME", str(tmp_path))
        with using(home, [local]):
            assert embed_queries(["oi"]) is None
    assert "keywords alone" in capsys.readouterr().err


@pytest.mark.skipif(not find_spec("embed_anything"), reason="embed-anything has no build for this machine")
def test_the_real_model_matches_meaning_across_words_and_languages(home, local, settings):
    with using(home, [local]):
        if not local.is_ready() and not os.environ.get("REQUIRE_MODEL"):
            pytest.skip("the model could not be downloaded")
        passages = numpy.array(embed_passages(["O preço é R$ 200 por mês.", "Abrimos de segunda a sexta, às 8h.", ""]))
        queries = numpy.array(embed_queries(["quanto custa?", "What are your opening hours?"]))
        assert passages.shape == (3, 384)
        assert list((queries @ passages[:2].T).argmax(axis=1)) == [0, 1]

        settings.EMBEDDINGS_MODEL = "another-model"
        with pytest.raises(ProviderFailure):
            embed_passages(["Vectors must never be stored under another model's name."])
