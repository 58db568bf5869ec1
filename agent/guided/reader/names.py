"""The lead's own name, when it is plainly one."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from agent.guided.reader.classifier import shipped_examples
from agent.guided.reader.clauses import Clause
from agent.guided.reader.courtesies import is_small_talk, without_opening
from agent.guided.reader.features import DATA
from agent.guided.reader.spelling import negated
from agent.guided.words import cue
from salesagent.text import fold

MOST_WORDS = 6
_PARTICLES = {"de", "da", "do", "das", "dos", "del", "la", "van", "von", "di"}
_UNSPEAKABLE = re.compile("^[b-df-hj-np-tv-xz]+$|[b-df-hj-np-tv-xz]{5}")
# Endings of verbs, trades and adjectives. A known name is exempt.
_COMMON_ENDING = re.compile(
    r"(?:[aei]ndo|ing|mente|cao|coes|cion|tion|dade|ista|eir[oa]|dora?|log[oa]|[ai]d[oa]|ed|vel|ous|ful|agem"
    r"|ento|ncia)s?$"
)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset((DATA / f"{name}.txt").read_text("utf-8").split())


@cache
def _common_words() -> frozenset[str]:
    """The classifier's examples double as a dictionary of what leads say."""
    return frozenset(fold(w) for text, _ in shipped_examples() for w in re.findall(r"\w+", text) if w.islower())


def is_given(name: str) -> bool:
    return fold(name).partition(" ")[0] in _listed("given_names")


def _is_known(word: str) -> bool:
    return is_given(word) or fold(word) in _listed("surnames")


def _could_be(word: str) -> bool:
    """Whether nothing speaks against the word as part of a name."""
    flat = fold(word)
    is_word = re.fullmatch(r"[a-z'’]{2,24}", flat) and not _UNSPEAKABLE.search(flat)
    return _is_known(word) or bool(is_word and flat not in _listed("not_names") and not is_small_talk(flat))


def _looks_like_one(word: str) -> bool:
    flat = fold(word)
    is_common = flat in _common_words() or _COMMON_ENDING.search(flat) or re.search("(?:[aei]r|[ao]s)$", word)
    return _is_known(word) or (_could_be(word) and not is_common)


def _leading(words: Sequence[str], first: Callable[[str], bool], further: Callable[[str], bool]) -> list[str]:
    """The name that the words start with. "Ana de Souza" is one, and "Ana de Recife" says where Ana is from."""
    length = int(bool(words) and first(words[0]))
    for index, word in enumerate(words[1:MOST_WORDS] if length else (), 1):
        if fold(word) not in _PARTICLES:
            if not (_is_known(word) if index == 2 and length == 1 else further(word)):
                break
            length = index + 1
    return list(words[:length])


def _tidy(words: Sequence[str]) -> str:
    cased = (word.title() if word.islower() or word.isupper() else word for word in words)
    return " ".join(word.lower() if n and fold(word) in _PARTICLES else word for n, word in enumerate(cased))


def profile_name(contact_name: str) -> str:
    """The person in a WhatsApp profile name. It is often a shop or a motto, so only known names count."""
    words = re.findall(r"[^\W\d_]+", contact_name[:100])
    name = _leading(words, is_given, _is_known)
    return _tidy(name) if len(words) - len(name) <= 1 else ""


def read_name(clause: Clause, *, asked: bool, alone: bool) -> tuple[str, Clause] | None:
    """The name that the clause gives, and what else it says. `alone`: the lead wrote nothing more."""

    def capital(word: str) -> bool:
        return is_given(word) or (word.istitle() and _looks_like_one(word))

    def further(word: str) -> bool:
        return _looks_like_one(word) or (word.istitle() and _could_be(word))

    text = clause.plain
    cues = (("introduces", _could_be), ("may_introduce", _looks_like_one if asked else capital))
    starts = [(found.end() + 1, test) for name, test in cues for found in cue(name).finditer(text)]
    starts = [(start, test) for start, test in starts if not negated(text, start)]
    starts += [(without_opening(text), capital)] if cue("after_a_name").search(text) else []
    bare = (without_opening(text), _looks_like_one if alone else is_given)
    for start, test in [*starts, *[bare] * (asked and not clause.asks)]:
        is_bare = (start, test) not in starts
        while title := cue("title").match(text, min(start, len(text))):
            start = title.end() + 1
        words = re.findall(r"[\w'’]+", clause.typed(start))
        name = _leading(words, test, further)
        # "Linho cinza" is a thing. With no cue, an unfamiliar name stands alone, and is one word or has its capitals.
        is_phrase = words != name or (name[1:] and not any(map(_is_known, name)) and not all(map(str.istitle, name)))
        if name and not (is_bare and not is_given(name[0]) and is_phrase):
            return _tidy(name), clause.part(start + len(Clause(" ".join(name)).plain) + 1)
    return None
