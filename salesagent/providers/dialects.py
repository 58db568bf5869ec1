"""Wording a request as a server wants it. What a server lacks is learned from its refusals."""

import json
import re
from base64 import b64encode
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, Literal

from salesagent.providers import schemas
from salesagent.providers.contracts import Picture, Prompt

_NEXT_EFFORT = {"none": "minimal", "minimal": "low", "low": ""}
_NEXT_FORMAT = {"json_schema": "json_object", "json_object": ""}
_OF_SCHEMAS = re.compile(r"response.format|json.schema|json.object|structured.output")
_OF_REASONING = re.compile(r"reasoning|thinking|effort")
_NO_PROVIDER_FITS = "no endpoints found that"  # OpenRouter does not say which parameter they lack
_CACHED_ON_REQUEST = ("anthropic/", "qwen/")  # the others cache a repeated prefix by themselves


@dataclass(frozen=True)
class Dialect:
    """An empty `format` or `effort` is not sent. `ignores_schema` is for a server that takes one and then strays."""

    limit: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    format: str = "json_schema"
    effort: str = "none"
    ignores_schema: bool = False

    @property
    def needs_schema_in_prompt(self) -> bool:
        return self.ignores_schema or self.format != "json_schema"

    def after_refusal(self, status: int, detail: str) -> "Dialect | None":
        """What to try next, if asking in another way might help."""
        unspecific = _NO_PROVIDER_FITS in detail
        if status not in (400, 422) and not unspecific:
            return None
        if self.limit == "max_tokens" and "max_completion_tokens" in detail:
            return replace(self, limit="max_completion_tokens")
        if self.format and _OF_SCHEMAS.search(detail):
            return replace(self, format=_NEXT_FORMAT[self.format])
        if self.effort:
            return replace(self, effort=_NEXT_EFFORT[self.effort] if _OF_REASONING.search(detail) else "")
        if self.format and unspecific:
            return replace(self, format=_NEXT_FORMAT[self.format], effort="none")
        return None

    def options(self, max_tokens: int, schema: dict[str, Any], name: str) -> dict[str, Any]:
        options: dict[str, Any] = {self.limit: max_tokens}
        if self.effort:
            options["reasoning_effort"] = self.effort
        if self.format:
            options["response_format"] = {"type": self.format}
        if self.format == "json_schema":
            strict = schemas.is_strict(schema)
            options["response_format"]["json_schema"] = {"name": name, "strict": strict, "schema": schema}
        return options


learned: dict[tuple[str, str], Dialect] = {}  # what has worked, by address and model


def with_schema(prompt: Prompt, schema: dict[str, Any]) -> Prompt:
    """The schema goes last, so that what comes before it stays a prefix that the provider can cache."""
    *start, (role, text) = prompt
    compact = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
    return [*start, (role, f"{text}\n\nAnswer with one JSON object only, of this schema: {compact}")]


def messages_of(prompt: Prompt, pictures: list[Picture]) -> list[dict[str, Any]]:
    messages: list[dict[str, Any]] = [{"role": role, "content": text} for role, text in prompt]
    if pictures:
        last = [message for message in messages if message["role"] == "user"][-1]
        urls = (f"data:{picture.mime_type};base64,{b64encode(picture.content).decode()}" for picture in pictures)
        images = ({"type": "image_url", "image_url": {"url": url}} for url in urls)
        last["content"] = [{"type": "text", "text": last["content"]}, *images]
    return messages


def adapt_to_openrouter(model: str, messages: list[dict[str, Any]], options: dict[str, Any]) -> None:
    # By default it admits providers that train on prompts, and ones that ignore a schema.
    options["provider"] = {"data_collection": "deny", "require_parameters": "response_format" in options}
    if effort := options.pop("reasoning_effort", ""):
        options["reasoning"] = {"effort": effort}
    if (first := messages[0])["role"] == "system":
        # Calls with one prefix go to one provider, whose cache holds it.
        options["session_id"] = sha256(first["content"].encode()).hexdigest()[:32]
        if model.lstrip("~").startswith(_CACHED_ON_REQUEST):
            first["content"] = [{"type": "text", "text": first["content"], "cache_control": {"type": "ephemeral"}}]
