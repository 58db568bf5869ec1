"""Whether a text says something. In what is looked for, `|` separates alternatives."""

import re
from decimal import Decimal

from text_to_num import alpha2digit

from leads.money import parse_amount
from salesagent.text import fold

LINK = re.compile(r"https?://\S*[^\s.,;!?)*_]")
OPTION = re.compile(r"^(\d+)\. (.+)", re.MULTILINE)  # a line of a menu
NUMBER = re.compile(r"\d[\d.,]*\d|\d")
_THOUSANDS = re.compile(rf"({NUMBER.pattern}) ?(?:mil|k|thousand)\b(?: e (\d{{3}})\b)?", re.IGNORECASE)
_SPACED = re.compile(r"(?<![\d.,])\d{1,3}(?:\s\d{3})+(?!\d)")


def has(text: str, words: str) -> bool:
    """A figure must stand whole: 249 is in "249,00" and not in "1.249" or "2490"."""
    options = (re.escape(fold(option.strip())) for option in words.split("|"))
    return any(re.search(rf"(?!(?<=[\d.,])\d){option}(?!(?<=\d)\d)", fold(text)) for option in options if option)


def same(value: str, wanted: str) -> bool:
    """Equal when both are numbers. Otherwise the value holds what is wanted."""
    amount, stored = parse_amount(wanted), parse_amount(value)
    return has(value, wanted) if amount is None or stored is None else amount == stored


def says(text: str, fact: str, language: str) -> bool:
    """Like `has`, but an alternative that is an amount matches that amount in any spelling, and no other."""
    for option in fact.split("|"):
        amount = parse_amount(_in_digits(option, language))
        if has(text, option) if amount is None else amount in _amounts(text, language):
            return True
    return False


def _amounts(text: str, language: str) -> set[Decimal | None]:
    text = _in_digits(LINK.sub(" ", text), language)
    return set(map(parse_amount, NUMBER.findall(text) + _SPACED.findall(text)))


def _in_digits(text: str, language: str) -> str:
    def thousands(found: re.Match[str]) -> str:
        return str(int((parse_amount(found[1]) or 0) * 1000) + int(found[2] or 0))

    return alpha2digit(_THOUSANDS.sub(thousands, text), language[:2])
