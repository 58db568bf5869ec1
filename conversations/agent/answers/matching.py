"""How much of a question an excerpt covers, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from conversations.agent.answers.excerpts import Excerpt, leans_back
from conversations.agent.answers.rows import spoken
from conversations.agent.answers.terms import ADDRESS, DURATION, PRICE, Term, keys_of, shown_in
from conversations.agent.guard.facts import PRICE_COLUMN
from conversations.agent.guard.words import flatten

# What a term is worth, by where it was found.
IN_TEXT, IN_HEADING, IN_NEIGHBOUR, IN_SETTING = 1.0, 0.8, 0.6, 0.4


@dataclass(frozen=True)
class Match:
    excerpt: Excerpt
    text: str  # the excerpt, with the neighbours that it needs
    score: float
    missing: tuple[Term, ...]  # the terms that matter and are nowhere near it
    anchored: bool  # it holds something of the question's subject, not just a price or a time


def match(excerpt: Excerpt, terms: Sequence[Term], setting: frozenset[str], language: str) -> Match | None:
    """None when the excerpt lacks the kind of fact asked for. `setting` holds what goes without saying: an offer's name."""
    chunk = excerpt.chunk
    text = "; ".join(" ".join(cell) for cell in spoken(chunk.cells)) or excerpt.text
    own = _keys(f"{excerpt.asked} {text}", language)
    heading = _keys("".join(chunk.headings[-1:]), language)
    before, after = _keys(excerpt.before, language), _keys(excerpt.after, language)
    wider = setting | _keys(" ".join((chunk.document, *chunk.headings)), language)
    if chunk.cells and any(PRICE_COLUMN.search(flatten(column)) for column, _ in spoken(chunk.cells)):
        own |= {PRICE}
    places = ((own, IN_TEXT), (heading, IN_HEADING), (before | after, IN_NEIGHBOUR), (wider, IN_SETTING))
    worth = {term: next((worth for keys, worth in places if _has(keys, term)), 0.0) for term in terms}
    borrowed = [term for term in terms if worth[term] == IN_NEIGHBOUR and not term.light]
    with_before = leans_back(excerpt.text) or any(_has(before, term) for term in borrowed)
    with_after = leans_back(excerpt.after) or any(not _has(before, term) for term in borrowed)
    text = " ".join(filter(None, (excerpt.before * with_before, text, excerpt.after * with_after)))
    if not all(_gives(term, excerpt, text, own | heading, language) for term in terms if term.kind and not term.light):
        return None
    score = sum(term.weight * (worth[term] + 0.1 * _is_literal(term, own)) for term in terms)
    score += 0.15 * sum(term.weight for term in terms if _has(heading | _keys(excerpt.asked, language), term))
    subject = [term for term in terms if not term.light and not term.kind and not _has(setting, term)]
    subject = subject or [term for term in terms if not term.light] or list(terms)
    return Match(
        excerpt,
        text,
        score / sum(term.weight for term in terms),
        tuple(term for term in terms if not worth[term] and not term.light),
        any(worth[term] >= IN_HEADING for term in subject),
    )


def _gives(term: Term, excerpt: Excerpt, text: str, keys: frozenset[str], language: str) -> bool:
    if term.kind in shown_in(text, language):
        return True
    if excerpt.chunk.cells or term.kind == ADDRESS:
        return term.kind in keys
    if term.kind in _keys(excerpt.asked, language):
        return True
    # "Abre domingo?" is answered by "fechamos aos domingos", and a fine's price by a percentage.
    return "%" in text if term.kind == PRICE else term.kind != DURATION and term.kind in _keys(text, language)


def _has(keys: frozenset[str], term: Term) -> bool:
    return not term.keys.isdisjoint(keys) or any(
        min(len(key), len(own)) >= 6 and key[0] != "#" and (key.startswith(own) or own.startswith(key))
        for own in term.keys
        for key in keys
    )


def _is_literal(term: Term, keys: frozenset[str]) -> bool:
    return any(key[0] != "#" for key in term.keys & keys)


_keys = lru_cache(maxsize=4096)(keys_of)
