"""Whether an excerpt that lacks a word of the question answers it all the same.

Similarity alone cannot tell: "tem aula de alemão?" is very near "a primeira aula é gratuita". So the missing word is
judged by its part in the question, and by whether it draws the question towards the excerpt or pushes it away.
"""

import re
from collections.abc import Callable, Sequence

import numpy as np

from conversations.agent.answers.matching import Match
from conversations.agent.answers.terms import Term, vocabulary
from salesagent.providers.contracts import Vector

Embed = Callable[[Sequence[str]], list[Vector] | None]

MOST_TRIED = 2
MOST_MISSING = 2
SAME_QUESTION = 0.75  # cosine at which two questions are one
RELATED = 0.5  # cosine below which a missing word is not forgiven
PULL = 0.04  # how much nearer a word that narrows the subject must bring the question
RARE = 2  # passages that may hold a word for it still to single one out

_VERB = {
    "pt-BR": re.compile(r"\w{3,}(?:[aei]r|[ae]m|[aei]ndo|ei|ou|[aei]mos)$"),
    "es": re.compile(r"\w{3,}(?:[aei]r(?:me|lo|la|se)?|[ae]n|ndo|[aei]mos)$"),
    "en": re.compile(r"\w{3,}(?:ing|ed)$"),
}
_BEFORE_A_VERB = r"\b(?:eu|voces|ustedes|yo|i|you|we|it|me|te|se)"
_BEFORE_A_NOUN = r"\b(?:de|d[oa]|em|n[oa]|en|um|uma|un|una|o|a|el|la|tem|tienen|the|an?|in)"
_BEFORE_A_PLACE = r"\b(?:em|en|a|para|pra|ate|hasta|com|con|in|to|with)"


def paraphrased(question: str, matches: Sequence[Match], language: str, embed: Embed) -> Match | None:
    """`matches` come best first."""
    said = " ".join(vocabulary(language).spelled_out(question))
    possible = [found for found in matches if not any(term.exact for term in found.missing)]
    for found in possible[:MOST_TRIED]:
        if (
            found.missing
            and all(_is_verb(term, said, language) for term in found.missing)
            and _stands_out(found, matches)
        ):
            return found
    worded = [found for found in possible if not found.excerpt.chunk.cells and len(found.missing) <= MOST_MISSING]
    tried = [found for found in worded if found.anchors][:MOST_TRIED]
    tried += [found for found in worded if found.excerpt.chunk.question and found not in tried][:1]
    return next((found for found in tried if _means_the_same(said, found, language, embed)), None)


def gist(found: Match) -> str:
    return f"{found.excerpt.asked} {found.text}".strip()[:300]


def cosine(left: Vector, right: Vector) -> float:
    return float(np.dot(left, right) / (np.linalg.norm(left) * np.linalg.norm(right) or 1))


def _is_verb(term: Term, said: str, language: str) -> bool:
    if term.is_listed or _follows(_BEFORE_A_NOUN, term, said):
        return False
    return bool(_VERB[language].match(term.written)) or _follows(_BEFORE_A_VERB, term, said)


def _stands_out(found: Match, matches: Sequence[Match]) -> bool:
    """ "Ensinam gramática?" rests on its noun. "Alugam móveis?" cannot, where every passage speaks of furniture."""
    holders = [{other.excerpt.chunk.text for other in matches if term in other.anchors} for term in found.anchors]
    return len(found.anchors) > len(found.missing) or (
        len(found.anchors) == len(found.missing)
        and all(not term.light and not term.kind and not found.is_product(term) for term in found.anchors)
        and all(len(passages) <= RARE for passages in holders)
    )


def _means_the_same(said: str, found: Match, language: str, embed: Embed) -> bool:
    without = [" ".join(re.sub(rf"\b{term.written}\b", "", said).split()) or "?" for term in found.missing]
    asked = found.excerpt.asked
    vectors = embed([said, gist(found), *without, *([asked] if asked else [])])
    if not vectors:
        return False
    question, excerpt, shorter = vectors[0], vectors[1], vectors[2 : 2 + len(without)]
    if asked and (near := cosine(question, vectors[-1])) >= SAME_QUESTION:
        replaces_a_name = any(_follows(_BEFORE_A_PLACE, term, said) for term in found.missing) and found.anchors
        if not replaces_a_name and all(near >= cosine(rest, vectors[-1]) for rest in shorter):
            return True
    near = cosine(question, excerpt)
    pulls = [near - cosine(rest, excerpt) for rest in shorter]
    needed = [_pull_needed(term, said, found, language) for term in found.missing]
    return (
        bool(found.anchors)
        and near >= RELATED
        and all(pull >= least for pull, least in zip(pulls, needed, strict=True))
    )


def _pull_needed(term: Term, said: str, found: Match, language: str) -> float:
    """The word that narrows a subject ("aula de alemão", "student discount") is what the lead is asking about."""
    if _follows(_BEFORE_A_PLACE, term, said) and not _is_verb(term, said, language):
        return 1
    comes_last = all(said.find(term.written) > said.find(anchor.written) for anchor in found.anchors)
    return PULL if term.is_listed or comes_last != (language == "en") else 0


def _follows(words: str, term: Term, said: str) -> bool:
    return bool(re.search(rf"{words} {term.written}\b", said))
