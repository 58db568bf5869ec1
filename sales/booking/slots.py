"""When a calendar is free. Moments are seconds since the epoch, so that a change of the clocks alters no length."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cached_property

from pydantic import Field, model_validator

from leads.hours import DAY, periods
from leads.playbook import OpeningHours, Spec
from leads.spellings import Texts

Span = tuple[int, int]
STEP = 30 * 60  # between the times that are offered, unless the service is shorter
ROUND = 5 * 60


class CalendarSpec(Spec):
    """A professional or a room. `offers` are the names of the services that it takes."""

    name: str = Field(min_length=1, max_length=100)
    offers: Texts = []
    place: str = Field(default="", max_length=300)
    hours: list[OpeningHours] = Field(default=[], max_length=50)
    breaks: list[OpeningHours] = Field(default=[], max_length=50)
    days_off: list[date] = Field(default=[], max_length=1000)
    gap_minutes: int = Field(default=0, ge=0, le=24 * 60)
    notice_hours: Decimal = Field(default=Decimal(2), ge=0, le=24 * 90, decimal_places=2)
    horizon_days: int = Field(default=60, ge=1, le=366)

    @model_validator(mode="after")
    def _check_notice(self) -> "CalendarSpec":
        if self.notice_hours >= 24 * self.horizon_days:
            raise ValueError("the least notice must be shorter than the horizon")
        return self


def open_spans(calendar: CalendarSpec, start: datetime, end: datetime) -> list[Span]:
    """Its hours less its breaks and days off, on the days from `start` to `end`, which are in the business's zone."""
    days_off = ((day, day + DAY) for day in calendar.days_off if start.date() - DAY <= day <= end.date() + DAY)
    closed = [
        (datetime.combine(a, time(), start.tzinfo), datetime.combine(b, time(), start.tzinfo)) for a, b in days_off
    ]
    closed += periods(calendar.breaks, start, end + DAY)
    return without(merged(_seconds(periods(calendar.hours, start, end))), merged(_seconds(closed)))


@dataclass(frozen=True)
class Diary:
    """One calendar at one moment. An appointment is in `busy` with the calendar's gap on either side."""

    calendar: CalendarSpec
    now: datetime  # in the business's time zone
    busy: Sequence[Span] = ()

    @cached_property
    def _free(self) -> list[Span]:
        last_day = self.now + timedelta(days=self.calendar.horizon_days)
        return without(open_spans(self.calendar, self.now, last_day), merged(self.busy))

    @cached_property
    def _earliest(self) -> float:
        return self.now.timestamp() + float(self.calendar.notice_hours) * 3600

    def fits(self, start: int, minutes: int) -> bool:
        place = bisect_right(self._free, start, key=lambda span: span[0]) - 1
        return start >= self._earliest and place >= 0 and start + 60 * minutes <= self._free[place][1]

    def slots(self, minutes: int) -> Iterator[int]:
        """Each free stretch is filled from its beginning, so that bookings leave few useless holes."""
        length = 60 * minutes
        for since, until in self._free:
            starts = range(since + -since % ROUND, until - length + 1, min(STEP, length + -length % ROUND))
            yield from (start for start in starts if start >= self._earliest)

    def taking(self, start: int, minutes: int) -> "Diary":
        gap = 60 * self.calendar.gap_minutes
        return Diary(self.calendar, self.now, [*self.busy, (start - gap, start + 60 * minutes + gap)])


def merged(spans: Iterable[Span]) -> list[Span]:
    """In order, with those that touch or overlap made one."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        elif start < end:
            result.append((start, end))
    return result


def without(spans: Sequence[Span], taken: Sequence[Span]) -> list[Span]:
    """Both are merged."""
    result, first = [], 0
    for start, end in spans:
        first = bisect_right(taken, start, lo=first, key=lambda span: span[1])
        place = first
        while place < len(taken) and taken[place][0] < end:
            if start < taken[place][0]:
                result.append((start, taken[place][0]))
            start, place = taken[place][1], place + 1
        if start < end:
            result.append((start, end))
    return result


def _seconds(moments: Iterable[tuple[datetime, datetime]]) -> Iterator[Span]:
    return ((int(start.timestamp()), int(end.timestamp())) for start, end in moments)
