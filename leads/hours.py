"""Opening hours and quiet hours. Every moment given or returned is in the business's time zone."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import get_args

from leads.playbook import PlaybookSpec
from leads.spellings import Weekday

WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
DAY = timedelta(days=1)


def is_open(playbook: PlaybookSpec, local_now: datetime) -> bool:
    return next_opening(playbook, local_now) == local_now


def next_opening(playbook: PlaybookSpec, local_now: datetime) -> datetime:
    """The first open moment from now on: `local_now` itself while the business is open."""
    if not playbook.hours:
        return local_now
    periods = _periods(playbook, local_now, local_now + 7 * DAY)
    return next(max(opens, local_now) for opens, closes in periods if closes > local_now)


def open_minutes_between(playbook: PlaybookSpec, start: datetime, end: datetime) -> float:
    end = end.astimezone(start.tzinfo) if start.tzinfo else end
    periods = _periods(playbook, start, end) if playbook.hours else [(start, end)]
    total, counted_until = timedelta(), start
    for opens, closes in periods:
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


def _periods(playbook: PlaybookSpec, start: datetime, end: datetime) -> Iterator[tuple[datetime, datetime]]:
    """Open periods by their beginning. One that closes no later than it opens runs into the next day."""
    day = start.date() - DAY
    ranges = sorted(playbook.hours, key=lambda hours: hours.opens)
    while day <= end.date():
        for hours in ranges:
            if WEEKDAYS[day.weekday()] in hours.days:
                last_day = day + DAY if hours.closes <= hours.opens else day
                yield (
                    datetime.combine(day, hours.opens, start.tzinfo),
                    datetime.combine(last_day, hours.closes, start.tzinfo),
                )
        day += DAY
