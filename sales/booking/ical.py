"""Reading and writing iCalendar files."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any

import icalendar
import recurring_ical_events
from django.utils.translation import gettext_noop

from sales.booking.slots import Span, merged

OURS = "@salesagent"  # ends the id of every event that we write
MOST_BUSY = 20_000
NOT_A_CALENDAR = gettext_noop("The address gives no calendar that can be read. Use the one in iCal format.")
TOO_MANY = gettext_noop("The calendar has too many events.")


class Unreadable(Exception):
    """The text says why, in words for staff."""


@dataclass(frozen=True)
class Event:
    id: int
    title: str
    starts_at: datetime
    ends_at: datetime
    changed_at: datetime
    place: str
    description: str


def write(name: str, events: Iterable[Event]) -> bytes:
    calendar = icalendar.Calendar()
    for key, text in {"version": "2.0", "prodid": "-//SalesAgent//EN", "x-wr-calname": name}.items():
        calendar.add(key, text)
    for event in events:
        moments = {"dtstart": event.starts_at, "dtend": event.ends_at, "dtstamp": event.changed_at}
        texts = {"summary": event.title, "location": event.place, "description": event.description}
        entry = icalendar.Event(uid=f"appointment-{event.id}{OURS}")
        for key, value in ({key: moment.astimezone(UTC) for key, moment in moments.items()} | texts).items():
            if value:
                entry.add(key, value)
        calendar.add_component(entry)
    return calendar.to_ical()


def busy_spans(content: bytes, start: datetime, end: datetime) -> list[Span]:
    """Whole days and times with no zone are read in `start`'s. A series that cannot be read raises Unreadable, since
    leaving it out would offer its time to leads.
    """
    assert start.tzinfo
    try:
        calendar = icalendar.Calendar.from_ical(content)
        if calendar.name != "VCALENDAR":
            raise Unreadable(NOT_A_CALENDAR)
        if any(map(_repeats_within_the_hour, calendar.walk("VEVENT"))):
            raise Unreadable(TOO_MANY)
        events = recurring_ical_events.of(calendar).between(start, end)
        spans = [
            (_seconds(e["DTSTART"].dt, start.tzinfo), _seconds(e["DTEND"].dt, start.tzinfo))
            for e in events
            if _is_busy(e)
        ]
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        raise Unreadable(NOT_A_CALENDAR) from None
    if len(spans) > MOST_BUSY:
        raise Unreadable(TOO_MANY)
    return merged(spans)


def _is_busy(event: Any) -> bool:
    """Our own appointments, copied to the other calendar, would keep their time after being moved."""
    is_free = str(event.get("TRANSP")).upper() == "TRANSPARENT" or str(event.get("STATUS")).upper() == "CANCELLED"
    return not is_free and not str(event.get("UID")).endswith(OURS)


def _repeats_within_the_hour(event: Any) -> bool:
    """No person's event does, and one line of it expands to millions."""
    return any(
        rule["FREQ"][0] in ("SECONDLY", "MINUTELY")
        or len(rule.get("BYMINUTE", "")) > 1
        or len(rule.get("BYSECOND", "")) > 1
        for rule in event.rrules
    )


def _seconds(value: date, zone: tzinfo) -> int:
    moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    return int((moment if moment.tzinfo else moment.replace(tzinfo=zone)).timestamp())
