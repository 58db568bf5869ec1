"""A calendar's own secret feed, and the busy times that it reads from another's."""

import secrets
from datetime import UTC, datetime, timedelta
from time import monotonic

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext_noop

from leads.alerts import clear_alert, raise_alert
from sales.booking import ical
from sales.booking.slots import Span
from sales.models import Block, Calendar
from sales.models.calendar import TAKES_ITS_TIME
from salesagent import addresses
from salesagent.celery import enqueue
from salesagent.db import release_connection

READ_EVERY, PAST_IN_FEED = timedelta(minutes=10), timedelta(days=60)
MOST_BYTES, MOST_SECONDS = 20 * 1024 * 1024, 60
FAILED = gettext_noop(
    "The other calendar of %(name)s could not be read, so its last busy times stand and leads may book over newer "
    "ones. %(reason)s"
)


def share(calendar: Calendar) -> None:
    """An address that it has already stays."""
    Calendar.objects.filter(pk=calendar.pk, feed_token="").update(feed_token=secrets.token_urlsafe(32))


def revoke(calendar: Calendar) -> None:
    Calendar.objects.filter(pk=calendar.pk).update(feed_token="")


def feed_of(calendar: Calendar) -> bytes:
    rows = calendar.appointments.filter(TAKES_ITS_TIME, ends_at__gt=timezone.now() - PAST_IN_FEED)
    events = (
        ical.Event(
            row.pk,
            f"{row.service}: {row.who or row.lead}",
            row.starts_at,
            row.ends_at,
            row.booked_at,
            calendar.place,
            "\n".join(filter(None, [row.note, row.lead.phone])),
        )
        for row in rows.select_related("lead")
    )
    return ical.write(calendar.name, events)


@transaction.atomic
def follow(calendar: Calendar, url: str, *, may_be_private: bool = False) -> None:
    """With no `url`, the times that were read are free again."""
    source = {"busy_url": url, "busy_may_be_private": may_be_private, "busy_tried_at": None, "busy_read_at": None}
    Calendar.objects.filter(pk=calendar.pk).update(**source)
    clear_alert(calendar.business, _alert_key(calendar))
    if url:
        enqueue("sales.tasks.read_busy", calendar.pk)
    else:
        calendar.blocks.filter(from_feed=True).delete()


def due() -> QuerySet[Calendar]:
    is_old = Q(busy_tried_at=None) | Q(busy_tried_at__lt=timezone.now() - READ_EVERY)
    return Calendar.objects.filter(is_old, active=True).exclude(busy_url="")


def read_busy(calendar_id: int) -> None:
    now = timezone.now()
    if not due().filter(pk=calendar_id).update(busy_tried_at=now):
        return
    calendar = Calendar.objects.select_related("business").get(pk=calendar_id)
    start = calendar.business.local_time(now) - timedelta(days=1)
    release_connection()
    try:
        found: list[Span] | str = ical.busy_spans(
            _fetch(calendar), start, start + timedelta(days=calendar.horizon_days + 3)
        )
    except (addresses.Unreachable, ical.Unreadable) as failure:
        found = str(failure)
    with transaction.atomic():
        # Unless staff have changed the address meanwhile.
        if Calendar.objects.select_for_update(no_key=True).filter(pk=calendar_id, busy_tried_at=now).first():
            _alert(calendar, found) if isinstance(found, str) else _store(calendar, found)


def _fetch(calendar: Calendar) -> bytes:
    content, deadline = bytearray(), monotonic() + MOST_SECONDS
    with addresses.call("GET", calendar.busy_url, may_be_private=calendar.busy_may_be_private) as answer:
        for chunk in answer.iter_bytes():
            content += chunk
            if len(content) > MOST_BYTES or monotonic() > deadline:
                raise ical.Unreadable(ical.TOO_MANY)
    return bytes(content)


def _store(calendar: Calendar, spans: list[Span]) -> None:
    calendar.blocks.filter(from_feed=True).delete()
    moments = ([datetime.fromtimestamp(second, UTC) for second in span] for span in spans)
    terms = {"business": calendar.business, "calendar": calendar, "from_feed": True}
    Block.objects.bulk_create(Block(starts_at=start, ends_at=end, **terms) for start, end in moments)
    Calendar.objects.filter(pk=calendar.pk).update(busy_read_at=timezone.now())
    clear_alert(calendar.business, _alert_key(calendar))


def _alert(calendar: Calendar, reason: str) -> None:
    with translation.override(calendar.business.language):
        reason = translation.gettext(reason)
    raise_alert(calendar.business, _alert_key(calendar), FAILED, name=calendar.name, reason=reason)


def _alert_key(calendar: Calendar) -> str:
    return f"calendar-{calendar.pk}"
