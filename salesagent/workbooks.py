"""An XLSX workbook's cells as its author sees them. `salesagent.sheets` makes tables of them."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import Any

from salesagent.uploads import Refused

# A row's texts and, by column, the values of its numeric cells.
Cells = tuple[list[str], dict[int, Decimal]]

MAX_CELLS = 5_000_000
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_HIDDEN_COLUMNS = re.compile(rb'<(?:\w+:)?col (?=[^<>]*hidden="[1t])(?=[^<>]*min="(\d+))(?=[^<>]*max="(\d+))')
_UNCALCULATED = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|[#0?][#0?,.]*|.')
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)
_WORDS = {"pt-BR": ("Não", "Sim"), "es": ("No", "Sí"), "en": ("No", "Yes")}


def read_sheets(content: bytes, language: str) -> Iterator[tuple[str, Iterator[Cells]]]:
    """Each visible sheet's name and rows. Hidden sheets and columns, where costs and margins are kept, are left out."""
    import openpyxl  # slow to import, and a CSV does not need it

    try:
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    except MemoryError:
        raise
    except Exception:  # openpyxl raises anything at all on a damaged file
        raise Refused("damaged") from None
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _guarded(_rows(sheet, language))


def _guarded(rows: Iterator[Cells]) -> Iterator[Cells]:
    try:
        yield from rows
    except (Refused, MemoryError):
        raise
    except Exception:
        raise Refused("damaged") from None


def _rows(sheet: Any, language: str) -> Iterator[Cells]:
    from openpyxl.utils import range_boundaries

    # In the mode that streams rows, openpyxl tells neither merged cells nor hidden columns.
    with sheet._get_source() as source:
        markup = source.read()
    if _UNCALCULATED.search(markup):
        raise Refused("uncalculated")
    hidden = [range(int(first) - 1, int(last)) for first, last in _HIDDEN_COLUMNS.findall(markup)]
    merges = defaultdict(list)
    for reference in _MERGED.findall(markup):
        left, top, right, bottom = range_boundaries(reference.decode())
        merges[top].append((left - 1, right, bottom))
    del markup

    sheet.reset_dimensions()  # exporters often state a wrong size
    covering: list[tuple[int, int, int, str, Decimal | None]] = []
    seen = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        texts = ["" if cell.value is None else shown(cell.value, cell.number_format or "", language) for cell in row]
        numbers = {n: Decimal(f"{cell.value:.15g}") for n, cell in enumerate(row) if type(cell.value) in (int, float)}
        covering = [merge for merge in covering if merge[2] >= number]
        covering += [(*m, texts[m[0]], numbers.get(m[0])) for m in merges.get(number, ()) if m[0] < len(texts)]
        seen += 1 + len(texts) * (1 + len(hidden) // 100) + sum(right - left for left, right, *_ in covering)
        if seen > MAX_CELLS:
            raise Refused("too_long")
        for left, right, _, text, value in covering:
            texts += [""] * (right - len(texts))
            texts[left:right] = [text] * (right - left)
            numbers |= dict.fromkeys(range(left, right), value) if value is not None else {}
        for columns in hidden:
            for column in range(columns.start, min(columns.stop, len(texts))):
                texts[column] = ""
                numbers.pop(column, None)
        yield texts, numbers


def shown(value: object, number_format: str, language: str) -> str:
    """A workbook stores no locale, so separators and the order of dates follow `language`."""
    match value:
        case bool():
            return _WORDS[language][value]
        case int() | float():
            return _number(Decimal(f"{value:.15g}"), number_format, language)
        case datetime() if value.time() != time() and "h" in number_format.lower():
            return f"{shown(value.date(), '', language)} {value:%H:%M}"
        case date():
            without_day = "y" in number_format.lower() and "d" not in number_format.lower()
            return value.strftime("%m/%Y" if without_day else "%Y-%m-%d" if language == "en" else "%d/%m/%Y")
        case time():
            return f"{value:%H:%M}"
        case timedelta():
            return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return str(value)


def _number(value: Decimal, number_format: str, language: str) -> str:
    tokens = _tokens(number_format)
    places = [n for n, token in enumerate(tokens) if token[0] in "#0?"]
    commas = language != "en" or "R$" in number_format.replace("\\", "")
    if not places or "/" in tokens or "E" in tokens:
        return f"{value:f}".replace(".", "," if commas else ".")
    if len(places) > 1:  # a mask, as for a telephone or a postcode
        digits = iter(f"{abs(value):.0f}".zfill(sum(tokens[n].count("0") for n in places))[::-1])
        parts = [
            "".join(next(digits, "") if c in "#0?" else c for c in token[::-1])[::-1]
            if n in places
            else _literal(token)
            for n, token in reversed(list(enumerate(tokens)))
        ]
        return "".join(digits)[::-1] + "".join(reversed(parts))
    whole, _, decimals = tokens[places[0]].partition(".")
    value = (value * 100 if "%" in tokens else value).quantize(Decimal(10) ** -len(decimals), context=_WIDE)
    digits_before, _, digits_after = format(abs(value), ",f" if "," in whole else "f").partition(".")
    digits_after = digits_after.rstrip("0").ljust(decimals.count("0"), "0")
    figure = f"{digits_before.zfill(whole.count('0'))}.{digits_after}".rstrip(".")
    before, after = ("".join(map(_literal, part)) for part in (tokens[: places[0]], tokens[places[0] + 1 :]))
    return (
        f"{'-' if value < 0 else ''}{before}{figure.translate(str.maketrans('.,', ',.')) if commas else figure}{after}"
    )


@lru_cache(maxsize=256)
def _tokens(number_format: str) -> list[str]:
    """The first section of a format, which is the one for positive numbers."""
    tokens = _TOKEN.findall(number_format[:255])
    return tokens[: tokens.index(";")] if ";" in tokens else tokens


def _literal(token: str) -> str:
    if token.startswith("["):  # a colour, a condition, or a currency as in [$R$-416]
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": " "}.get(token[0], token)
