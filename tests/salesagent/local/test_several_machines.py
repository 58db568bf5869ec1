import threading

import httpx
import pytest
from django.core.management import CommandError, call_command

from salesagent.local import preparation
from salesagent.local.embedder import EmbeddingsServer
from salesagent.local.reranker import Reranker
from salesagent.providers.contracts import ProviderFailure
from salesagent.providers.embeddings import embed_passages, model_name


@pytest.fixture
def shared_model(settings):
    reranker = Reranker("none", lambda: None)
    with EmbeddingsServer(
        ("127.0.0.1", 0), model_name(), lambda text: [len(text), 1.0], reranker, key="ours"
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        settings.EMBEDDINGS_BASE_URL = f"http://127.0.0.1:{server.server_address[1]}/v1"
        yield
        server.shutdown()


def test_another_machine_uses_the_embeddings_model_with_its_key(shared_model, settings):
    with pytest.raises(ProviderFailure, match="refused the key"):
        embed_passages(["olá"])
    settings.EMBEDDINGS_API_KEY = "ours"
    assert embed_passages(["olá", "oi"]) == [[3, 1], [2, 1]]
    nested = httpx.post(
        f"{settings.EMBEDDINGS_BASE_URL}/embeddings", content="[" * 100_000, headers={"Authorization": "Bearer ours"}
    )
    assert nested.status_code == 400


def test_the_embeddings_model_is_not_opened_to_a_network_without_a_key():
    with pytest.raises(CommandError, match="EMBEDDINGS_API_KEY"):
        call_command("serve_embeddings", host="127.0.0.2")


def test_one_machine_at_a_time_sets_the_database_up(db):
    def is_free():
        with preparation.connect() as other:
            return other.execute("SELECT pg_try_advisory_xact_lock(hashtext('salesagent setup'))").fetchone()[0]

    with preparation.setting_up():
        assert not is_free()
    assert is_free()
