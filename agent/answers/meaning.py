"""What the embeddings add to the evidence of the words.

Similarity alone cannot tell: "tem aula de alemão?" is very near "a primeira aula é gratuita". So a word that the
excerpt lacks is also judged by whether it draws the question towards the excerpt or pushes it away.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from agent.answers.lexicon import lexicon
from agent.answers.matching import Match
from salesagent.providers.contracts import Vector
from salesagent.text import fold

Embed = Callable[[Sequence[str]], list[Vector] | None]

LONGEST_GIST = 240
# Models differ in how near they put texts that have nothing in common, so cosines are measured from there.
_UNRELATED = ("que horas abre a loja?", "O cobre conduz eletricidade.")
_HIGHEST_FLOOR = 0.9
_floors: WeakKeyDictionary[Embed, float] = WeakKeyDictionary()


def with_meaning(question: str, shortlist: Sequence[Match], language: str, embed: Embed) -> list[Match] | None:
    """One call to `embed`. None while embeddings are unavailable."""
    said = lexicon(language).readable(question).split()
    whole = f"{' '.join(said)}?"

    def texts_for(found: Match) -> tuple[str, str, str]:
        """The excerpt, the question that staff answered with it, and the lead's without the words that it lacks."""
        lacking = {word for term in found.missing for word in term.written.split()}
        return (
            f"{found.excerpt.asked or found.excerpt.heading} {found.text}".strip()[:LONGEST_GIST],
            found.excerpt.chunk.question[:LONGEST_GIST],
            " ".join(word for word in said if fold(word) not in lacking) + "?",
        )

    wanted = [
        whole,
        *(() if embed in _floors else _UNRELATED),
        *(text for found in shortlist for text in texts_for(found) if text),
    ]
    texts = list(dict.fromkeys(wanted))
    if not (vectors := embed(texts)):
        return None
    unit = {text: np.divide(vector, np.linalg.norm(vector) or 1) for text, vector in zip(texts, vectors, strict=True)}
    if embed not in _floors:
        _floors[embed] = min(max(float(unit[_UNRELATED[0]] @ unit[_UNRELATED[1]]), 0), _HIGHEST_FLOOR)
    floor = _floors[embed]

    def near(left: str, right: str) -> float:
        return max((float(unit[left] @ unit[right]) - floor) / (1 - floor), 0) if left and right else 0

    def weighed(found: Match) -> Match:
        gist, asked, rest = texts_for(found)
        evidence = {"near": near(whole, gist), "pull_of_missing": near(whole, gist) - near(rest, gist)}
        return replace(found, evidence=found.evidence | evidence, near_its_question=near(whole, asked))

    return list(map(weighed, shortlist))
