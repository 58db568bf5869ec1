"""What fills each calendar on each of some days, as one member of staff may see it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from leads.hours import DAY
from leads.models import Business, Lead
from sales.booking.slots import ROUND, Span, merged, open_spans, without
from sales.booking.steps import Status
from sales.models import Appointment, Block, Calendar

LONGEST = timedelta(hours=24)  # of an appointment, which lets the index of starts serve


@dataclass(frozen=True)
class Entry:
    """`busy` is another seller's appointment, or a time in the other calendar. Nothing more of it reaches the page."""

    kind: str  # appointment, blocked, busy or free
    span: Span
    takes_time: bool = True
    appointment: Appointment | None = None
    block: Block | None = None


@dataclass(frozen=True)
class Day:
    date: date
    entries: list[tuple[str, Entry]]  # each with its hours within this day


@dataclass(frozen=True)
class Sheet:
    calendar: Calendar
    days: list[Day]


def sheets(
    business: Business, calendars: Sequence[Calendar], leads: QuerySet[Lead], first: date, length: int
) -> list[Sheet]:
    """A calendar that takes no more bookings is left out, unless it has an appointment to show."""
    zone = ZoneInfo(business.time_zone)
    midnights = [datetime.combine(first + n * DAY, time(), zone) for n in range(length + 1)]
    start, end, found = midnights[0], midnights[-1], []
    filling: dict[int, list[Entry]] = defaultdict(list)
    for calendar_id, entry in _filling(business, calendars, leads, start, end):
        filling[calendar_id].append(entry)
    for calendar in calendars:
        entries = filling[calendar.pk]
        if calendar.active:
            entries += _free(calendar, entries, start, end)
        if calendar.active or any(entry.appointment for entry in entries):
            entries.sort(key=lambda entry: entry.span)
            found.append(Sheet(calendar, [_day(midnight, entries) for midnight in midnights[:-1]]))
    return found


def _filling(
    business: Business, calendars: Sequence[Calendar], leads: QuerySet[Lead], start: datetime, end: datetime
) -> Iterator[tuple[int, Entry]]:
    within = {"business": business, "calendar__in": calendars, "starts_at__lt": end, "ends_at__gt": start}
    rows = Appointment.objects.filter(**within, starts_at__gt=start - LONGEST).exclude(status=Status.CANCELLED)
    seen = Exists(leads.filter(pk=OuterRef("lead")))
    for row in rows.annotate(may_be_seen=seen).select_related("lead", "deposit"):
        takes_time = row.status != Status.MISSED and not row.is_test
        if row.may_be_seen:
            yield row.calendar_id, Entry("appointment", _span(row), takes_time, appointment=row)
        elif takes_time:
            yield row.calendar_id, Entry("busy", _span(row))
    for block in Block.objects.filter(**within):
        entry = Entry("busy", _span(block)) if block.from_feed else Entry("blocked", _span(block), block=block)
        yield block.calendar_id, entry


def _free(calendar: Calendar, entries: list[Entry], start: datetime, end: datetime) -> list[Entry]:
    """What is left of its hours, from now on."""
    now = int(timezone.now().timestamp())
    taken = [(0, now + -now % ROUND), *(entry.span for entry in entries if entry.takes_time)]
    return [Entry("free", span) for span in without(open_spans(calendar.spec, start, end), merged(taken))]


def _day(midnight: datetime, entries: list[Entry]) -> Day:
    start, end = midnight.timestamp(), (midnight + DAY).timestamp()

    def clock(second: float) -> str:
        return "24:00" if second >= end else f"{datetime.fromtimestamp(max(second, start), midnight.tzinfo):%H:%M}"

    within = (entry for entry in entries if entry.span[0] < end and entry.span[1] > start)
    return Day(midnight.date(), [("–".join(map(clock, entry.span)), entry) for entry in within])


def _span(row: Appointment | Block) -> Span:
    return int(row.starts_at.timestamp()), int(row.ends_at.timestamp())
