"""One client for the local embeddings process and for any OpenAI-compatible endpoint."""

import logging
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import httpx
from django.conf import settings
from django.utils.translation import gettext_noop
from pydantic import BaseModel, FiniteFloat, ValidationError

from salesagent.db import release_connection
from salesagent.local.embedder import BACKGROUND
from salesagent.local.servers import LOCAL_MODEL
from salesagent.masking import mask
from salesagent.providers.contracts import ProviderFailure, Vector

log = logging.getLogger(__name__)

QUERY_SECONDS = 5.0
PASSAGE_SECONDS = 60.0
PAUSE_SECONDS = 20.0
_TEXTS_PER_REQUEST = 32

_paused_until = 0.0


class _Row(BaseModel):
    index: int = 0  # Some servers leave out a zero.
    embedding: list[FiniteFloat]


class _Answer(BaseModel):
    data: list[_Row]


def model_name() -> str:
    """The name stored with every vector, so that vectors of different models are never compared."""
    return settings.EMBEDDINGS_MODEL or LOCAL_MODEL


def embed_queries(texts: Sequence[str]) -> list[Vector] | None:
    """Vectors that someone is waiting for, or None when there are none to be had in time."""
    global _paused_until
    started = time.monotonic()
    if started < _paused_until:
        return None
    try:
        return _embed(texts, QUERY_SECONDS, {})
    except ProviderFailure as failure:
        log.warning("Searching by keywords alone. %s", failure)
        # A quick failure costs a turn nothing. After a slow one, the next turns do not wait to meet the same.
        if time.monotonic() - started > QUERY_SECONDS / 2:
            _paused_until = time.monotonic() + PAUSE_SECONDS
        return None


def embed_passages(texts: Sequence[str]) -> list[Vector]:
    """Vectors for a small background batch. Raises ProviderFailure."""
    return _embed(texts, PASSAGE_SECONDS, {"Priority": BACKGROUND})


def _embed(texts: Sequence[str], seconds: float, headers: dict[str, str]) -> list[Vector]:
    release_connection()
    # Endpoints refuse a whole batch for one empty text.
    inputs = [mask(text).strip() or "." for text in texts]
    vectors: list[Vector] = []
    for start in range(0, len(inputs), _TEXTS_PER_REQUEST):
        vectors += _request(inputs[start : start + _TEXTS_PER_REQUEST], seconds, headers)
    if len({len(vector) for vector in vectors}) > 1 or not all(any(vector) for vector in vectors):
        raise _malformed()
    return vectors


def _request(inputs: list[str], seconds: float, headers: dict[str, str]) -> list[Vector]:
    body = {"model": model_name(), "input": inputs, "encoding_format": "float"}
    try:
        response = client().post("embeddings", json=body, headers=headers, timeout=seconds)
    except httpx.HTTPError as error:
        raise ProviderFailure("unavailable", gettext_noop("The embeddings server did not answer.")) from error
    if response.status_code in (401, 402, 403):
        raise ProviderFailure("misconfigured", gettext_noop("The embeddings server refused the key or wants credit."))
    if response.is_server_error or response.status_code in (408, 429):
        raise ProviderFailure("unavailable", gettext_noop("The embeddings server is busy or out of order."))
    if not response.is_success:
        raise ProviderFailure(
            "misconfigured", gettext_noop("The embeddings server refused the request. Check its address and model.")
        )
    try:
        rows = sorted(_Answer.model_validate_json(response.content).data, key=lambda row: row.index)
    except ValidationError:
        raise _malformed() from None
    if [row.index for row in rows] != list(range(len(inputs))):
        raise _malformed()
    return [row.embedding for row in rows]


def _malformed() -> ProviderFailure:
    return ProviderFailure("unusable", gettext_noop("The embeddings server's answer was malformed."))


def client() -> httpx.Client:
    return _client(settings.EMBEDDINGS_BASE_URL, settings.EMBEDDINGS_API_KEY, settings.EMBEDDINGS_SOCKET)


@cache
def _client(base_url: str, key: str, socket: Path) -> httpx.Client:
    if not base_url:
        return httpx.Client(base_url="http://localhost/v1", transport=httpx.HTTPTransport(uds=str(socket)))
    return httpx.Client(base_url=base_url, headers={"Authorization": f"Bearer {key}"} if key else {})
