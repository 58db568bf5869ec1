import pytest

from salesagent.providers import embeddings as client
from salesagent.providers.contracts import ProviderFailure
from salesagent.providers.embeddings import embed_passages, embed_queries
from tests.standins.embeddings import Embeddings, vector
from tests.standins.server import HangUp, Response


def rows(*vectors, indexes=(0, 1)):
    return Response({"data": [{"index": i, "embedding": v} for i, v in zip(indexes, vectors, strict=False)]})


def test_the_key_and_model_are_sent_and_personal_numbers_are_not(embeddings, settings):
    settings.EMBEDDINGS_API_KEY, settings.EMBEDDINGS_MODEL = "key", "small"
    embed_queries(["meu cartão é 4111 1111 1111 1111"])
    [request] = embeddings.requests
    assert (request.path, request.json["model"]) == ("/v1/embeddings", "small")
    assert request.headers["Authorization"] == "Bearer key"
    assert b"4111 1111" not in request.body


def test_many_texts_go_in_several_requests_and_keep_their_order(embeddings):
    texts = [f"texto {number}" for number in range(70)]
    assert embed_passages(texts) == [vector(text) for text in texts]
    assert [request.headers["Priority"] for request in embeddings.requests] == ["u=7"] * 3


def test_rows_are_ordered_by_their_index(embeddings):
    embeddings.answer = rows([2], [1], indexes=(1, 0))
    assert embed_passages(["a", "b"]) == [[1], [2]]


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        (Response(status=401), "misconfigured"),
        (Response(status=404), "misconfigured"),
        (Response(status=429), "unavailable"),
        (Response(status=503), "unavailable"),
        (Response("<html>"), "unusable"),
        (Response({"error": {"message": "an error under status 200"}}), "unusable"),
        (rows([1]), "unusable"),
        (rows([1], [1], indexes=(0, 0)), "unusable"),
        (rows([1], [1, 2]), "unusable"),
        (rows([1], [0]), "unusable"),
        (rows([], []), "unusable"),
        (rows([1], [float("nan")]), "unusable"),
    ],
)
def test_a_bad_answer_is_a_failure_for_passages_and_keyword_search_for_queries(embeddings, answer, kind):
    embeddings.answer = answer
    with pytest.raises(ProviderFailure) as failure:
        embed_passages(["a", "b"])
    assert failure.value.kind == kind
    assert embed_queries(["a", "b"]) is None


def test_only_one_turn_waits_for_a_server_that_hangs(settings, monkeypatch):
    class Hanging(Embeddings):
        def respond(self, request):
            self.stopping.wait()
            raise HangUp

    monkeypatch.setattr(client, "QUERY_SECONDS", 0.05)
    with Hanging() as server:
        settings.EMBEDDINGS_BASE_URL = server.base_url
        assert [embed_queries(["oi"]) for _ in range(3)] == [None] * 3
        assert len(server.requests) <= 1
