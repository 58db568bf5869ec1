"""A question's terms, sorted by what they do, and the way in which it is asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent.answers.lexicon import lexicon
from agent.answers.terms import OVERVIEW, Term
from salesagent.text import fold

_IF_OFFERED = re.compile(
    r"(?:(?:oi|e|voces?|ustedes|do|does|you|u) )*(?:tem|faz|fazem|vendem?|aceitam?|trabalham?|dao|alugam?|atendem?|"
    r"hay|tienen|hacen|venden|aceptan|have|offer|sell|is there)\b(?! como| que)"
)
_OWN_CASE = re.compile(r"\b(?:se|como|posso|preciso|consigo|eu|meu|minha|if|how|i|my|si|puedo|mi)\b")
_NAME = re.compile(r"(?<=\w )\d*([A-ZÀ-Ý][a-zà-ÿ]+)")
_COUNTED = re.compile(r"\b(?:[qc]uant[oa]s|how many) (\w+)")


@dataclass(frozen=True)
class Question:
    language: str
    terms: Sequence[Term]
    kinds: frozenset[str]  # of fact: a price, a period, an address
    subject: Sequence[Term]  # what it is about
    light: Sequence[Term]  # common words, which are hardly missed
    asks_overview: bool  # "como funciona?"
    asks_if_offered: bool  # "tem sauna?": only a passage that names the thing answers
    is_own_case: bool  # "e se eu faltar?": told in the lead's words, which a passage need not share
    names: frozenset[str]  # what it capitalises past its first word, folded
    counted: str  # "aulas" in "quantas aulas?"


def question_of(text: str, terms: Sequence[Term], language: str) -> Question:
    said = " ".join(lexicon(language).spelled_out(text))
    counted = _COUNTED.search(said)
    return Question(
        language,
        terms,
        kinds=frozenset(term.kind for term in terms if term.kind and not term.light),
        subject=[term for term in terms if not term.kind and not term.light],
        light=[term for term in terms if term.light and not term.kind and OVERVIEW not in term.keys],
        asks_overview=any(OVERVIEW in term.keys for term in terms),
        asks_if_offered=bool(_IF_OFFERED.match(said)),
        is_own_case=bool(_OWN_CASE.search(said)),
        names=frozenset(map(fold, _NAME.findall(text))),
        counted=counted[1] if counted else "",
    )
