"""Opening hours and quiet hours. Every moment given or returned is in the business's time zone."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import get_args

from leads.playbook import OpeningHours, PlaybookSpec
from leads.spellings import Weekday

WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def is_open(playbook: PlaybookSpec, local_now: datetime) -> bool:
    return next_opening(playbook, local_now) == local_now


def next_opening(playbook: PlaybookSpec, local_now: datetime) -> datetime:
    """The first open moment from now on: `local_now` itself while the business is open."""
    if not playbook.hours:
        return local_now
    opened = periods(playbook.hours, local_now, local_now + 7 * DAY)
    return next(max(opens, local_now) for opens, closes in opened if closes > local_now)


def open_minutes_between(playbook: PlaybookSpec, start: datetime, end: datetime) -> float:
    end = end.astimezone(start.tzinfo) if start.tzinfo else end
    opened = periods(playbook.hours, start, end) if playbook.hours else [(start, end)]
    total, counted_until = timedelta(), start
    for opens, closes in opened:
        since, until = max(opens, counted_until), min(closes, end)
        if until > since:
            # In UTC, as a night on which the clocks change is not as long as it reads.
            total += until.astimezone(UTC) - since.astimezone(UTC)
            counted_until = until
    return total.total_seconds() / 60


def after_quiet_hours(playbook: PlaybookSpec, local_moment: datetime) -> datetime:
    """`local_moment`, or the end of the quiet hours that it falls in. Equal bounds mean no quiet hours."""
    since, until, clock = playbook.quiet_from, playbook.quiet_until, local_moment.time()
    quiet = since <= clock < until if since <= until else clock >= since or clock < until
    if not quiet:
        return local_moment
    day = local_moment.date() + (DAY if clock >= until else timedelta())
    return datetime.combine(day, until, local_moment.tzinfo)


def reminder_time(playbook: PlaybookSpec, local_start: datetime, now: datetime) -> datetime | None:
    """None if past. In quiet hours it waits for their end or, if that is too late, goes an hour before them."""
    due = local_start - timedelta(hours=playbook.reminders.hours_before)
    if (allowed := after_quiet_hours(playbook, due)) > max(due, local_start - HOUR):
        quiet = datetime.combine(due.date(), playbook.quiet_from, due.tzinfo)
        allowed = (quiet if quiet <= due else quiet - DAY) - HOUR
    return allowed if playbook.reminders.hours_before and allowed > now else None


def periods(week: Sequence[OpeningHours], start: datetime, end: datetime) -> Iterator[tuple[datetime, datetime]]:
    """Open periods by their beginning. One that closes no later than it opens runs into the next day."""
    day = start.date() - DAY
    ranges = sorted(week, key=lambda hours: hours.opens)
    while day <= end.date():
        for hours in ranges:
            if WEEKDAYS[day.weekday()] in hours.days:
                last_day = day + DAY if hours.closes <= hours.opens else day
                yield (
                    datetime.combine(day, hours.opens, start.tzinfo),
                    datetime.combine(last_day, hours.closes, start.tzinfo),
                )
        day += DAY
