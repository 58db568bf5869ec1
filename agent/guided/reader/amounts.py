"""Numbers and sums of money in a clause, in digits or in words."""

import re
from dataclasses import dataclass
from decimal import Decimal

from leads.money import parse_amount

_SPELLED = """
    0 zero cero | 1 um uma one un uno una | 2 dois duas two dos | 3 tres three | 4 quatro four cuatro | 5 cinco five
    | 6 seis six | 7 sete seven siete | 8 oito eight ocho | 9 nove nine nueve | 10 dez ten diez | 11 onze eleven |
    12 doze twelve doce | 13 treze thirteen trece | 14 catorze quatorze fourteen catorce | 15 quinze fifteen quince
    | 16 dezesseis sixteen dieciseis | 17 dezessete seventeen diecisiete | 18 dezoito eighteen dieciocho | 19
    dezenove nineteen diecinueve | 20 vinte twenty veinte | 25 veinticinco | 30 trinta thirty treinta | 40 quarenta
    forty cuarenta | 50 cinquenta fifty cincuenta | 60 sessenta sixty sesenta | 70 setenta seventy | 80 oitenta
    eighty ochenta | 90 noventa ninety | 100 cem cento cien ciento | 200 duzentos doscientos | 300 trezentos
    trescientos | 400 quatrocentos cuatrocientos | 500 quinhentos quinientos | 600 seiscentos seiscientos | 700
    setecentos setecientos | 800 oitocentos ochocientos | 900 novecentos novecientos
"""
_WORTH = {word: Decimal(row.split()[0]) for row in _SPELLED.split("|") for word in row.split()[1:]}
_SCALE = {"hundred": 100} | dict.fromkeys(("mil", "k", "thousand", "grand"), 1000)
_SCALE |= dict.fromkeys(("milhao", "milhoes", "million", "millon", "millones"), 1_000_000)
_ARTICLES = {"um", "uma", "un", "una", "uno", "one", "dos"}
_CURRENCY = re.compile(r"[a-z]{0,2}\$|[€£]|reais|real|contos?|pila|dollars?|bucks|dolares|pesos|euros?|brl|usd")
_DIGITS = re.compile(r"(\d[\d.,]{0,17})([a-z]*\d?)")


@dataclass(frozen=True)
class Amount:
    value: Decimal
    start: int
    end: int
    unit: str  # the word after it
    is_money: bool  # a currency stands beside it
    is_article: bool  # "uma" and "dos" are seldom numbers

    @property
    def text(self) -> str:
        return f"{self.value:.0f}" if self.value == self.value.to_integral_value() else f"{self.value:.2f}"


def amounts(plain: str) -> list[Amount]:
    """Every number of a plain clause: "r$ 1.990,50", "2 mil e quinhentos", "1,5k", "vinte e cinco"."""
    words = list(re.finditer(r"\S+", plain))
    texts = [word[0] for word in words]
    found, start = [], 0
    while start < len(words):
        value, end, suffix = _number_at(texts, start)
        if end > start:
            unit = suffix or "".join(texts[end : end + 1])
            is_money = any(_CURRENCY.fullmatch(word) for word in (unit, texts[start - 1] if start else ""))
            is_article = end == start + 1 and texts[start] in _ARTICLES
            found.append(Amount(value, words[start].start(), words[end - 1].end(), unit, is_money, is_article))
        start = max(end, start + 1)
    return found


def _number_at(words: list[str], start: int) -> tuple[Decimal, int, str]:
    """The number that starts at that word, where it ends, and any unit typed onto it."""
    total = group = Decimal(0)
    room: Decimal | None = None  # what follows must be smaller: "vinte e cinco" is one number, "dois e três" two
    scaled, end = 0, start
    for index in range(start, min(len(words), start + 12)):
        word = words[index]
        digits = _DIGITS.fullmatch(word)
        worth = parse_amount(digits[1]) if digits else _WORTH.get(word)
        suffix = digits[2] if digits else ""
        if word in ("e", "and", "y") and index == end > start:
            continue
        if word in ("meio", "medio") and scaled:
            return total + Decimal(scaled) / 2, index + 1, ""
        if worth is not None:
            if room is not None and (worth >= room or (digits and not scaled)):
                break
            group += worth
            room = Decimal(0 if digits or worth < 20 else 10 if worth < 100 else 100)
        elif word not in _SCALE or index != end or (word == "k" and index == start):
            break
        end = index + 1
        if scale := _SCALE.get(suffix or word):
            if scaled and scale >= scaled:
                break
            group, room = (group or Decimal(1)) * scale, Decimal(scale)
            if scale > 100:
                total, group, scaled = total + group, Decimal(0), scale
        elif suffix:
            return total + group, end, suffix
    return total + group, end, ""
