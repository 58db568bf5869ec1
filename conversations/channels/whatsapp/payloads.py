"""What both providers' parsers share: making foreign JSON safe to store, and reading it one item at a time."""

import json
import math
import re
from collections.abc import Callable, Collection, Iterator
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Annotated, Any

from django.utils import timezone
from django.utils.translation import gettext_noop
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
)

from conversations.channels.whatsapp.events import Event, Unreadable
from salesagent.text import storable

MAX_DEPTH = 32
MAX_NAME = 200
MAX_TEXT = 65_536  # the most that WhatsApp carries in one message
MALFORMED = Unreadable(gettext_noop("The event does not have the shape that the provider documents."))
UNKNOWN = Unreadable(gettext_noop("The provider sent a kind of event that is not known here."))

_WORDED = re.compile(
    r"(?i).*(text|title|caption|description|body|footer|content|comment|note|(?<!file)name)|conversation"
)
_NOT_ITS_OWN = {"contextInfo", "messageContextInfo", "nativeFlowMessage", "context", "referral", "errors"}
MAX_KEPT = 4000
_BEFORE_WHATSAPP = datetime(2009, 1, 1, tzinfo=UTC)


def clean(value: Any, without: Collection[str] = (), depth: int = MAX_DEPTH) -> Any:
    """JSON that PostgreSQL accepts: no NUL, lone surrogate or NaN, nothing past MAX_DEPTH, and no key in `without`."""
    if isinstance(value, str):
        return storable(value)
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if isinstance(value, list):
        return [clean(item, without, depth - 1) for item in value] if depth else None
    if isinstance(value, dict):
        kept = ((key, item) for key, item in value.items() if key not in without)
        return {clean(key): clean(item, without, depth - 1) for key, item in kept} if depth else None
    return value


def _moment(value: Any) -> datetime:
    """The time of a message, or now when it is missing or absurd: a bad clock must not cost a message."""
    now = timezone.now()
    try:
        number = float(value["low"] % 2**32 + value["high"] * 2**32 if isinstance(value, dict) else value)
        moment = datetime.fromtimestamp(number / 1000 if number > 1e11 else number, UTC)
    except (KeyError, TypeError, ValueError, OverflowError, OSError):
        return now
    return moment if _BEFORE_WHATSAPP < moment < now + timedelta(days=1) else now


Id = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME)]  # refused, not cut: cut ids could collide
Amount = Annotated[Decimal, Field(ge=0, lt=10**15)]
Currency = Annotated[str, StringConstraints(pattern="^[A-Z]{3}$")]
Count = Annotated[int, Field(ge=1, lt=10**6)]
Name = Annotated[str, AfterValidator(lambda text: text[:MAX_NAME])]
Text = Annotated[str, AfterValidator(lambda text: text[:MAX_TEXT])]
Moment = Annotated[datetime, BeforeValidator(_moment)]


class Part(BaseModel):
    """A piece of a payload. An optional field that is null or malformed takes its default; a required one fails."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False, populate_by_name=True)

    @field_validator("*", mode="wrap")
    @classmethod
    def _default_when_malformed(cls, value: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        try:
            return validate(value)
        except ValidationError:
            field = cls.model_fields[str(info.field_name)]
            if field.is_required():
                raise
            return field.get_default(call_default_factory=True)


def each(items: Any, read: Callable[[Any], list[Event]]) -> list[Event]:
    """The events of one item or of a list. A malformed item is reported in its place and costs no other."""
    events: list[Event] = []
    for item in items if isinstance(items, list) else [items]:
        try:
            events += read(item)
        except ValidationError:
            events.append(MALFORMED)
    return events


def in_words(*parts: str) -> str:
    return ", ".join(part for part in parts if part)[:MAX_TEXT]


def place(name: str, address: str, latitude: float | None, longitude: float | None) -> tuple[str, dict[str, Any]]:
    """A location's text and details."""
    if latitude is None or longitude is None:
        return in_words(name, address), {}
    return in_words(name, address, f"({latitude}, {longitude})"), {"latitude": latitude, "longitude": longitude}


def words_in(content: Any) -> str:
    """What a person would read in a message of any shape, a line for each part."""

    def parts(value: Any, key: str) -> Iterator[str]:
        if isinstance(value, dict):
            yield from (part for name in value if name not in _NOT_ITS_OWN for part in parts(value[name], name))
        elif isinstance(value, list):
            yield from (part for item in value for part in parts(item, key))
        elif isinstance(value, str) and value.strip() and _WORDED.fullmatch(key[-40:]):
            yield value.strip()

    return "\n".join(dict.fromkeys(parts(content, "text")))[:MAX_TEXT]


def unknown(type_: str, content: Any) -> tuple[str, dict[str, Any]]:
    """The text and details of a type that is not understood. All of it is kept for staff, as far as it fits."""
    kept = json.dumps(clean(content, without=_NOT_ITS_OWN - {"errors", "nativeFlowMessage"}), ensure_ascii=False)
    return words_in(content), {"type": type_[:MAX_NAME]} | ({"content": kept[:MAX_KEPT]} if content else {})


def form_answers(encoded: str) -> str:
    """A line for each answer to a form, which comes as JSON in a string."""
    try:
        answers = clean(json.loads(encoded), without={"flow_token", "wa_flow_response_params"})
    except (ValueError, RecursionError):
        return encoded
    return "\n".join(_answers("", answers))[:MAX_TEXT]


def _answers(label: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _answers(re.sub(r"^screen_\d+_(.+)_\d+$", r"\1", key[:MAX_NAME]).replace("_", " "), item)
    elif value not in (None, "", []):
        yield f"{label}: {', '.join(map(str, value)) if isinstance(value, list) else value}".removeprefix(": ")
