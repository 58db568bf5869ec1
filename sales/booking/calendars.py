"""Setting a calendar up. No change here moves or cancels an appointment."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from leads.models import Business, Offer
from sales.booking.slots import CalendarSpec
from sales.models import Calendar


def services_of(business: Business) -> QuerySet[Offer]:
    """The offers that can be booked."""
    return Offer.objects.filter(business=business, active=True, minutes__isnull=False)


def service_named(business: Business, text: str) -> Offer:
    """By its name or SKU. Raises ValidationError."""
    on_sale = Offer.objects.filter(business=business, active=True)
    offer = on_sale.filter(name=text).first() or on_sale.exclude(sku="").filter(sku__iexact=text).first()
    if offer is None:
        raise ValidationError(_("No offer on sale has the SKU or name “%(name)s”.") % {"name": text})
    if not offer.minutes:
        raise ValidationError(_("“%(name)s” cannot be booked. Give that offer its minutes.") % {"name": offer.name})
    return offer


@transaction.atomic
def save_calendar(calendar: Calendar, spec: CalendarSpec, services: Iterable[Offer]) -> None:
    """It keeps a service that is off sale, so as to take it again when it comes back."""
    values = spec.model_dump(mode="json", exclude={"offers"}) | {"notice_hours": spec.notice_hours}
    for name, value in values.items():
        setattr(calendar, name, value)
    calendar.save(update_fields=[*values, "active"] if calendar.pk else None)
    calendar.offers.set([*services, *calendar.offers.exclude(pk__in=services_of(calendar.business))])
