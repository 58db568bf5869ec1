"""The amounts, percentages, instalment plans and periods in one sentence."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from agent.guard import spellings as spelled
from agent.guard.links import without_links
from agent.guard.numbers import Number, find_numbers
from agent.guard.words import flatten

REACH = 60  # characters on either side of a number that may say what it is


@dataclass(frozen=True)
class Figure:
    """`value` is an amount, a percentage, a number of instalments or a period in hours.

    A `number` is a bare one that would be a price if it followed a product's name: "o mensal é 199".
    """

    kind: Literal["money", "number", "percent", "plan", "period"]
    value: Decimal
    start: int
    end: int
    each: Decimal | None = None  # a plan's instalment
    unit: str = ""  # what an amount recurs by, or "working" for a period in business days
    up_to: bool = False


def find_figures(sentence: str, language: str) -> list[Figure]:
    flat = flatten(without_links(sentence))
    flat = spelled.NO_FIGURE.sub(lambda found: "#" * len(found[0]), flat)
    numbers = list(find_numbers(flat, language))
    read = [_read(number, flat, sentence) for number in numbers]
    for place in range(len(numbers) - 1):
        read[place], read[place + 1] = _pair(numbers[place], read[place], numbers[place + 1], read[place + 1], flat)
    halves = [Figure("percent", Decimal(50), *half.span()) for half in spelled.HALF_PRICE.finditer(flat)]
    return sorted([*filter(None, read), *halves], key=lambda figure: figure.start)


def _read(number: Number, flat: str, sentence: str) -> Figure | None:
    value, start, end = number.value, number.start, number.end
    before, after = flat[max(0, start - REACH) : start], flat[end : end + REACH]
    recurs = next((unit for unit, spelling in spelled.RECURS.items() if spelling.match(after)), "")
    if sign := spelled.CURRENCY_BEFORE.search(before):
        return Figure("money", value, start - len(sign[0]), end, unit=recurs)
    if before[-1:].isalpha() and not before.endswith("x"):
        return None
    if name := spelled.CURRENCY_AFTER.match(after):
        return Figure("money", value, start, end + name.end(), unit=recurs)
    if sign := spelled.PERCENT.match(after):
        return Figure("percent", value, start, end + sign.end())
    if times := _instalments(value, before, after):
        return Figure("plan", value, start, end + times.end(), up_to=bool(spelled.UP_TO.search(before)))
    if period := spelled.PERIOD.match(after):
        return _period(number, period, before)
    written = flat[start:end]
    if not spelled.ENDS_AN_AMOUNT.match(after) or (written.isalpha() and value < 10):
        return None
    if spelled.PRICE_BEFORE.search(before) or spelled.PRICE_AFTER.match(after) or (recurs and value >= 20):
        counted = spelled.COUNTED.search(before) and (value < 20 or re.fullmatch(r"20[2-4]\d", written))
        return None if counted else Figure("money", value, start, end, unit=recurs)
    if spelled.MEASURED.search(before):
        return None
    if re.search(r"\d,\d\d$|\dk$", written) and value >= 3:
        return Figure("money", value, start, end, unit=recurs)
    if value >= 20 and spelled.IS.search(sentence[max(0, start - REACH) : start]):
        return Figure("number", value, start, end)
    return None


def _instalments(count: Decimal, before: str, after: str) -> re.Match[str] | None:
    if not 2 <= count <= 480 or count % 1:
        return None
    if named := spelled.INSTALMENTS.match(after):
        return named
    if spelled.FINANCED.search(before) and (months := re.match(r" (?:meses|months)\b", after)):
        return months
    times = spelled.TIMES.match(after)
    if not times or spelled.FREQUENCY.match(after, times.end()):
        return None
    if spelled.PLAN_AFTER.match(after, times.end()):
        return times
    is_size = after[times.end() :].lstrip()[:1].isdigit()
    return times if not is_size and spelled.PLAN_BEFORE.search(before) else None


def _period(number: Number, period: re.Match[str], before: str) -> Figure | None:
    unit = next(name for name in spelled.HOURS if period[name])
    if unit == "hour" and not spelled.WITHIN.search(before) and (number.value < 24 or spelled.CLOCK.search(before)):
        return None
    hours = number.value * spelled.HOURS[unit] / (60 if unit == "minute" else 1)
    if period["half"]:
        hours += Decimal(spelled.HOURS[unit]) / 2
    if unit == "day" and number.value == 365:
        hours = Decimal(spelled.HOURS["year"])
    working = "working" if period["working"] or period["uteis"] else ""
    return Figure("period", hours, number.start, number.end + period.end(), unit=working)


def _pair(
    first: Number, left: Figure | None, second: Number, right: Figure | None, flat: str
) -> tuple[Figure | None, Figure | None]:
    """Two numbers that explain each other: "12x de 199", "5 a 10 dias", "de 249 por R$ 219"."""
    between = flat[left.end if left else first.end : right.start if right else second.start]
    if len(between) > REACH:
        return left, right
    bare_left, bare_right = (figure is None or figure.kind == "number" for figure in (left, right))
    before, after = flat[max(0, first.start - REACH) : first.start], flat[second.end : second.end + REACH]
    amount = (right and right.kind == "money") or (bare_right and spelled.ENDS_AN_AMOUNT.match(after))
    if left and amount and spelled.OF_EACH.fullmatch(between):
        paid_monthly = left.kind == "period" and "de" in between and spelled.PLAN_BEFORE.search(before)
        if left.kind == "plan" or paid_monthly:
            return Figure("plan", first.value, left.start, right.end if right else second.end, second.value), None
    if left and left.kind == "money" and amount and second.value < 100 and spelled.CENTS.match(flat, left.end):
        return replace(left, value=left.value + second.value / 100), None
    if not (joint := spelled.RANGE.fullmatch(between)) or not first.value or not second.value:
        return left, right
    rising, near = first.value < second.value, max(first.value, second.value) <= 20 * min(first.value, second.value)
    opened = spelled.RANGE_OPENS.search(before)
    if (
        bare_left
        and bare_right
        and amount
        and opened
        and joint[1] == "por"
        and near
        and 20 <= second.value < first.value
    ):
        right, bare_right = Figure("money", second.value, second.start, second.end), False
    if right and bare_left and not bare_right:
        fits = opened and near and rising != (joint[1] == "por") if right.kind == "money" else rising and near
        if fits and (opened or joint[1] not in ("e", "and", "y", "por")):
            value = right.value * first.value / second.value if right.kind == "period" else first.value
            return replace(right, value=value, start=first.start, end=first.end), right
    if left and left.kind == "money" and bare_right and amount and near and not spelled.BUYS.match(after):
        return left, Figure("money", second.value, second.start, second.end)
    return left, right
