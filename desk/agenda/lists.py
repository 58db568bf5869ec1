"""The appointments that the chat's panel and Today show."""

from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet

from leads.hours import DAY
from leads.models import Business, Lead
from sales.booking.steps import Status
from sales.models import Appointment

MOST_TO_COME = 20
MOST_OTHERS = 3


def for_panel(lead: Lead) -> dict[str, Any]:
    """Those that are booked for today or later, and then the latest others."""
    rows = lead.appointments.select_related("calendar", "deposit")
    is_open = Q(status=Status.BOOKED, ends_at__gt=_midnight(lead.business))
    to_come, others = rows.filter(is_open)[:MOST_TO_COME], rows.exclude(is_open).reverse()[:MOST_OTHERS]
    return {"appointments": [*to_come, *others], "can_book": lead.business.calendars.filter(active=True).exists()}


def of_today(business: Business, leads: QuerySet[Lead]) -> QuerySet[Appointment]:
    """Those that are marked already go last, so that a busy day's list moves on."""
    start = _midnight(business)
    rows = Appointment.objects.filter(
        business=business, lead__in=leads, starts_at__gte=start, starts_at__lt=start + DAY
    )
    rows = rows.exclude(status=Status.CANCELLED).select_related("lead", "calendar", "deposit")
    return rows.annotate(is_open=Q(status=Status.BOOKED)).order_by("-is_open", "starts_at", "pk")


def _midnight(business: Business) -> datetime:
    return business.local_time().replace(hour=0, minute=0, second=0, microsecond=0)
