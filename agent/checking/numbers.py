"""Numbers in running text: 1.990,00, 2 mil, 1,5k, mil e quinhentos, twenty-five."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from leads.money import parse_amount

_UNITS = (
    "zero cero|um uma one un uno una|dois duas two dos|tres three|quatro four cuatro|cinco five|seis six|sete seven "
    "siete|oito eight ocho|nove nine nueve|dez ten diez|onze eleven once|doze twelve doce|treze thirteen trece|catorze "
    "quatorze fourteen catorce|quinze fifteen quince|dezesseis sixteen dieciseis|"
    "dezessete seventeen diecisiete|dezoito "
    "eighteen dieciocho|dezenove nineteen diecinueve|vinte twenty veinte|veintiuno veintiun|veintidos|veintitres|"
    "veinticuatro|veinticinco|veintiseis|veintisiete|veintiocho|veintinueve"
)
_TENS = (
    "trinta thirty treinta|quarenta forty cuarenta|cinquenta fifty cincuenta|sessenta sixty sesenta|setenta seventy|"
    "oitenta eighty ochenta|noventa ninety"
)
_HUNDREDS = (
    "cem cento cien ciento|duzentos doscientos|trezentos trescientos|quatrocentos cuatrocientos|quinhentos quinientos|"
    "seiscentos seiscientos|setecentos setecientos|oitocentos ochocientos|novecentos novecientos"
)
_VALUES = {
    word: first + step * place
    for table, first, step in ((_UNITS, 0, 1), (_TENS, 30, 10), (_HUNDREDS, 100, 100))
    for place, spellings in enumerate(table.split("|"))
    for word in spellings.split()
}
_SCALES = {"hundred": 100, "k": 1000, "mil": 1000, "thousand": 1000, "grand": 1000} | dict.fromkeys(
    ("milhao", "milhoes", "million", "millon", "millones"), 10**6
)
_ONLY_IN = {"dos": "es", "once": "es", "ten": "en", "grand": "en"}  # ordinary words in another language
_TOKEN = re.compile(r"[1-9]\d{0,2}(?: \d{3}){1,3}(?:,\d\d)?(?![\d%x])|\d+(?:[.,]\d+){0,5}|[a-z]+")
_JOIN = re.compile(r" ?|-| (?:e|y|and) ")


@dataclass(frozen=True)
class Number:
    value: Decimal
    start: int
    end: int


def find_numbers(flat: str, language: str) -> Iterator[Number]:
    """`flat` is in lower case, without accents."""
    start = end = -1
    total = part = room = Decimal(0)  # `room` is what a further word may add: less than 100 after "duzentos"
    for token in _TOKEN.finditer(flat):
        word = token[0]
        if _ONLY_IN.get(word, language) != language or flat.endswith(("por cento", "por ciento"), 0, token.end()):
            continue
        value = parse_amount(word[:24]) if word[0].isdigit() else _VALUES.get(word)
        if value is None and word not in _SCALES:
            continue
        joined = start >= 0 and _JOIN.fullmatch(flat, end, token.start())
        if joined and value is None and part and token.start() - end <= 1:
            room = Decimal(_SCALES[word])
            total, part = (total, part * room) if room == 100 else (total + part * room, Decimal(0))
        elif joined and value is not None and value < room and (word.isalpha() or total):
            part, room = part + value, _room(word)
        elif word != "k":
            if start >= 0:
                yield Number(total + part, start, end)
            start = token.start()
            if value is None:
                total, part, room = Decimal(_SCALES[word]), Decimal(0), Decimal(_SCALES[word])
            else:
                total, part, room = Decimal(0), Decimal(value), _room(word)
        else:
            continue
        end = token.end()
    if start >= 0:
        yield Number(total + part, start, end)


def _room(word: str) -> Decimal:
    value = _VALUES.get(word, 0)
    return Decimal(100 if value >= 100 else 10 if value >= 20 else 0)
