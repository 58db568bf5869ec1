"""What speaks for and against an excerpt as the answer, in words alone. `scoring.py` weighs it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from agent.answers.excerpts import Excerpt, leans_back
from agent.answers.fit import IN_HEADING, IN_NEIGHBOUR, Fit, background_of, fit_of
from agent.answers.question import Question
from agent.answers.terms import CLOCK, COUNT, HOURS, PRICE, Term, meant_by, shown_in, terms_of
from agent.answers.vetoes import is_ruled_out
from agent.guard.words import FUNCTION_WORDS, flatten, words

_COUNTED = re.compile(r"(?:\d|\b(?:uma?|dois|duas|tres))\S* (?=(\w+) ?(\w*))")
_terms = lru_cache(maxsize=4096)(terms_of)


@dataclass(frozen=True)
class Match:
    excerpt: Excerpt
    text: str  # the excerpt, with the neighbours that it needs
    missing: tuple[Term, ...]  # the terms that matter and are nowhere near it
    evidence: dict[str, float]  # negative where it speaks against, so that no weight is
    near_its_question: float = 0  # for an answer that staff typed, once embeddings were asked


def matches(excerpts: Sequence[Excerpt], question: Question, products: frozenset[str]) -> Iterator[Match]:
    """The excerpts that could answer, given in the order of the search. `products` holds the stems of what is sold."""
    chunks = list(dict.fromkeys(excerpt.chunk for excerpt in excerpts))
    background = background_of(chunks, question, products)
    for fit in (fit_of(excerpt, question, background) for excerpt in excerpts):
        if not is_ruled_out(fit, question, background.holders):
            against = _speaks_against(fit, question, background.holders)
            evidence = _speaks_for(fit, question, background.holders) | {sign: -against[sign] for sign in against}
            evidence["found_early"] = 1 / (1 + chunks.index(fit.excerpt.chunk))
            yield Match(fit.excerpt, _with_neighbours(fit, question), fit.missing, evidence)


def _speaks_for(fit: Fit, question: Question, holders: dict[Term, int]) -> dict[str, float]:
    excerpt, missing, terms = fit.excerpt, fit.missing, question.terms
    held = [term for term in terms if fit.worth[term] >= IN_HEADING]
    return {
        "covered": _covered(fit),
        "in_text": _share(terms, fit.worded),
        "in_opening": _share(terms, fit.opening),
        "side_by_side": _side_by_side(question, f"{excerpt.heading} {excerpt.asked} {fit.text}"),
        "rarest_anchor": max((1 / max(holders[term], 1) for term in held if term in question.subject), default=0),
        "light_held": any(term in question.light for term in held),
        "aside_held": max((1 / max(holders[term], 1) for term in held if term.aside), default=0),
        "kind_alone": bool(question.kinds - {COUNT}) and not fit.lacking and not question.subject,
        "clock_for_hours": HOURS in question.kinds and CLOCK in fit.own,
        "its_heading_echoed": _echoed(excerpt.heading, question),
        "overview_asked": excerpt.opens_section and question.asks_overview,
        "own_case": question.is_own_case,
        "counts_it": bool(question.counted) and _counts(fit.text, question.counted),
        "priced_by_name": PRICE in question.kinds and _echoed(fit.name, question) == 1,
        "missing_is_theirs": any(term.role == "theirs" for term in missing),
        "missing_but_alike": any(w[:4] == term.written[:4] for term in missing for w in words(fit.text) if w[3:]),
        "missing_but_common": bool(missing) and all(holders[term] > 1 for term in missing),
    }


def _speaks_against(fit: Fit, question: Question, holders: dict[Term, int]) -> dict[str, float]:
    excerpt, missing = fit.excerpt, fit.missing
    shown = shown_in(f"{fit.text} {excerpt.after * leans_back(excerpt.after)}", question.language)
    return {
        "missing": len(missing),
        "missing_everywhere": sum(not holders[term] for term in missing),
        "missing_listed": sum(term.is_listed for term in missing),
        "missing_qualifier": sum(term.role == "qualifier" for term in missing),
        "missing_property": sum(term.role == "property" for term in missing),
        "missing_what_is_wanted": bool(missing) and question.asks_if_offered,
        "missing_name": any(term.written in question.names for term in missing),
        "light_property_missing": any(term.role == "property" and not fit.worth[term] for term in question.light),
        "missing_from_priced": bool(missing) and fit.is_priced,
        "vague_and_uncovered": 0 if question.subject else 1 - _covered(fit),
        "kind_not_shown": bool(question.kinds - shown),
        "named_otherwise": bool(fit.name or fit.prices_its_own_subject) and not _share(question.terms, fit.opening),
        "section": excerpt.opens_section and not question.asks_overview,
    }


def _with_neighbours(fit: Fit, question: Question) -> str:
    excerpt = fit.excerpt
    before = meant_by(excerpt.before, question.language)
    borrowed = [term for term in question.terms if not term.light and fit.worth[term] == IN_NEIGHBOUR]
    with_before = leans_back(excerpt.text) or any(term.is_in(before) for term in borrowed)
    with_after = leans_back(excerpt.after) or any(not term.is_in(before) for term in borrowed)
    return " ".join(filter(None, (excerpt.before * with_before, fit.text, excerpt.after * with_after)))


def _covered(fit: Fit) -> float:
    return sum(term.weight * worth for term, worth in fit.worth.items()) / sum(term.weight for term in fit.worth)


def _share(terms: Sequence[Term], keys: frozenset[str]) -> float:
    return sum(term.weight for term in terms if term.is_in(keys)) / (sum(term.weight for term in terms) or 1)


def _echoed(title: str, question: Question) -> float:
    """How much of a heading or a name the question repeats."""
    return _share(_terms(title, question.language), frozenset().union(*(term.keys for term in question.terms)))


def _side_by_side(question: Question, text: str) -> bool:
    """Whether two words that the question joins are joined in the text too: "sala de reunião"."""
    said = _word_by_word(text, question.language)
    return any(
        left.is_in(first) and right.is_in(second)
        for left, right in pairwise(question.terms)
        for first, second in pairwise(said)
    )


@lru_cache(maxsize=2048)
def _word_by_word(text: str, language: str) -> tuple[frozenset[str], ...]:
    return tuple(meant_by(word, language) for word in words(text) if word not in FUNCTION_WORDS[language])


def _counts(text: str, thing: str) -> bool:
    """Whether a number stands before the thing that "quantas aulas?" counts."""
    return any(word[:4] == thing[:4] for counted in _COUNTED.findall(flatten(text)) for word in counted)
