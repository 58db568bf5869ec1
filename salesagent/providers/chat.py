"""The language model: OpenRouter by default, or any OpenAI-compatible server."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from django.conf import settings
from pydantic import BaseModel

from salesagent.db import release_connection
from salesagent.masking import mask
from salesagent.providers import answers, defaults, dialects, failures, schemas
from salesagent.providers.contracts import Call, ChatModel, Parsed, Picture, Prompt, ProviderFailure
from salesagent.providers.defaults import OPENROUTER_URL
from salesagent.providers.failures import Passing
from salesagent.providers.usage import usage_of
from salesagent.text import storable

if TYPE_CHECKING:
    from salesagent.providers.completions import Completion


REASONING_TOKENS = 1000  # added to every limit, since reasoning counts against it and not every model can do without
LONG_ANSWER = 2500  # tokens, more than any call of a turn asks for. A call gets the time of one more for each so many
MORE_ROOM = 4  # after a cut-off answer
LONGEST_RECORDED_PREFIX = 4000
RECORDED_START = 500


class _Sum(BaseModel):
    total: int


def is_configured(api_key: str = "") -> bool:
    return bool(api_key or settings.LLM_API_KEY or settings.LLM_BASE_URL.rstrip("/") not in ("", OPENROUTER_URL))


def model_name(own: str = "") -> str:
    return own or settings.LLM_MODEL or defaults.CHAT_MODEL


def seconds_for(calls: int) -> float:
    return calls * settings.LLM_TIMEOUT_SECONDS


def chat_model(*, api_key: str = "", model: str = "", seconds: float | None = None) -> ChatModel | None:
    """A model whose calls all end within `seconds`: by default, one call and a retry.

    The key and the name are a business's own.
    """
    if not is_configured(api_key):
        return None
    base_url = settings.LLM_BASE_URL.rstrip("/") or OPENROUTER_URL
    key = (api_key or settings.LLM_API_KEY).strip()
    return CompatibleModel(base_url, key, model_name(model), seconds_for(2) if seconds is None else seconds)


def try_out(model: ChatModel, purpose: str) -> Call:
    """One short request, made as a turn's are. Raises ProviderFailure."""
    model.extract([("user", "What is two plus two?")], _Sum, purpose=purpose, max_tokens=50)
    return model.calls[-1]


def load_client() -> None:
    """Load the client's code ahead of the first call. Nothing is sent."""
    from salesagent.providers import completions

    completions.client_for(OPENROUTER_URL, "", defaults.CHAT_MODEL, process=0)


class CompatibleModel:
    def __init__(self, base_url: str, api_key: str, model: str, seconds: float) -> None:
        from salesagent.providers import completions  # slow, so not at start-up and not on the clock

        self._completions = completions
        self._base_url, self._api_key, self.model = base_url, api_key, model
        self._deadline = time.monotonic() + seconds
        self.calls: list[Call] = []

    def has_time_for(self, calls: int) -> bool:
        slowest = max((call.milliseconds for call in self.calls), default=0) / 1000
        return time.monotonic() + calls * slowest < self._deadline

    def extract(
        self,
        prompt: Prompt,
        parsed_as: type[Parsed],
        *,
        purpose: str,
        max_tokens: int,
        pictures: Sequence[Picture] = (),
    ) -> Parsed:
        schema = schemas.schema_of(parsed_as)
        read = partial(answers.parse, parsed_as=parsed_as)
        masked: Prompt = [(role, mask(storable(text))) for role, text in prompt]
        dialect = dialects.learned.get((self._base_url, self.model), dialects.Dialect())
        room, limit = max_tokens + REASONING_TOKENS, seconds_for(1 + max_tokens // LONG_ANSWER)

        def attempt() -> Parsed:
            nonlocal dialect, room
            sent = dialects.with_schema(masked, schema) if dialect.needs_schema_in_prompt else masked
            try:
                result = self._call(sent, [*pictures], dialect.options(room, schema, purpose), purpose, read, limit)
            except failures.Rejected as rejected:
                if simpler := dialect.after_refusal(rejected.status, rejected.detail):
                    dialect = simpler
                    return attempt()
                if pictures:  # if they are not the cause, asking without them will show what is
                    raise ProviderFailure("blind", failures.BLIND) from None
                raise
            except Passing as failure:
                room *= MORE_ROOM if str(failure) == failures.CUT_OFF else 1
                if str(failure) == failures.MALFORMED:
                    dialect = replace(dialect, ignores_schema=True)
                raise
            if not pictures:  # with them, fewer providers may be left to take a parameter
                dialects.learned[self._base_url, self.model] = dialect
            return result

        release_connection()
        return failures.persist(attempt, self._deadline)

    def _call(
        self,
        prompt: Prompt,
        pictures: list[Picture],
        options: dict[str, Any],
        purpose: str,
        read: Callable[[str], Parsed | None],
        limit: float,
    ) -> Parsed:
        started = time.monotonic()
        if (seconds := min(self._deadline - started, limit)) <= 0:
            raise ProviderFailure("unavailable", failures.TOO_SLOW)
        messages = dialects.messages_of(prompt, pictures)
        if defaults.is_openrouter(self._base_url):
            dialects.adapt_to_openrouter(self.model, messages, options)
        usage, error = usage_of(None), ""
        try:
            completion = self._completions.complete(
                self._base_url, self._api_key, self.model, messages, options, seconds
            )
            usage = completion.usage
            if (result := read(_usable_text(completion))) is None:
                raise Passing("unusable", failures.MALFORMED, wait=0)
            return result
        except ProviderFailure as failure:
            error = str(failure)
            raise
        finally:
            milliseconds = round((time.monotonic() - started) * 1000)
            call = Call(purpose, self.model, _recorded(prompt), milliseconds, error=error, **usage.model_dump())
            self.calls.append(call)


def _recorded(prompt: Prompt) -> Prompt:
    """A long system message is the same in every call, so a trace keeps its start, and a digest to tell it by."""
    (role, text), *rest = prompt
    if role != "system" or len(text) <= LONGEST_RECORDED_PREFIX:
        return prompt
    digest = sha256(text.encode()).hexdigest()[:12]
    return [(role, f"{text[:RECORDED_START]}\n[… +{len(text) - RECORDED_START}, sha256:{digest}]"), *rest]


def _usable_text(completion: "Completion") -> str:
    if completion.refused or completion.finish_reason == "content_filter":
        raise ProviderFailure("refused", failures.MODERATED)
    if completion.finish_reason == "error":
        raise Passing("unavailable", failures.OVERLOADED)
    if completion.finish_reason == "length":
        raise Passing("unusable", failures.CUT_OFF, wait=0)
    if not (text := storable(completion.text).strip()):
        raise Passing("unusable", failures.EMPTY, wait=0)
    return text
