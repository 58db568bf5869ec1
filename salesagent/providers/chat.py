"""The language model: OpenRouter by default, or any OpenAI-compatible server."""

import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal, TypeVar
from urllib.parse import urlsplit

from django.conf import settings

from salesagent.db import release_connection
from salesagent.masking import mask
from salesagent.providers import failures, schemas
from salesagent.providers.contracts import Call, ChatModel, Parsed, Prompt, ProviderFailure
from salesagent.providers.failures import Passing
from salesagent.text import storable

if TYPE_CHECKING:
    from salesagent.providers.completions import Completion

Result = TypeVar("Result")

OPENROUTER_URL = "https://openrouter.ai/api/v1"
DEFAULT_MODEL = "openai/gpt-4.1-mini"
MORE_ROOM = 4  # after a cut-off answer; a model that reasons spends most of its tokens unseen

_NO_SCHEMAS = re.compile(r"response.format|json.schema|json.object|structured.output|no endpoints found that")
_THOUGHTS = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Dialect:
    """How a server wants to be asked. Without `json_schema`, the schema goes in the prompt."""

    limit: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    format: Literal["json_schema", "json_object", ""] = "json_schema"

    def after_refusal(self, detail: str, structured: bool) -> "Dialect | None":
        if self.limit == "max_tokens" and "max_completion_tokens" in detail:
            return replace(self, limit="max_completion_tokens")
        if structured and self.format and _NO_SCHEMAS.search(detail):
            return replace(self, format="json_object" if self.format == "json_schema" else "")
        return None


dialects: dict[tuple[str, str], Dialect] = {}  # what has worked, by address and model


def is_configured(api_key: str = "") -> bool:
    return bool(api_key or settings.LLM_API_KEY or settings.LLM_BASE_URL.rstrip("/") not in ("", OPENROUTER_URL))


def chat_model(*, api_key: str = "", model: str = "", seconds: float) -> ChatModel | None:
    """A model whose calls, retries included, all end within `seconds`. The key and name are a business's own."""
    if not is_configured(api_key):
        return None
    base_url = settings.LLM_BASE_URL.rstrip("/") or OPENROUTER_URL
    key = (api_key or settings.LLM_API_KEY).strip()
    return CompatibleModel(base_url, key, model or settings.LLM_MODEL or DEFAULT_MODEL, seconds)


def load_client() -> None:
    """Load the client's code ahead of the first call. Nothing is sent."""
    from salesagent.providers import completions

    completions.client_for(OPENROUTER_URL, "", DEFAULT_MODEL, process=0)


class CompatibleModel:
    def __init__(self, base_url: str, api_key: str, model: str, seconds: float) -> None:
        from salesagent.providers import completions  # slow, so not at start-up and not on the clock

        self._completions = completions
        self._base_url, self._api_key, self.model = base_url, api_key, model
        self._deadline = time.monotonic() + seconds
        self.calls: list[Call] = []

    def write(self, prompt: Prompt, *, purpose: str, max_tokens: int) -> str:
        return self._ask(prompt, purpose, max_tokens, None, lambda text: text)

    def extract(self, prompt: Prompt, parsed_as: type[Parsed], *, purpose: str, max_tokens: int) -> Parsed:
        return self._ask(
            prompt, purpose, max_tokens, schemas.schema_of(parsed_as), lambda text: schemas.read(text, parsed_as)
        )

    def _ask(
        self,
        prompt: Prompt,
        purpose: str,
        max_tokens: int,
        schema: dict[str, Any] | None,
        read: Callable[[str], Result | None],
    ) -> Result:
        masked: Prompt = [(role, mask(storable(text))) for role, text in prompt]
        dialect = dialects.get((self._base_url, self.model), Dialect())
        room, schema_ignored = max_tokens, False

        def attempt() -> Result:
            nonlocal dialect, room, schema_ignored
            spell_out = schema and (schema_ignored or dialect.format != "json_schema")
            sent = _with_schema(masked, schema) if spell_out else masked
            try:
                result = self._call(sent, self._body(dialect, room, schema), purpose, read)
            except self._completions.Rejected as rejected:
                if not (simpler := dialect.after_refusal(rejected.detail, structured=bool(schema))):
                    raise
                dialect = simpler
                return attempt()
            except Passing as failure:
                room *= MORE_ROOM if str(failure) == failures.CUT_OFF else 1
                schema_ignored |= str(failure) == failures.MALFORMED
                raise
            dialects[self._base_url, self.model] = dialect
            return result

        release_connection()
        return failures.persist(attempt, self._deadline)

    def _call(self, prompt: Prompt, body: dict[str, Any], purpose: str, read: Callable[[str], Result | None]) -> Result:
        started = time.monotonic()
        if started >= self._deadline:
            raise ProviderFailure("unavailable", failures.TOO_SLOW)
        usage, error = self._completions.Usage(), ""
        try:
            seconds = self._deadline - started
            completion = self._completions.complete(self._base_url, self._api_key, self.model, prompt, body, seconds)
            usage = completion.usage
            if (result := read(_usable_text(completion))) is None:
                raise Passing("unusable", failures.MALFORMED, wait=0)
            return result
        except ProviderFailure as failure:
            error = str(failure)
            raise
        finally:
            milliseconds = round((time.monotonic() - started) * 1000)
            self.calls.append(Call(purpose, self.model, prompt, milliseconds, error=error, **usage.model_dump()))

    def _body(self, dialect: Dialect, room: int, schema: dict[str, Any] | None) -> dict[str, Any]:
        body: dict[str, Any] = {dialect.limit: room}
        if schema and dialect.format:
            body["response_format"] = {"type": dialect.format}
        if schema and dialect.format == "json_schema":
            strict = schemas.is_strict(schema)
            body["response_format"]["json_schema"] = {"name": "answer", "strict": strict, "schema": schema}
        if urlsplit(self._base_url).hostname == urlsplit(OPENROUTER_URL).hostname:
            # By default it admits providers that train on prompts, and ones that ignore a schema.
            body["provider"] = {"data_collection": "deny", "require_parameters": "response_format" in body}
        return body


def _with_schema(prompt: Prompt, schema: dict[str, Any] | None) -> Prompt:
    rule = "Answer with one JSON object only, of this schema: "
    rule += json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
    if prompt and prompt[0][0] == "system":  # some chat templates take only one system message
        return [("system", f"{prompt[0][1]}\n\n{rule}"), *prompt[1:]]
    return [("system", rule), *prompt]


def _usable_text(completion: "Completion") -> str:
    if completion.refused or completion.finish_reason == "content_filter":
        raise ProviderFailure("refused", failures.MODERATED)
    if completion.finish_reason == "error":
        raise Passing("unavailable", failures.OVERLOADED)
    if completion.finish_reason == "length":
        raise Passing("unusable", failures.CUT_OFF, wait=0)
    if not (text := storable(_THOUGHTS.sub("", completion.text)).strip()):
        raise Passing("unusable", failures.EMPTY, wait=0)
    return text
