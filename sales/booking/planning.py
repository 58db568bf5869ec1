"""From the times that a lead wishes for to two or three plans that are really free."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time

from leads.bookings import Change, Plan, Wish
from sales.booking.slots import Diary

MOST_PLANS = 3
APART = 2 * 3600  # between the options, where the wish leaves room for that
MINUTES_A_DAY_OFF = 180  # another day is as far from the wish as three hours on the same day
Diaries = Mapping[str, Diary]


@dataclass(frozen=True)
class Need:
    """A wish to book or move, with its service settled."""

    wish: Wish
    minutes: int
    calendars: tuple[str, ...]  # those that may take it, the preferred first

    @property
    def window(self) -> tuple[object, ...]:
        return self.wish.days, self.wish.earliest, self.wish.latest

    @property
    def is_exact(self) -> bool:
        return len(self.wish.days) == 1 and self.wish.earliest is not None and self.wish.earliest == self.wish.latest


def propose(needs: Sequence[Need], diaries: Diaries, seen: Sequence[datetime] = ()) -> tuple[list[Plan], bool]:
    """The plans, and whether they are as wished or only the nearest. Needs that share a time come one after another."""
    groups = [[need for need in needs if need.window == window] for window in dict.fromkeys(n.window for n in needs)]
    plans: dict[Plan, None] = {}
    as_wished = True
    for number in range(MOST_PLANS):
        plan: Plan = ()
        for group in groups:
            options, is_met = _options(group, _with(plan, diaries), {int(moment.timestamp()) for moment in seen})
            if not options:
                return [*plans], as_wished and bool(plans)
            plan, as_wished = plan + options[min(number, len(options) - 1)], as_wished and is_met
        plans[plan] = None
    return [*plans], as_wished


def is_free(plan: Plan, diaries: Diaries) -> bool:
    """`diaries` leave out the appointments that it moves or cancels."""
    taking = [change for change in plan if change.do != "cancel"]
    for number, change in enumerate(taking):
        diary = _with(tuple(taking[:number]), diaries).get(change.calendar)
        if not (diary and diary.fits(int(change.starts_at.timestamp()), change.minutes)):
            return False
    return True


def _with(plan: Plan, diaries: Diaries) -> Diaries:
    changed = dict(diaries)
    for change in plan:
        changed[change.calendar] = changed[change.calendar].taking(int(change.starts_at.timestamp()), change.minutes)
    return changed


def _options(group: Sequence[Need], diaries: Diaries, seen: set[int]) -> tuple[list[Plan], bool]:
    first, zone = group[0], diaries[group[0].calendars[0]].now.tzinfo
    starts = {start for name in first.calendars for start in diaries[name].slots(first.minutes)}
    if first.wish.earliest is not None and first.wish.earliest == first.wish.latest:
        starts |= {int(datetime.combine(day, first.wish.earliest, zone).timestamp()) for day in first.wish.days}
    away = {start: _distance(first.wish, datetime.fromtimestamp(start, zone)) for start in starts - seen}
    met = sorted(start for start in away if not away[start])
    chosen: dict[int, Plan] = {}
    for apart in (APART, 1):
        for start in met:
            if len(chosen) < MOST_PLANS and all(abs(start - other) >= apart for other in chosen):
                chosen |= {start: plan} if (plan := _chain(group, diaries, start)) else {}
    is_met = bool(chosen)
    for start in () if is_met else sorted(away, key=lambda start: (away[start], start)):
        chosen |= {start: plan} if (plan := _chain(group, diaries, start)) else {}
        if len(chosen) == MOST_PLANS:
            break
    return [chosen[start] for start in sorted(chosen)], is_met


def _distance(wish: Wish, moment: datetime) -> int:
    """In minutes; none for a time that is as wished."""
    clock = _minutes(moment.time())
    early, late = _minutes(wish.earliest or time.min) - clock, clock - _minutes(wish.latest or time.max)
    days = min((abs((moment.date() - day).days) for day in wish.days), default=0)
    is_overnight = wish.earliest and wish.latest and wish.latest < wish.earliest
    return max(min(early, late) if is_overnight else max(early, late), 0) + MINUTES_A_DAY_OFF * days


def _minutes(clock: time) -> int:
    return 60 * clock.hour + clock.minute


def _chain(group: Sequence[Need], diaries: Diaries, start: int) -> Plan:
    """Empty if they do not all fit in a row. Each stays on the calendar of the one before, if it can."""
    plan: Plan = ()
    ends: dict[str, int] = {}  # when each calendar is ready again
    for need in group:
        fitting = next(_places(need, diaries, start, ends), None)
        if fitting is None:
            return ()
        name, start = fitting
        wish, diary = need.wish, diaries[name]
        at = datetime.fromtimestamp(start, diary.now.tzinfo)
        terms = wish.model_dump(include={"do", "offer", "appointment", "who", "note"})
        plan += (Change(calendar=name, starts_at=at, minutes=need.minutes, **terms),)
        start += 60 * need.minutes
        ends[name] = start + 60 * diary.calendar.gap_minutes
    return plan


def _places(need: Need, diaries: Diaries, start: int, ends: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    for name in sorted(need.calendars, key=lambda name: name not in ends):
        if diaries[name].fits(at := max(start, ends.get(name, start)), need.minutes):
            yield name, at
