"""Finding the answer in what a model wrote. Some servers leave its reasoning there: in tags, half tagged or bare."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from salesagent.providers.contracts import Parsed
from salesagent.text import storable

_NAME = r"(?:\w+:)?(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|analysis|scratchpad)"
_REASONING_TAG = re.compile(
    rf"(?P<closing>[<◁]\|?(?:/|end_of_){_NAME}\|?[>▷]|\[/THINK\]|<\|channel\|>final(?:<\|message\|>)?)"
    rf"|[<◁]\|?(?:begin_of_)?{_NAME}\|?[>▷]|\[THINK\]|<\|channel\|>analysis",
    re.IGNORECASE,
)
_OBJECT_START = re.compile(r'\{\s*["}]')
_WRAPPING = re.compile(r"```(?:json)?|<[^<>\s]+>")  # fences, and tags such as </answer> or an end-of-turn token
_DECODER = json.JSONDecoder(strict=False)  # small models put raw line breaks in strings


def parse(text: str, parsed_as: type[Parsed]) -> Parsed | None:
    """The final object, if it is valid. An earlier one is a draft, and never takes its place."""
    with suppress(RecursionError):
        found = _final_object(text)
        # Where every field has a default, any object would validate: an echo of the schema, or part of a broken answer.
        if found is None or (found and not found.keys() & parsed_as.model_fields.keys()):
            return None
        for keep_nulls in (True, False):  # with no schema enforced, null often stands for a field's default
            with suppress(ValidationError):
                return parsed_as.model_validate_json(json.dumps(_cleaned(found, keep_nulls)))
    return None


def without_reasoning(text: str) -> str:
    """What follows the last reasoning tag, which is nothing if that tag opens."""
    if not (tags := list(_REASONING_TAG.finditer(text))):
        return text
    return text[tags[-1].end() :].strip() if tags[-1]["closing"] else ""


def _final_object(text: str) -> dict[str, Any] | None:
    if not (objects := list(_objects(text))):
        return None
    found, start, end = objects[-1]
    before, after = text[:start], text[end:]
    tags = list(_REASONING_TAG.finditer(before))
    if (tags and not tags[-1]["closing"]) or _REASONING_TAG.search(after) or "{" in after or "}" in after:
        return None  # it is inside the reasoning, or the real answer is broken
    before, after = _WRAPPING.sub("", before[tags[-1].end() if tags else 0 :]), _WRAPPING.sub("", after)
    # A remark may follow an object that has its lines to itself. One in mid-sentence is only being talked about.
    set_apart = not (before.rpartition("\n")[2].strip() or after.partition("\n")[0].strip())
    return found if set_apart or not after.strip() else None


def _objects(text: str) -> Iterator[tuple[dict[str, Any], int, int]]:
    """Each outermost JSON object, with its start and end."""
    end = 0
    while opening := _OBJECT_START.search(text, end):
        try:
            found, end = _DECODER.raw_decode(text, opening.start())
        except ValueError:
            end = opening.start() + 1
        else:
            yield found, opening.start(), end


def _cleaned(value: Any, keep_nulls: bool) -> Any:
    """A model that is held to a schema from its first token may reason inside a field."""
    if isinstance(value, dict):
        return {
            storable(key): _cleaned(item, keep_nulls) for key, item in value.items() if keep_nulls or item is not None
        }
    if isinstance(value, list):
        return [_cleaned(item, keep_nulls) for item in value]
    return without_reasoning(storable(value)) if isinstance(value, str) else value
