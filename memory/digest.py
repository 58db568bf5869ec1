"""A summary with no model: what stored turns made of each message, and the words that matter most."""

from collections.abc import Iterable, Iterator, Sequence

from memory.compaction import plain, shorten
from memory.transcript import Spoken
from memory.wording import WORDS
from salesagent.terms import words

Point = tuple[int, str]  # its weight, and its text
LONGEST_QUOTE = 90
_SEPARATOR = "; "
_EVENT, _INFORMATIVE, _SUBSTANTIAL, _SLIGHT = 4, 3, 2, 1


def points_of(lines: Sequence[Spoken], language: str) -> list[Point]:
    return [point for line in lines for point in _points(line, language)]


def importance(line: Spoken) -> int:
    """From 1 to 3, for recall."""
    if line.informative:
        return 3
    telling = line.speaker == "lead" and any(e == "buy" or e.startswith("objection_") for e in line.events)
    return 2 if telling or line.speaker == "seller" else 1


def weightiest(points: Iterable[Point], limit: int) -> list[Point]:
    """Those that fit in `limit` characters, each once, in their own order. Among equals the later one wins."""
    distinct = {text: (weight, place) for place, (weight, text) in enumerate(points)}
    kept, room = [], limit + len(_SEPARATOR)
    for text in sorted(distinct, key=distinct.__getitem__, reverse=True):
        if len(text) + len(_SEPARATOR) <= room:
            kept.append(text)
            room -= len(text) + len(_SEPARATOR)
    return [(distinct[text][0], text) for text in sorted(kept, key=lambda text: distinct[text][1])]


def digest(points: Iterable[Point], limit: int) -> str:
    return _SEPARATOR.join(text for _, text in weightiest(points, limit))


def _points(line: Spoken, language: str) -> Iterator[Point]:
    say = WORDS[language]
    quote = shorten(plain(line.text), LONGEST_QUOTE)
    # The agent's own words come from the playbook and the documents, so only what they did is worth the room.
    if line.speaker != "agent" and (subject := words(quote, language)):
        verb = "seller" if line.speaker == "seller" else "question" if "?" in line.text else "said"
        substantial = _SUBSTANTIAL if len(subject) > 1 else _SLIGHT
        yield _INFORMATIVE if line.informative or verb == "seller" else substantial, f"{say[verb]} “{quote}”"
    for event in line.events:
        if event in say and event != "question":
            yield _EVENT, say[event]
    if line.offer:
        yield _EVENT, f"{say['price']} {line.offer}"
