"""The right number in the wrong money."""

import re
from collections.abc import Iterator, Sequence

from agent.guard.words import flatten

_SPELLINGS = {
    "BRL": (r"r\$|\bbrl", r"reais|brl"),
    "USD": (r"\b(?:us|u)\$|\busd", r"dolar(?:es)?|dollars?|usd"),
    "EUR": (r"€|\beur", r"euros?|eur|€"),
    "GBP": (r"£|\bgbp", r"libras|gbp"),
    "$": (r"(?<![a-z])\$", r"pesos"),
}
_NAMED = {
    code: re.compile(rf"(?:{before}) {{0,3}}\d|\d {{0,3}}(?:mil )?(?:{after})(?!\w)")
    for code, (before, after) in _SPELLINGS.items()
}
_WITH_A_SIGN_OF_THEIR_OWN = {"BRL", "EUR", "GBP"}


def currency_problems(draft: str, currency: str, sources: Sequence[str]) -> Iterator[str]:
    """A draft may use the business's currency, and any that its sources use."""
    if not (others := _named_in(draft) - {currency}):
        return
    known = {currency, *_named_in(" ".join(sources))}
    if known - _WITH_A_SIGN_OF_THEIR_OWN:
        known.add("$")
    for code in sorted(others - known):
        yield f"The prices are in {currency}, not in {code}."


def _named_in(text: str) -> set[str]:
    flat = flatten(text)
    return {code for code, spelling in _NAMED.items() if spelling.search(flat)}
