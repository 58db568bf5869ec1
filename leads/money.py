"""Amounts as people write them."""

import re
from decimal import Decimal

from babel.numbers import format_currency

_NUMBER = re.compile(r"(?P<whole>[1-9]\d{0,2}(?P<group>[., ])\d{3}(?:(?P=group)\d{3})*|\d+)(?:[.,](?P<cents>\d+))?")
_CURRENCY = re.compile(r"^(?:[a-z]{0,2}\$|€|£|brl|usd|eur)\s*|\s*(?:reais|real|€|brl|usd|eur)$", re.IGNORECASE)


def parse_amount(text: str) -> Decimal | None:
    """Read 1.990,00, R$ 1990 or 1,990.00. Money has no third decimal, so 1.990 and 1,990 are both thousands."""
    found = _NUMBER.fullmatch(_CURRENCY.sub("", " ".join(text.split())))
    return Decimal(f"{re.sub('[., ]', '', found['whole'])}.{found['cents'] or ''}") if found else None


def format_money(amount: Decimal, currency: str, language: str) -> str:
    """R$ 1.990,00, with an ordinary space so that it can be searched for and copied."""
    return " ".join(format_currency(amount, currency, locale=language.replace("-", "_")).split())
