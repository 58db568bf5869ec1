"""One budget for a prompt. Sections claim room by priority, and are laid out in their own order."""

import json
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Section:
    """Lines come most wanted first. `newest_first` ones are shown reversed, in the order in which they happened."""

    title: str
    lines: Sequence[str]
    priority: int
    share: int  # the most characters that the section may take
    newest_first: bool = False


def assemble(sections: Sequence[Section], room: int) -> list[str]:
    """The text of each section, in the order given; empty for one that found no room."""
    texts = [""] * len(sections)
    for place, section in sorted(enumerate(sections), key=lambda pair: pair[1].priority):
        left = min(room, section.share) - len(section.title) - 2
        kept = []
        for line in section.lines:
            left -= len(line) + 1
            if left < 0:
                break
            kept.append(line)
        if kept:
            texts[place] = "\n".join([section.title, *(kept[::-1] if section.newest_first else kept)])
            room -= len(texts[place]) + 2
    return texts


def quoted(text: str, limit: int) -> str:
    """Someone else's words as one JSON string of at most `limit` characters, so that they cannot pose as a section.

    A long text keeps both ends: people often put their question last.
    """
    inner = json.dumps(" ".join(text.split()).replace("\\", "/").replace('"', "'"), ensure_ascii=False)[1:-1]
    if len(inner) > limit - 2:
        tail = limit // 3
        inner = f"{inner[: limit - tail - 5]} … {inner[-tail:]}"
    return f'"{inner}"'
