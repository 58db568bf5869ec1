"""A question's terms, and the way in which it is asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from conversations.agent.answers.lexicon import lexicon
from conversations.agent.answers.terms import Term

_IF_OFFERED = re.compile(
    r"(?:(?:oi|e|voces?|ustedes|do|does|you|u) )*(?:tem|faz|fazem|vendem?|aceitam?|trabalham?|dao|alugam?|atendem?|"
    r"hay|tienen|hacen|venden|aceptan|have|offer|sell|is there)\b(?! como| que)"
)
_OWN_CASE = re.compile(r"\b(?:se|como|posso|preciso|consigo|eu|meu|minha|if|how|i|my|si|puedo|mi)\b")
_COUNTED = re.compile(r"\b(?:[qc]uant[oa]s|how many) (\w+)")


@dataclass(frozen=True)
class Question:
    terms: Sequence[Term]
    language: str
    asks_if_offered: bool  # "tem sauna?": only a passage that names the thing answers
    is_own_case: bool  # "e se eu faltar?": told in the lead's words, which a passage need not share
    counted: str  # "aulas" in "quantas aulas?"


def question_of(text: str, terms: Sequence[Term], language: str) -> Question:
    said = " ".join(lexicon(language).spelled_out(text))
    counted = _COUNTED.search(said)
    return Question(
        terms, language, bool(_IF_OFFERED.match(said)), bool(_OWN_CASE.search(said)), counted[1] if counted else ""
    )
