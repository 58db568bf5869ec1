"""How the reports write their figures."""

from decimal import Decimal
from typing import Any

from babel.numbers import format_decimal
from babel.units import format_unit
from django import template
from django.utils.translation import gettext as _

from desk.reports.costs import Cost
from desk.templatetags.desk import readers_locale

register = template.Library()
NOTHING = "—"
_UNITS = [("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1), ("millisecond", 0.001)]


@register.filter
def share(part: int, whole: int) -> str:
    if not whole:
        return NOTHING
    return "<1%" if 0 < part < whole / 100 else f"{part / whole:.0%}"


@register.filter
def most(rows: list[dict[str, Any]], key: str) -> Any:
    return max((row[key] for row in rows), default=0)


@register.filter
def duration(seconds: float | None) -> str:
    if seconds is None:
        return NOTHING
    unit, size = next(((unit, size) for unit, size in _UNITS if seconds >= size), _UNITS[-1])
    digits = "0.#" if seconds < 10 * size else "#,##0"
    return format_unit(seconds / size, f"duration-{unit}", "short", digits, locale=readers_locale())


@register.filter
def dollars(amount: Decimal) -> str:
    """With the decimals that a fraction of a cent needs."""
    pattern = "#,##0.00" + ("####" if amount < Decimal("0.001") else "##" if amount < 1 else "")
    return f"US$ {format_decimal(amount, pattern, locale=readers_locale())}"


@register.filter
def cost(value: Cost | None) -> str:
    if value is None:
        return NOTHING
    if value.is_unknown:
        return _("Unknown")
    return _("At least %(amount)s") % {"amount": dollars(value.known)} if value.unpriced else dollars(value.known)
