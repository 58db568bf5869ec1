"""How the parts of a prompt are written down."""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from salesagent.providers.contracts import Prompt

LANGUAGES = {"pt-BR": "Brazilian Portuguese", "en": "English", "es": "Spanish"}


@cache
def instructions(call: str) -> str:
    return (files(__package__) / f"{call}.md").read_text("utf-8").strip()


def prompt(stable: Iterable[str], turn: Iterable[str]) -> Prompt:
    """The system message is the same, byte for byte, in every turn of a business, so that providers cache it."""
    return [("system", "\n\n".join(filter(None, stable))), ("user", "\n\n".join(filter(None, turn)))]


def section(title: str, lines: Iterable[str]) -> str:
    """Nothing when it has no lines."""
    body = "\n".join(filter(None, lines))
    return f"## {title}\n{body}" if body else ""


def quoted(text: str, limit: int | None = None) -> str:
    """Someone else's words as one JSON string, so that they cannot pose as a section or as another speaker.

    A text over the limit keeps both ends: people often put their question last.
    """
    if limit and len(text) > limit:
        text = f"{text[: limit * 2 // 3]} […] {text[-(limit // 3) :]}"
    return json.dumps(text.strip(), ensure_ascii=False)
