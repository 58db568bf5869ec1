"""Reading a business's calendars as plain data."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import BigIntegerField, Func, QuerySet
from django.utils import timezone

from leads.models import Business, Lead, Offer
from sales.booking.slots import CalendarSpec, Diary, Span, open_spans
from sales.booking.steps import Booked, Status
from sales.models import Appointment, Block, Calendar
from sales.models.calendar import TAKES_ITS_TIME

MOST_RECALLED = 12
RECALLED_FOR = timedelta(days=30)


def calendars_of(business: Business) -> tuple[CalendarSpec, ...]:
    """Those that take bookings."""
    return tuple(calendar.spec for calendar in _active(business))


def diaries_of(business: Business, ignoring: Collection[int] = ()) -> dict[str, Diary]:
    """By the calendar's name. `ignoring` are appointments whose time counts as free."""
    return {diary.calendar.name: diary for diary in read(business, list(_active(business)), ignoring)}


def read(business: Business, calendars: Sequence[Calendar], ignoring: Collection[int] = ()) -> list[Diary]:
    now = business.local_time()
    until = now + timedelta(days=max((calendar.horizon_days for calendar in calendars), default=0) + 2)
    ahead = {"calendar__in": calendars, "ends_at__gt": now - timedelta(days=1), "starts_at__lt": until}
    taken = _spans(Appointment.objects.filter(TAKES_ITS_TIME, **ahead).exclude(pk__in=ignoring))
    blocked = _spans(Block.objects.filter(**ahead))
    diaries = []
    for calendar in calendars:
        gap = 60 * calendar.gap_minutes
        busy = [(start - gap, end + gap) for start, end in taken[calendar.pk]]
        diaries.append(Diary(calendar.spec, now, busy + blocked[calendar.pk]))
    return diaries


def free_slots(offer: Offer) -> list[tuple[int, Calendar]]:
    """Each start, in seconds since the epoch, with a calendar that is free then. The earliest first."""
    calendars = list(_active(offer.business).filter(offers=offer)) if offer.minutes and offer.active else []
    diaries = zip(read(offer.business, calendars), calendars, strict=True)
    slots = [(start, calendar) for diary, calendar in diaries for start in diary.slots(offer.minutes or 0)]
    return sorted(slots, key=lambda slot: slot[0])


def appointments_of(lead: Lead) -> tuple[Booked, ...]:
    """What the agent knows of: those to come, and the latest others."""
    recent = lead.appointments.filter(starts_at__gt=timezone.now() - RECALLED_FOR)
    rows = sorted(recent.select_related("calendar", "offer", "deposit"), key=_is_to_come)[-MOST_RECALLED:]
    return tuple(row.plain for row in sorted(rows, key=lambda row: row.starts_at))


def stranded(calendar: Calendar) -> Iterator[Appointment]:
    """Its appointments to come that its hours, days off or blocked times no longer allow: all, once it is off."""
    spec, local = calendar.spec, calendar.business.local_time
    blocked = _spans(calendar.blocks.filter(ends_at__gt=timezone.now()))[calendar.pk]
    ahead = calendar.appointments.filter(status=Status.BOOKED, is_test=False, starts_at__gt=timezone.now())
    for row in ahead.select_related("lead"):
        start, end = row.starts_at.timestamp(), row.ends_at.timestamp()
        is_open = any(a <= start and end <= b for a, b in open_spans(spec, local(row.starts_at), local(row.ends_at)))
        if not (calendar.active and is_open) or any(a < end and start < b for a, b in blocked):
            yield row


def _active(business: Business) -> QuerySet[Calendar]:
    return Calendar.objects.filter(business=business, active=True).prefetch_related("offers")


def _is_to_come(row: Appointment) -> tuple[bool, datetime]:
    return row.status == Status.BOOKED and row.starts_at > timezone.now(), row.booked_at


def _spans(rows: QuerySet[Any]) -> dict[int, list[Span]]:
    """As two arrays of numbers for each calendar: thousands of rows of dates would take ten times as long to read."""
    seconds = "date_part('epoch', %(expressions)s)::bigint"
    starts, ends = (Func(name, template=seconds, output_field=BigIntegerField()) for name in ("starts_at", "ends_at"))
    arrays = rows.order_by().values_list("calendar").annotate(starts=ArrayAgg(starts), ends=ArrayAgg(ends))
    return defaultdict(list, {pk: list(zip(starts, ends, strict=True)) for pk, starts, ends in arrays})
