"""Filters and tags for the desk's templates."""

from datetime import datetime, timedelta
from decimal import Decimal

from django import template
from django.contrib.auth.models import User
from django.utils import formats, timezone, translation
from django.utils.html import format_html
from django.utils.safestring import SafeString

from leads.models import Business
from leads.money import format_money
from leads.phones import format_phone

register = template.Library()
register.filter("phone", format_phone)
register.filter("pairs", lambda mapping: mapping.items())  # since `.items` would find a key of that name


def readers_locale() -> str:
    return translation.to_locale(translation.get_language() or "en")


@register.filter
def money(amount: Decimal | str | None, business: Business) -> str:
    """In the currency of the business, written as the reader's language does."""
    if amount is None or amount == "":
        return ""
    return format_money(Decimal(amount), business.currency, readers_locale())


@register.filter
def person(user: User | None) -> str:
    return user.get_full_name() or user.get_username() if user else ""


@register.filter(expects_localtime=True)
def when(moment: datetime | None) -> str:
    """As short as a chat list has it: the time today, the weekday this week, or else the date."""
    if not moment:
        return ""
    age = timezone.localdate() - moment.date()
    if not age:
        return formats.time_format(moment, "H:i")
    return formats.date_format(moment, "D H:i" if abs(age) < timedelta(days=7) else "SHORT_DATE_FORMAT")


@register.filter(expects_localtime=True)
def day_and_time(moment: datetime) -> str:
    """Of an appointment, which reads the same on any later day."""
    return " ".join(formats.date_format(moment, form) for form in ("D", "SHORT_DATE_FORMAT", "H:i"))


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<span class="material-symbols-outlined" aria-hidden="true" translate="no">{}</span>', name)


@register.filter
def translated(reason: str) -> str:
    """A reason that was stored in English. Unlike {% translate %}, it leaves a stray % alone."""
    return translation.gettext(reason) if reason else ""
