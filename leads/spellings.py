"""Values in a business file as people type them. Each type leaves what it cannot read for Pydantic to refuse."""

import re
from datetime import time
from decimal import Decimal
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator

from leads.money import parse_amount
from leads.vocabulary import Language


def read_number(value: object) -> object:
    """1.990,00, R$ 249 or 10%."""
    amount = parse_amount(value.strip().removesuffix("%")) if isinstance(value, str) else None
    return value if amount is None else amount


def read_language(value: object) -> object:
    """`pt`, `pt_br` and `PT-BR` are all pt-BR."""
    typed = str(value).lower().replace("_", "-").partition("-")[0]
    return next((code for code in get_args(Language) if code[:2] == typed), value)


def _read_clock(value: object) -> object:
    """9:00, 9h, 9h30 or 9; 24:00 is midnight."""
    found = re.fullmatch(r"(\d{1,2})(?:[:h](\d\d)?)?h?", str(value).strip().lower())
    return f"{'00' if found[1] == '24' else found[1].zfill(2)}:{found[2] or '00'}" if found else value


def _check_clock(clock: time) -> time:
    if clock.tzinfo:  # which is how 09:00-12:00 reads
        raise ValueError("give one time of day, such as 9:00")
    return clock


def _check_link(link: str) -> str:
    if link and not re.fullmatch(r"https?://\S+", link, re.IGNORECASE):
        raise ValueError("a link starts with http:// or https:// and has no spaces")
    return link


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _short_day(value: object) -> object:
    return value.strip().lower()[:3] if isinstance(value, str) else value


Number = Annotated[Decimal, BeforeValidator(read_number)]
Clock = Annotated[time, BeforeValidator(_read_clock), AfterValidator(_check_clock)]
Link = Annotated[str, AfterValidator(_check_link)]
Texts = Annotated[list[str], BeforeValidator(_as_list)]
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Weekdays = Annotated[list[Annotated[Weekday, BeforeValidator(_short_day)]], BeforeValidator(_as_list)]
