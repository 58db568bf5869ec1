"""One client for the local embeddings process and for any OpenAI-compatible endpoint."""

from collections.abc import Sequence

import httpx
from django.conf import settings

from salesagent.db import release_connection
from salesagent.providers.contracts import ProviderFailure, Vector

LOCAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def model_name() -> str:
    """The name stored with every vector, so that vectors of different models are never compared."""
    return settings.EMBEDDINGS_MODEL or LOCAL_MODEL


def embed_queries(texts: Sequence[str]) -> list[Vector] | None:
    """Vectors that someone is waiting for, or None when there are none to be had in time."""
    try:
        return _embed(texts, timeout=5)
    except ProviderFailure:
        return None


def embed_passages(texts: Sequence[str]) -> list[Vector]:
    """Vectors for a small background batch. Raises ProviderFailure."""
    return _embed(texts, timeout=60)


def _embed(texts: Sequence[str], timeout: float) -> list[Vector]:
    release_connection()
    try:
        body = {"model": model_name(), "input": list(texts)}
        response = httpx.post(f"{settings.EMBEDDINGS_BASE_URL}/embeddings", json=body, timeout=timeout)
        return [row["embedding"] for row in response.raise_for_status().json()["data"]]
    except httpx.HTTPError as error:
        raise ProviderFailure("unavailable", "The embeddings server did not answer.") from error
