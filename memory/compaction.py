"""Saying the same in fewer characters, with no model."""

import re
from collections.abc import Sequence
from dataclasses import replace

from memory.context import Line

SHORT_REPLY = 80
_EMOJI = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u231a-\u23ff\ufe0f\u200d\u20e3]")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n")
_EMOJI_AS_STOP = re.compile(rf"(?<=\w) ?{_EMOJI.pattern}+\s+(?=[A-ZÀ-Ý])")
_REPEATED_MARK = re.compile(r"([!?])\1+")


def plain(text: str) -> str:
    """On one line, without emoji or rows of exclamation marks."""
    return " ".join(_REPEATED_MARK.sub(r"\1", _EMOJI.sub(" ", text)).split())


def shorten(text: str, limit: int) -> str:
    """At most `limit` characters. The cut falls between words, since half of a figure is another figure."""
    return text if len(text) <= limit else text[:limit].rpartition(" ")[0].rstrip(",;:") + "…"


def compact(lines: Sequence[Line]) -> list[Line]:
    """The agent's longer replies made plain. A sentence that it said several times stays in the latest only."""
    said: set[str] = set()
    compacted = []
    for line in reversed(lines):
        if line.speaker == "agent":
            parts = _SENTENCE_BREAK.split(_EMOJI_AS_STOP.sub(". ", line.text))
            sentences = {text.casefold(): text for part in parts if (text := plain(part))}
            fresh = [text for key, text in sentences.items() if key not in said]
            said.update(sentences)
            if len(line.text) > SHORT_REPLY and sentences:
                line = replace(line, text=" ".join(fresh or list(sentences.values())[-1:]))
        compacted.append(line)
    return compacted[::-1]
