"""Numbers and sums of money in a clause, and the sum that a lead bids."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from agent.checking.numbers import find_numbers
from agent.guided.reader.clauses import Clause
from agent.guided.reader.spelling import phrases
from agent.guided.subjects import stems
from agent.guided.words import cue

_ARTICLES = {"um", "uma", "un", "una", "uno", "one"}
_CURRENCY = re.compile(r"[a-z]{0,2}\$|[€£]|reais|real|contos?|pila|dollars?|bucks|dolares|pesos|euros?|brl|usd")
TIME = phrases("anos?|years?|mes|meses|months?|dias?|days?|semanas?|weeks?|h|hs|horas?|hours?|am|pm|min|minutos")
_NOT_MONEY = phrases(f"{TIME.pattern}|x|vezes|veces|times|parcelas|%|pessoas|people|personas|m|m2|metros|cm|km|kg|kwh")


@dataclass(frozen=True)
class Amount:
    value: Decimal
    start: int
    end: int
    unit: str  # the word after it
    is_money: bool  # a currency stands beside it

    @property
    def could_be_money(self) -> bool:
        return self.is_money or not (_NOT_MONEY.fullmatch(self.unit) or self.value >= 10**8)


def amounts(plain: str, language: str) -> list[Amount]:
    """Every number of a plain clause. "Uma" before a word is an article, unless that word is a measure."""
    found = []
    for number in find_numbers(plain, language):
        before, unit = "".join(plain[: number.start].split()[-1:]), "".join(plain[number.end :].split()[:1])
        is_article = plain[number.start : number.end] in _ARTICLES and unit and not _NOT_MONEY.fullmatch(unit)
        if not is_article and number.value < 10**12:
            is_money = any(map(_CURRENCY.fullmatch, (before, unit)))
            found.append(Amount(number.value, number.start, number.end, unit, is_money))
    return found


def words_beside(text: str, passed_over: frozenset[str], language: str) -> list[str]:
    """The stems that could say what a number is of: no currency or time, and nothing like "tenho uns"."""
    words = (word for word in cue("around_a_number").sub("", TIME.sub("", text)).split() if word.isalpha())
    return [root for word in words if not _CURRENCY.fullmatch(word) for root in stems(word, language) - passed_over]


def counter_offer(clauses: Sequence[Clause], language: str) -> Decimal | None:
    """The sum in "faz por 1.500?". Instalments ("faz em 10x?") and what the lead pays elsewhere are none."""
    for clause in reversed(clauses):
        for amount in [] if cue("elsewhere").search(clause.plain) else amounts(clause.plain, language):
            before = clause.plain[: amount.start].rstrip()
            bids = any(len(before[bid.end() :].split()) <= 2 for bid in cue("bid").finditer(before))
            if bids and amount.could_be_money and (amount.is_money or amount.value > 24):
                return amount.value
    return None
