"""Asking the embeddings server's re-ranker, by the `rerank` protocol that Cohere, Jina and vLLM share."""

from collections.abc import Sequence

import httpx
from django.conf import settings
from pydantic import BaseModel, Field, ValidationError

from salesagent.db import release_connection
from salesagent.local.embedder import TIME_BUDGET
from salesagent.local.servers import LOCAL_RERANKER
from salesagent.masking import mask
from salesagent.providers import embeddings
from salesagent.providers.contracts import ProviderFailure

# The server finishes the passage that it is on.
_GRACE_SECONDS = 1.0
_DOWNLOAD_SECONDS = 600.0


class _Result(BaseModel):
    index: int = 0  # Some servers leave out a zero.
    relevance_score: float = Field(ge=0, le=1)


class _Answer(BaseModel):
    results: list[_Result]


def model_name() -> str:
    return settings.RERANK_MODEL or LOCAL_RERANKER


def is_on() -> bool:
    """Most outside embeddings servers have no re-ranker, so one is asked only for a model that was named."""
    return bool(settings.RERANK_SECONDS and (settings.RERANK_MODEL or not settings.EMBEDDINGS_BASE_URL))


def score(question: str, passages: Sequence[str], seconds: float) -> dict[int, float]:
    """The probability that each passage answers, by index. A busy server leaves some out. Raises ProviderFailure."""
    release_connection()
    body = {"model": model_name(), "query": mask(question), "documents": [mask(passage) for passage in passages]}
    try:
        response = embeddings.client().post(
            "rerank", json=body, headers={TIME_BUDGET: str(seconds)}, timeout=seconds + _GRACE_SECONDS
        )
    except httpx.HTTPError as error:
        raise ProviderFailure("unavailable", "The re-ranker did not answer.") from error
    if not response.is_success:
        raise ProviderFailure("unavailable", f"The re-ranker answered with status {response.status_code}.")
    try:
        results = _Answer.model_validate_json(response.content).results
    except ValidationError:
        raise ProviderFailure("unusable", "The re-ranker's answer was malformed.") from None
    return {result.index: result.relevance_score for result in results if 0 <= result.index < len(passages)}


def wait_until_loaded() -> bool:
    """For a command that would rather wait for the first download than go without. Raises ProviderFailure."""
    return bool(score("test", ["test"], _DOWNLOAD_SECONDS))
