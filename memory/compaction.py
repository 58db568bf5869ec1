"""Saying the same in fewer characters, with no model."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from memory.context import Line

SHORT_REPLY = 80
_EMOJI = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u231a-\u23ff\ufe0f\u200d\u20e3]")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])(?<!\b[A-Z][a-z]\.)(?<!\b[A-Z][a-z]{2}\.)\s+")  # and none after "Dra."
_LIST_ITEM = re.compile(r"\s*(?:\d+[.)]|[-•]|\d+ ×) ")
_EMOJI_AS_STOP = re.compile(rf"(?<=\w) ?{_EMOJI.pattern}+\s+(?=[A-ZÀ-Ý])")
_REPEATED_MARK = re.compile(r"([!?])\1+")


def plain(text: str) -> str:
    """On one line, without emoji or rows of exclamation marks."""
    return " ".join(_REPEATED_MARK.sub(r"\1", _EMOJI.sub(" ", text)).split())


def shorten(text: str, limit: int) -> str:
    """At most `limit` characters. The cut falls between words, since half of a figure is another figure."""
    return text if len(text) <= limit else text[:limit].rpartition(" ")[0].rstrip(",;:") + "…"


def _sentences(text: str) -> Iterator[str]:
    """A list counts as one, since it says something else without one of its items."""
    for is_list, rows in groupby(text.splitlines(), key=lambda row: bool(_LIST_ITEM.match(row))):
        if is_list:
            yield " ".join(rows)
        else:
            yield from (part for row in rows for part in _SENTENCE_BREAK.split(_EMOJI_AS_STOP.sub(". ", row)))


def compact(lines: Sequence[Line]) -> list[Line]:
    """The agent's longer replies made plain. A sentence that it said several times stays in the latest only."""
    said: set[str] = set()
    compacted = []
    for line in reversed(lines):
        if line.speaker == "agent":
            sentences = {text.casefold(): text for part in _sentences(line.text) if (text := plain(part))}
            fresh = [text for key, text in sentences.items() if key not in said]
            said.update(sentences)
            if len(line.text) > SHORT_REPLY and sentences:
                line = replace(line, text=" ".join(fresh or list(sentences.values())[-1:]))
        compacted.append(line)
    return compacted[::-1]
