"""Time that staff set aside."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from sales.booking.steps import Status
from sales.models import Appointment, Block, Calendar


@transaction.atomic
def block(calendars: Sequence[Calendar], starts_at: datetime, ends_at: datetime, note: str = "") -> int:
    """Returns how many appointments are booked in that time. They stand. Raises ValidationError."""
    if ends_at.timestamp() <= starts_at.timestamp():
        raise ValidationError(_("The end must come after the beginning."))
    # A booking holds this lock too, so it either sees the block or is counted.
    locked = Calendar.objects.filter(pk__in=[each.pk for each in calendars]).select_for_update(no_key=True)
    for calendar in locked.order_by("pk"):
        terms: dict[str, Any] = {
            "business_id": calendar.business_id,
            "starts_at": starts_at,
            "ends_at": ends_at,
            "from_feed": False,
        }
        calendar.blocks.update_or_create(**terms, defaults={"note": note})
    booked = Appointment.objects.filter(calendar__in=calendars, status=Status.BOOKED, is_test=False)
    return booked.filter(starts_at__lt=ends_at, ends_at__gt=starts_at).count()


def unblock(blocked: Block) -> None:
    """Raises ValidationError."""
    if blocked.from_feed:
        raise ValidationError(_("This time is busy in another calendar. Free it there."))
    blocked.delete()
