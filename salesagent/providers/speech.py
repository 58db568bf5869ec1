"""Voice notes into text, through an OpenAI-compatible transcription endpoint."""

import time
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import httpx
from django.conf import settings
from django.utils.translation import gettext_noop

from salesagent.db import release_connection
from salesagent.providers import defaults, failures
from salesagent.providers.contracts import ProviderFailure
from salesagent.providers.deadline import within
from salesagent.providers.defaults import OPENROUTER_URL
from salesagent.providers.failures import Passing
from salesagent.providers.usage import usage_of
from salesagent.text import storable

SECONDS = 45.0
_NOT_SET_UP = gettext_noop("No transcription service is set up.")
# Servers tell the format from the file's name. Voice notes are Ogg.
_EXTENSIONS = {"mpeg": "mp3", "mp4": "m4a", "x-m4a": "m4a", "aac": "aac", "amr": "amr", "wav": "wav", "webm": "webm"}


@dataclass(frozen=True)
class Transcription:
    """`text` is empty when no words could be made out. The cost is in US dollars, and None when unknown."""

    text: str
    cost: Decimal | None


def is_configured() -> bool:
    return bool(settings.SPEECH_API_KEY or settings.SPEECH_BASE_URL.rstrip("/") not in ("", OPENROUTER_URL))


def transcribe(content: bytes, mime_type: str, language: str) -> Transcription:
    """The words in a recording. `language` is a tag such as pt-BR, or empty. Raises ProviderFailure."""
    if not is_configured():
        raise ProviderFailure("misconfigured", _NOT_SET_UP)
    base_url = settings.SPEECH_BASE_URL.rstrip("/") or OPENROUTER_URL
    openrouter = defaults.is_openrouter(base_url)
    model = settings.SPEECH_MODEL or (defaults.SPEECH_MODEL if openrouter else defaults.SPEECH_MODEL.partition("/")[2])
    # OpenRouter has one field for all its models. At OpenAI, this family takes a list.
    language_field = "languages[]" if model.startswith("gpt-transcribe") else "language"
    extension = _EXTENSIONS.get(mime_type.partition(";")[0].strip().lower().removeprefix("audio/"), "ogg")
    request = {
        "url": f"{base_url}/audio/transcriptions",
        "headers": {"Authorization": f"Bearer {settings.SPEECH_API_KEY}"} if settings.SPEECH_API_KEY else {},
        "data": {"model": model} | ({language_field: language[:2].lower()} if language else {}),
        "files": {"file": (f"audio.{extension}", content)},
    }
    release_connection()
    deadline = time.monotonic() + SECONDS
    return failures.persist(lambda: _attempt(request, deadline - time.monotonic()), deadline)


def _attempt(request: dict[str, Any], seconds: float) -> Transcription:
    try:
        response = within(seconds, _post(request))
    except TimeoutError:
        raise ProviderFailure("unavailable", failures.TOO_SLOW) from None
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.LocalProtocolError, UnicodeError):
        raise ProviderFailure("misconfigured", failures.BAD_SETTINGS) from None
    except httpx.HTTPError:
        raise Passing("unavailable", failures.UNREACHABLE) from None
    if not response.is_success:
        raise failures.for_status(response.status_code, response.text, response.headers.get("retry-after", ""))
    try:
        body = response.json()
        return Transcription(storable(body["text"]).strip(), usage_of(body.get("usage")).cost)
    except (ValueError, KeyError, TypeError):
        raise Passing("unusable", failures.MALFORMED) from None


async def _post(request: dict[str, Any]) -> httpx.Response:
    async with httpx.AsyncClient(timeout=httpx.Timeout(None, connect=5)) as client:  # `within` sets the limit
        return await client.post(**request)
