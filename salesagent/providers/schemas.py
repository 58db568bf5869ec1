"""A Pydantic class as the schema that a model is given."""

from functools import lru_cache
from typing import Any

from pydantic import BaseModel

_PADDING = {"title", "default", "$defs", "$ref"}


@lru_cache(maxsize=256)
def schema_of(parsed_as: type[BaseModel]) -> dict[str, Any]:
    """Strict (every field required, no other allowed) and short, since it is paid for with every call.

    The descriptions of fields stay, and the docstrings of classes go. A class must not contain itself.
    """
    schema = parsed_as.model_json_schema()
    return _compact(_undescribed(schema), schema.get("$defs", {}))


def is_strict(node: Any) -> bool:
    """False when the schema has an object with free keys, which strict mode cannot express."""
    if isinstance(node, list):
        return all(map(is_strict, node))
    return not isinstance(node, dict) or (not node.get("additionalProperties") and is_strict(list(node.values())))


def _undescribed(node: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in node.items() if key != "description"}


def _compact(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in node:
        node = _undescribed(definitions[node["$ref"].rpartition("/")[2]]) | node
    node = {key: value for key, value in node.items() if key not in _PADDING}
    if "properties" in node:
        fields = {name: _compact(field, definitions) for name, field in node["properties"].items()}
        node |= {"properties": fields, "required": list(fields), "additionalProperties": False}
    for key in ("items", "additionalProperties"):
        if isinstance(node.get(key), dict):
            node[key] = _compact(node[key], definitions)
    if "anyOf" in node:
        options = [_compact(option, definitions) for option in node.pop("anyOf")]
        plain = all(option.keys() == {"type"} for option in options)
        node |= {"type": [option["type"] for option in options]} if plain else {"anyOf": options}
    return node
