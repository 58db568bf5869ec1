"""A stand-in for an OpenAI-compatible server: chat completions and transcription."""

import json
from collections import deque
from dataclasses import dataclass

from tests.standins.scripted import HANG, HANG_UP, Scripted, form_of
from tests.standins.server import Response

SENTENCE = "Claro, posso ajudar com isso."
COST = 0.0004
_FIELDS = {"model", "messages", "stream", "max_tokens", "max_completion_tokens", "response_format", "temperature"}
_FIELDS |= {"reasoning_effort"}
_OPENROUTER_FIELDS = {"provider", "reasoning", "session_id"}


@dataclass(frozen=True)
class Asked:
    body: dict

    @property
    def text(self):
        return "\n".join(part["text"] for part in self._parts if part["type"] == "text")

    @property
    def pictures(self):
        """As data URLs."""
        return [part["image_url"]["url"] for part in self._parts if part["type"] == "image_url"]

    @property
    def _parts(self):
        contents = (message["content"] for message in self.body["messages"])
        return [part for c in contents for part in (c if isinstance(c, list) else [{"type": "text", "text": c}])]

    @property
    def purpose(self):
        return self.body.get("response_format", {}).get("json_schema", {}).get("name")

    @property
    def schema(self):
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema")

    @property
    def text_field(self):
        """The field for the words, in a call that asks for a reply or a summary."""
        return next((name for name in ("reply", "summary") if name in (self.schema or {}).get("properties", ())), None)

    @property
    def characters(self):
        """Of the messages and the schema."""
        schema = json.dumps(self.schema, ensure_ascii=False, separators=(",", ":")) if self.schema else ""
        return sum(len(part.get("text", "")) for part in self._parts) + len(schema)


def error(code, message="Provider returned error", *, status=None, retry_after=None):
    """With `status=200`, an error that came after generation began."""
    headers = {} if retry_after is None else {"Retry-After": retry_after}
    return Response({"error": {"code": code, "message": message}}, status or code, headers)


def completion(content, finish_reason="stop", *, cost=COST, prompt_tokens=100, usage=None, **message):
    usage = (usage or {}) | {
        "prompt_tokens": prompt_tokens,
        "completion_tokens": 20,
        "total_tokens": prompt_tokens + 20,
    }
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content, **message},
    }
    usage |= {} if cost is None else {"cost": cost}
    return Response(
        {"id": "gen-1", "object": "chat.completion", "model": "stand-in", "choices": [choice], "usage": usage}
    )


def minimal(schema):
    """The emptiest value that a schema allows."""
    options = schema.get("anyOf", [schema])
    kinds = [kind for option in options for kind in _as_list(option.get("type"))]
    if "null" in kinds:
        return None
    schema = options[0]
    if "enum" in schema or "const" in schema:
        return schema["enum"][0] if "enum" in schema else schema["const"]
    if kinds[0] == "object":
        return {name: minimal(field) for name, field in schema.get("properties", {}).items()}
    if kinds[0] == "array":
        return [minimal(schema["items"]) for _ in range(schema.get("minItems", 0))]
    return {"string": "x" * schema.get("minLength", 0), "boolean": False}.get(kinds[0], schema.get("minimum", 0))


class ModelStandIn(Scripted):
    """An answer is a text, a dict (laid over the minimal object), a Response, HANG, HANG_UP, or a function of Asked.

    `script` queues answers for any call. `writes` queues them for calls that ask for words, and a text there becomes
    the `reply` or `summary` field; `checks` serves the check of claims, and `reads` the other calls. When they run out,
    `answer` is used, and None gives the minimal object, with a short sentence. `formats` and `efforts` (of reasoning)
    are those that it supports, `sees` is whether it takes pictures, and `openrouter` admits that provider's own fields.
    """

    api_key = "model-key"
    formats = ("json_schema", "json_object")
    efforts = ("none", "minimal", "low")
    sees = True
    openrouter = False
    transcript = "Quanto custa o sofá?"
    answer = None

    def __init__(self, **options):
        super().__init__(**options)
        self.asked = []
        self.transcribed = []
        self._any, self._reads, self._writes, self._checks = deque(), deque(), deque(), deque()

    @property
    def base_url(self):
        return f"{self.url}/v1"

    @property
    def characters(self):
        return [asked.characters for asked in self.asked]

    def script(self, *answers):
        self._any.extend(answers)

    def reads(self, *answers):
        self._reads.extend(answers)

    def writes(self, *answers):
        self._writes.extend(answers)

    def checks(self, *answers):
        self._checks.extend(answers)

    def while_thinking(self, action):
        """Runs once, inside the next chat call."""
        self.once("thinking", action)

    def respond(self, request):
        if self.api_key and request.headers.get("Authorization") != f"Bearer {self.api_key}":
            return error(401, "No auth credentials found")
        if (request.method, request.path) == ("POST", "/v1/chat/completions"):
            return self._refusal(request.json) or self._chat(Asked(request.json))
        if (request.method, request.path) == ("POST", "/v1/audio/transcriptions"):
            return self._transcribe(form_of(request))
        return error(404, "Not found")

    def _refusal(self, body):
        unknown = body.keys() - _FIELDS - (_OPENROUTER_FIELDS if self.openrouter else set())
        if unknown or not (body.get("model") and body.get("messages")) or body.get("stream"):
            return error(400, "Unrecognized or missing request argument")
        if "reasoning_effort" in body and body["reasoning_effort"] not in self.efforts:
            return error(400, "Unsupported value: 'reasoning_effort' does not support this value with this model.")
        if not self.sees and Asked(body).pictures:
            return error(404, "No endpoints found that support image input")
        if (format_ := body.get("response_format")) and format_["type"] not in self.formats:
            return error(400, "This response_format type is unavailable")
        if format_ and format_.get("json_schema", {}).get("strict") and not _is_strict(Asked(body).schema):
            return error(400, "Every property must be required, and additionalProperties must be false")
        return None

    def _chat(self, asked):
        if self.record:
            self.asked.append(asked)
        self.run_hook("thinking")
        if fault := self.fault("send"):
            return fault
        field = asked.text_field
        own = self._checks if asked.purpose == "check" else self._writes if field or not asked.schema else self._reads
        queue = self._any or own
        is_written = queue is self._writes
        answer = queue.popleft() if queue else self.answer
        answer = answer(asked) if callable(answer) else answer
        if isinstance(answer, Response) or answer in (HANG, HANG_UP):
            return self.act_out(answer)
        if answer is None:
            answer = {field: SENTENCE} if field else {} if asked.schema else SENTENCE
        elif field and is_written and isinstance(answer, str):
            answer = {field: answer}
        if isinstance(answer, dict):
            answer = json.dumps(_overlay(minimal(asked.schema) if asked.schema else {}, answer), ensure_ascii=False)
        return completion(answer, prompt_tokens=asked.characters // 4)

    def _transcribe(self, form):
        takes_list = form.get("model", (None, b""))[1].startswith(b"gpt-transcribe")
        if ("language" if takes_list else "languages[]") in form:
            return error(400, "Unsupported parameter")
        language = form.get("languages[]" if takes_list else "language", (None, b"pt"))[1]
        if not form.keys() >= {"model", "file"} or "." not in form["file"][0] or len(language) != 2:
            return error(400, "Invalid file format or language")
        self.transcribed.append(form)
        return self.fault("transcribe") or Response({"text": self.transcript, "usage": {"cost": COST}})


def _as_list(value):
    return value if isinstance(value, list) else [value]


def _overlay(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {name: _overlay(base.get(name), value) for name, value in changes.items()}


def _is_strict(schema):
    fields = schema.get("properties", {})
    closed = schema.get("additionalProperties") is False and set(schema.get("required", ())) == set(fields)
    children = [*fields.values(), *schema.get("anyOf", ()), *([schema["items"]] if "items" in schema else ())]
    return (closed or schema.get("type") != "object") and all(map(_is_strict, children))
