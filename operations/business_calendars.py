"""The `calendars` of a business file."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError

from leads.models import Business, Offer
from sales.booking import diaries
from sales.booking.calendars import save_calendar, service_named
from sales.booking.slots import CalendarSpec
from sales.models import Calendar


def save_calendars(business: Business, specs: list[CalendarSpec]) -> None:
    """One that is not listed is switched off, since its appointments stay."""
    # Locked in the order in which a booking locks them.
    locked = Calendar.objects.filter(business=business).select_for_update(no_key=True).order_by("pk")
    stored = {calendar.name.casefold(): calendar for calendar in locked}
    listed = []
    for spec in specs:
        calendar = stored.get(spec.name.casefold()) or Calendar(business=business)
        calendar.active = True
        save_calendar(calendar, spec, _services(business, spec))
        listed.append(calendar.pk)
    Calendar.objects.filter(business=business).exclude(pk__in=listed).update(active=False)


def dump_calendars(business: Business) -> list[dict[str, Any]]:
    return [spec.model_dump(mode="json", exclude_defaults=True) for spec in diaries.calendars_of(business)]


def warnings_of_calendars(business: Business) -> Iterator[str]:
    for calendar in business.calendars.all():
        if calendar.active and not (calendar.hours and calendar.spec.offers):
            yield f"{calendar}: it has no {'offers' if calendar.hours else 'hours'}, so nobody can book it."
        reason = "no longer fits its hours" if calendar.active else "is in a calendar that is switched off"
        for row in diaries.stranded(calendar):
            when = f"{business.local_time(row.starts_at):%Y-%m-%d %H:%M}"
            yield f"{calendar}: {row.service} of {row.lead} at {when} {reason}. It is still booked."


def _services(business: Business, spec: CalendarSpec) -> list[Offer]:
    try:
        return [service_named(business, text) for text in spec.offers]
    except ValidationError as error:
        raise ValidationError(f"calendar {spec.name}: {error.messages[0]}") from None
