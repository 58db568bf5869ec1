"""Setting a calendar up. No change here moves or cancels an appointment."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from leads.models import Business, Offer
from sales.booking.slots import CalendarSpec
from sales.models import Calendar


def services_of(business: Business) -> QuerySet[Offer]:
    """The offers that can be booked."""
    return Offer.objects.filter(business=business, active=True, minutes__isnull=False)


@transaction.atomic
def save_calendar(calendar: Calendar, spec: CalendarSpec, services: Iterable[Offer]) -> None:
    """It keeps a service that is off sale, so as to take it again when it comes back."""
    values = spec.model_dump(mode="json", exclude={"offers"}) | {"notice_hours": spec.notice_hours}
    for name, value in values.items():
        setattr(calendar, name, value)
    calendar.save(update_fields=[*values, "active"] if calendar.pk else None)
    calendar.offers.set([*services, *calendar.offers.exclude(pk__in=services_of(calendar.business))])
