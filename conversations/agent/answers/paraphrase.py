"""Whether an excerpt that lacks a word of the question answers it all the same.

Similarity alone cannot tell: "tem aula de alemão?" is very near "a primeira aula é gratuita". So the missing word is
judged by its part in the question, and by whether it draws the question towards the excerpt or pushes it away.
"""

import re
from collections.abc import Callable, Sequence

import numpy as np

from conversations.agent.answers.lexicon import lexicon
from conversations.agent.answers.matching import Match
from conversations.agent.answers.terms import PRICE, Term
from salesagent.providers.contracts import Vector
from salesagent.text import fold

Embed = Callable[[Sequence[str]], list[Vector] | None]

MOST_TRIED = 2
MOST_MISSING = 2
SAME_QUESTION = 0.75  # cosine at which two questions are one
SAME_SUBJECT = 0.62  # cosine at which a sentence answers with no word in common
RELATED, LOOSELY_RELATED = 0.45, 0.3
STRONG_PULL = 0.08
PULL = 0.04  # how much nearer a word that narrows the subject must bring the question
RARE = 2  # passages that may hold a word for it still to single one out

_VERB = {
    "pt-BR": re.compile(r"\w{3,}(?:[aei]r|[ae]m|[aei]ndo|ei|ou|[aei]mos)$"),
    "es": re.compile(r"\w{3,}(?:[aei]r(?:me|lo|la|se)?|[ae]n|ndo|[aei]mos)$"),
    "en": re.compile(r"\w{3,}(?:ing|ed)$"),
}
_BEFORE_A_VERB = r"\b(?:eu|voces|ustedes|yo|i|you|we|it|me|te|se|quem|quien|como|nao|posso|pode|puedo|can)"
_BEFORE_A_NOUN = r"\b(?:de|d[oa]|em|n[oa]|en|um|uma|un|una|o|a|el|la|tem|tienen|the|an?|in)"
_BEFORE_A_PLACE = r"\b(?:em|en|a|para|pra|ate|hasta|com|con|in|to|with)"


def paraphrased(
    question: str, terms: Sequence[Term], matches: Sequence[Match], language: str, embed: Embed
) -> Match | None:
    """`matches` come best first."""
    said = " ".join(lexicon(language).spelled_out(question))
    possible = [found for found in matches if not any(term.exact for term in found.missing)]
    for found in possible[:MOST_TRIED]:
        incidental = all(
            _is_verb(term, said, language) or _leads_up(term, said, found, language) for term in found.missing
        )
        if found.missing and incidental and _stands_out(found, matches):
            return found
        if found.excerpt.chunk.cells and found.anchors and _says_for_whom(found.missing, said, matches):
            return found
    for_price = any(term.kind == PRICE for term in terms)
    worded = [found for found in possible if not found.excerpt.chunk.cells and len(found.missing) <= MOST_MISSING]
    tried = [found for found in worded if found.anchors][:MOST_TRIED]
    nearest = sorted(worded, key=lambda found: found.excerpt.chunk.similarity or 0, reverse=True)
    untried = [found for found in nearest if found not in tried and (found.excerpt.chunk.similarity or 1) >= RELATED]
    tried += untried[:MOST_TRIED]
    return next((found for found in tried if _means_the_same(question, for_price, found, language, embed)), None)


def gist(found: Match) -> str:
    return f"{found.excerpt.asked} {found.text}".strip()[:300]


def cosine(left: Vector, right: Vector) -> float:
    return float(np.dot(left, right) / (np.linalg.norm(left) * np.linalg.norm(right) or 1))


def _is_verb(term: Term, said: str, language: str) -> bool:
    if term.is_listed or _follows(_BEFORE_A_NOUN, term, said):
        return False
    return bool(_VERB[language].match(term.written)) or _follows(_BEFORE_A_VERB, term, said)


def _leads_up(term: Term, said: str, found: Match, language: str) -> bool:
    """A word on the way to the subject ("intolerante a lactose"), unlike one of its properties ("peso da mesa")."""
    owned = re.search(rf"\b{term.written} (?:d[eoa]s?|del|of|o|el|n[oa])\b", said)
    return language != "en" and not (term.is_listed or owned or _narrows(term, said, found, language))


def _says_for_whom(missing: Sequence[Term], said: str, matches: Sequence[Match]) -> bool:
    """In "banho pra cachorro" the row need not name the dog, provided that the documents speak of dogs."""
    prose = [other for other in matches if not other.excerpt.chunk.cells]
    return all(
        _follows(r"\b(?:pra|para|pro|for)(?: \w{1,5})?", term, said)
        and any(term not in other.missing for other in prose)
        for term in missing
    )


def _stands_out(found: Match, matches: Sequence[Match]) -> bool:
    """A verb may go unmatched in "ensinam gramática?", but not in "alugam móveis?" at a furniture shop."""
    holders = [{other.excerpt.chunk.text for other in matches if term in other.anchors} for term in found.anchors]
    return len(found.anchors) > len(found.missing) or (
        len(found.anchors) == len(found.missing)
        and all(not term.light and not term.kind and not found.is_product(term) for term in found.anchors)
        and all(len(passages) <= RARE for passages in holders)
    )


def _means_the_same(question: str, for_price: bool, found: Match, language: str, embed: Embed) -> bool:
    readable = lexicon(language).readable(question)
    said, asked = fold(readable), found.excerpt.asked
    without = [
        " ".join(word for word in readable.split() if fold(word) not in term.written.split()) for term in found.missing
    ]
    vectors = embed([f"{readable}?", gist(found), *(f"{rest}?" for rest in without), *([asked] if asked else [])])
    if not vectors:
        return False
    whole, shorter = vectors[0], vectors[2 : 2 + len(without)]

    def agrees(target: Vector, least: float) -> bool:
        near = cosine(whole, target)
        return near >= least and all(near - cosine(rest, target) >= PULL for rest in shorter)

    if asked and agrees(vectors[-1], SAME_QUESTION) and not (found.anchors and _names_another(said, found, language)):
        return True
    # The vocabulary knows the other words for a listed meaning, and a price is never a similar product's.
    if for_price or any(term.is_listed for term in found.missing) or _names_another(said, found, language):
        return False
    if not found.anchors:
        return agrees(vectors[1], SAME_SUBJECT)
    near = cosine(whole, vectors[1])
    return all(
        _is_forgiven(near, near - cosine(rest, vectors[1]), _narrows(term, said, found, language))
        for term, rest in zip(found.missing, shorter, strict=True)
    )


def _is_forgiven(near: float, pull: float, narrows: bool) -> bool:
    return (near >= RELATED and pull >= PULL * narrows) or (near >= LOOSELY_RELATED and pull >= STRONG_PULL)


def _names_another(said: str, found: Match, language: str) -> bool:
    """A city or a currency is as near to the ones in the passage as any synonym: "entregam em Santos?"."""
    return any(
        _comes_last(term, said, found) and _follows(_BEFORE_A_PLACE, term, said) and not _is_verb(term, said, language)
        for term in found.missing
    )


def _narrows(term: Term, said: str, found: Match, language: str) -> bool:
    """The word that narrows a subject ("aula de alemão", "student discount") is what the lead is asking about."""
    return any(said.find(term.written) > said.find(anchor.written) for anchor in found.anchors) != (language == "en")


def _comes_last(term: Term, said: str, found: Match) -> bool:
    return all(said.find(term.written) > said.find(anchor.written) for anchor in found.anchors)


def _follows(words: str, term: Term, said: str) -> bool:
    return bool(re.search(rf"{words} {term.written}\b", said))
