"""Whether a lead's own words bear a fact out."""

import re

from salesagent.terms import terms
from salesagent.text import fold

_SHARED_LETTERS = 5  # "alérgica" bears out "alergia", which a stemmer keeps apart


def supports(said: str, *, evidence: str, value: str, language: str) -> bool:
    """The evidence is a quotation, and the message has every figure of the value and at least half of its words."""
    if not _quotes(said, evidence):
        return False
    if _quotes(said, value):
        return True
    held, claimed = ({_root(term) for term in terms(text, language)} for text in (said, value))
    missing = claimed - held
    return bool(claimed) and len(missing) * 2 <= len(claimed) and not any(term.isdigit() for term in missing)


def _quotes(said: str, quotation: str) -> bool:
    whole, part = (" ".join(re.findall(r"\w+", fold(text))) for text in (said, quotation))
    return bool(part) and f" {part} " in f" {whole} "


def _root(term: str) -> str:
    return term if term.isdigit() else term[:_SHARED_LETTERS]
