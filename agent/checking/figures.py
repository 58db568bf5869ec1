"""The figures in a text, and whether each is an amount of money, a percentage or just a number."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from agent.checking.links import without_links
from agent.checking.numbers import find_numbers
from salesagent.text import fold

_MONEY_BEFORE = re.compile(r"(?:[$€£]|\b(?:brl|usd|eur)|\d ?(?:x|vezes|parcelas|cuotas)(?: de| of)?) ?$")
_MONEY_AFTER = re.compile(r" ?(?:de )?(?:€|(?:reais|real|dolar|dolares|dollars?|euros?|pesos|brl|usd|eur)\b)")
_PERCENT = re.compile(r" ?(?:%|por ?cento|por ciento|per ?cent)")
_CLOCK_OR_DATE = re.compile(r"\b[012]?\d ?[:h][0-5]\d\b|\b[0-3]?\d/[01]?\d(?:/\d{2,4})?\b")
_WORD_AFTER = re.compile(r" ?[a-z]")


@dataclass(frozen=True)
class Figure:
    value: Decimal
    kind: Literal["money", "percent", "number", "moment"]
    text: str
    spelled: bool = False
    counts: bool = False  # a word follows it, as in "50 minutos"

    @property
    def could_be_money(self) -> bool:
        """A price list often leaves the sign out."""
        is_like_a_price = not self.counts or self.value >= 100 or bool(self.value % 1)
        return self.kind == "money" or (self.kind == "number" and is_like_a_price and not self.spelled)


def visible(text: str) -> str:
    """Without the invisible characters that could split a figure or a link in two."""
    return "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")


@lru_cache(maxsize=8192)
def figures_in(text: str, language: str) -> tuple[Figure, ...]:
    flat = re.sub(r"[*_~`]", "", fold(without_links(visible(text))))
    moments = {place for found in _CLOCK_OR_DATE.finditer(flat) for place in range(*found.span())}
    figures = []
    for number in find_numbers(flat, language):
        start, end = number.start, number.end
        kind: Literal["money", "percent", "number", "moment"] = "moment" if start in moments else "number"
        if _PERCENT.match(flat, end):
            kind = "percent"
        elif _MONEY_BEFORE.search(flat[max(start - 16, 0) : start]) or _MONEY_AFTER.match(flat, end):
            kind = "money"
        written = flat[start:end]
        figures.append(Figure(number.value, kind, written, written[0].isalpha(), bool(_WORD_AFTER.match(flat, end))))
    return tuple(figures)
