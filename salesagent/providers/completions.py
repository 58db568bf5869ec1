"""One request to an OpenAI-compatible server through ChatOpenAI. Importing this takes a second or more."""

import os
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import langsmith
import openai
from langchain_openai import ChatOpenAI
from pydantic import SecretStr, ValidationError

from salesagent.providers import failures
from salesagent.providers.contracts import ProviderFailure
from salesagent.providers.deadline import within
from salesagent.providers.failures import Passing
from salesagent.providers.usage import Usage, usage_of

langsmith.configure(enabled=False)  # A stray LANGSMITH_TRACING would upload every prompt.


@dataclass(frozen=True)
class Completion:
    text: str
    finish_reason: str
    refused: bool
    usage: Usage


@lru_cache(maxsize=256)
def client_for(base_url: str, api_key: str, model: str, process: int) -> ChatOpenAI:
    return ChatOpenAI(
        base_url=base_url,
        api_key=SecretStr(api_key or "unused"),  # an empty key would be replaced by OPENAI_API_KEY
        model=model,
        max_retries=0,
        timeout=openai.Timeout(None, connect=5),  # `within` sets the real limit
        use_responses_api=False,
        disable_streaming=True,
    )


def complete(
    base_url: str, api_key: str, model: str, messages: list[dict[str, Any]], options: dict[str, Any], seconds: float
) -> Completion:
    """Raises ProviderFailure.

    All options travel in `extra_body`. Given `response_format` itself, the SDK would parse the answer and raise
    on a bad one, losing its text and its cost.
    """
    try:
        client = client_for(base_url, api_key, model, os.getpid())
        message = within(seconds, client.ainvoke(messages, extra_body=options))
    except Exception as error:
        pictures = any(message["role"] == "user" and isinstance(message["content"], list) for message in messages)
        raise _failure(error, pictures) from None  # the cause can quote the key or the prompt
    usage = usage_of(message.response_metadata.get("token_usage"))
    finish_reason = str(message.response_metadata.get("finish_reason"))
    return Completion(str(message.text), finish_reason, bool(message.additional_kwargs.get("refusal")), usage)


def _failure(error: Exception, pictures: bool) -> ProviderFailure:
    match error:
        case TimeoutError():  # not tried again, since the lead has waited long enough
            return ProviderFailure("unavailable", failures.TOO_SLOW)
        case openai.APIConnectionError():
            return Passing("unavailable", failures.UNREACHABLE)
        case openai.APIStatusError():
            wait = error.response.headers.get("retry-after", "")
            return failures.for_status(error.status_code, str(error.body), wait, pictures=pictures)
        case UnicodeEncodeError() | ValidationError(title="ChatOpenAI"):
            return ProviderFailure("misconfigured", failures.BAD_SETTINGS)
        case ValueError(args=[dict() as body]):  # a 200 whose body is an error
            code = str(body.get("code"))
            status = int(code) if code.isdecimal() and len(code) == 3 else 502
            return failures.for_status(status, str(body), pictures=pictures)
    # A body that is no completion fails inside LangChain, with whichever error its shape happens to cause.
    return Passing("unusable", failures.MALFORMED)
