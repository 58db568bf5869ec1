"""One request to an OpenAI-compatible server through ChatOpenAI. Importing this takes a second or more."""

import os
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any

import langsmith
import openai
from langchain_openai import ChatOpenAI
from pydantic import BaseModel, Field, SecretStr, ValidationError

from salesagent.providers import failures
from salesagent.providers.contracts import Prompt, ProviderFailure
from salesagent.providers.deadline import within
from salesagent.providers.failures import Passing

langsmith.configure(enabled=False)  # A stray LANGSMITH_TRACING would upload every prompt.

_MOST_TOKENS = 10**8


class Usage(BaseModel):
    prompt_tokens: int = Field(0, ge=0, le=_MOST_TOKENS)
    completion_tokens: int = Field(0, ge=0, le=_MOST_TOKENS)
    cost: Decimal | None = Field(None, ge=0, le=1000)


@dataclass(frozen=True)
class Completion:
    text: str
    finish_reason: str
    refused: bool
    usage: Usage


class Rejected(ProviderFailure):
    """A request that the server would not take. `detail` may name a field that it lacks."""

    def __init__(self, failure: ProviderFailure, detail: str) -> None:
        super().__init__(failure.kind, str(failure))
        self.detail = detail.lower()


@lru_cache(maxsize=256)
def client_for(base_url: str, api_key: str, model: str, process: int) -> ChatOpenAI:
    return ChatOpenAI(
        base_url=base_url,
        api_key=SecretStr(api_key or "unused"),  # an empty key would be replaced by OPENAI_API_KEY
        model=model,
        max_retries=0,
        timeout=openai.Timeout(600, connect=5),  # `within` sets the real limit
        use_responses_api=False,
        disable_streaming=True,
    )


def complete(
    base_url: str, api_key: str, model: str, prompt: Prompt, body: dict[str, Any], seconds: float
) -> Completion:
    """Raises ProviderFailure.

    All options travel in `extra_body`. Given `response_format` itself, the SDK would parse the answer and raise
    on a bad one, losing its text and its cost.
    """
    try:
        client = client_for(base_url, api_key, model, os.getpid())
        message = within(seconds, client.ainvoke(list(prompt), extra_body=body))
    except Exception as error:
        raise _failure(error) from None  # the cause can quote the key or the prompt
    try:
        usage = Usage.model_validate(message.response_metadata.get("token_usage"))
    except ValidationError:
        usage = Usage()
    finish_reason = str(message.response_metadata.get("finish_reason"))
    return Completion(str(message.text), finish_reason, bool(message.additional_kwargs.get("refusal")), usage)


def _failure(error: Exception) -> ProviderFailure:
    match error:
        case TimeoutError() | openai.APITimeoutError():
            return Passing("unavailable", failures.TOO_SLOW)
        case openai.APIConnectionError():
            return Passing("unavailable", failures.UNREACHABLE)
        case openai.APIStatusError():
            return _for_status(error.status_code, str(error.body), error.response.headers.get("retry-after", ""))
        case UnicodeEncodeError() | ValidationError(title="ChatOpenAI"):
            return ProviderFailure("misconfigured", failures.BAD_SETTINGS)
        case ValueError(args=[dict() as body]):  # a 200 whose body is an error
            code = str(body.get("code"))
            return _for_status(int(code) if code.isdecimal() and len(code) == 3 else 502, str(body))
    # A body that is no completion fails inside LangChain, with whichever error its shape happens to cause.
    return Passing("unusable", failures.MALFORMED)


def _for_status(status: int, detail: str, retry_after: str = "") -> ProviderFailure:
    failure = failures.for_status(status, detail, retry_after)
    return Rejected(failure, detail) if status in (400, 404, 422) else failure
