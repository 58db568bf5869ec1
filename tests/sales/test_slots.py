from datetime import date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from leads.bookings import Wish
from leads.hours import WEEKDAYS, after_quiet_hours, reminder_time
from leads.playbook import PlaybookSpec
from sales.booking.planning import Need, is_free, propose
from sales.booking.slots import CalendarSpec, Diary
from tests.clinic import at

NEW_YORK = ZoneInfo("America/New_York")  # whose clocks go forward on 14 March 2027, and back on 7 November


def hours(random):
    opens, closes = (time(random.randrange(24), random.choice([0, 30])) for _ in range(2))
    return {"days": random.sample(WEEKDAYS, random.randint(1, 7)), "opens": opens, "closes": closes}


def any_diary(random, name="A"):
    now = datetime(2027, random.choice([3, 11]), 4, random.randrange(24), 7, tzinfo=NEW_YORK)
    calendar = CalendarSpec(
        name=name,
        hours=[hours(random) for _ in range(2)],
        breaks=[hours(random) for _ in range(random.randint(0, 1))],
        days_off=[now.date() + timedelta(days=random.randrange(12))],
        gap_minutes=random.choice([0, 10]),
        notice_hours=random.randrange(30),
        horizon_days=12,
    )
    starts = (int(now.timestamp()) // 300 * 300 + 300 * random.randrange(3000) for _ in range(25))
    return Diary(calendar, now, [(start, start + 300 * random.randint(1, 20)) for start in starts])


def within(week, moment):
    day, yesterday, clock = WEEKDAYS[moment.weekday()], WEEKDAYS[moment.weekday() - 1], moment.time()
    return any(
        (day in h.days and h.opens <= clock < h.closes)
        if h.opens < h.closes
        else (day in h.days and clock >= h.opens) or (yesterday in h.days and clock < h.closes)
        for h in week
    )


@pytest.mark.parametrize("seed", range(40))
def test_every_minute_of_a_slot_is_open_and_free(seed):
    random = Random(seed)
    diary, minutes = any_diary(random), random.choice([20, 45, 90])
    calendar = diary.calendar
    for start in diary.slots(minutes):
        assert diary.fits(start, minutes) and start >= diary.now.timestamp() + 3600 * float(calendar.notice_hours)
        assert not any(a < start + 60 * minutes and start < b for a, b in diary.busy)
        for second in range(start, start + 60 * minutes, 300):
            moment = datetime.fromtimestamp(second, NEW_YORK)
            assert moment.date() not in calendar.days_off
            if moment.date() not in (date(2027, 3, 14), date(2027, 11, 7)) or moment.hour > 3:
                assert within(calendar.hours, moment) and not within(calendar.breaks, moment)


@pytest.mark.parametrize(("saturday", "count"), [(date(2027, 3, 13), 7), (date(2027, 11, 6), 9), (date(2027, 6, 5), 8)])
def test_a_night_across_a_change_of_the_clocks_holds_as_many_hours_as_really_pass(saturday, count):
    calendar = CalendarSpec(name="A", hours=[{"days": ["sat"], "opens": "22:00", "closes": "6:00"}], horizon_days=2)
    diary, taken = Diary(calendar, datetime.combine(saturday, time(9), NEW_YORK)), 0
    while (start := next(diary.slots(60), None)) is not None:
        diary, taken = diary.taking(start, 60), taken + 1
    assert taken == count


@pytest.mark.parametrize("seed", range(25))
def test_every_plan_is_free_and_one_said_to_be_as_wished_is(seed):
    random = Random(seed)
    diary = any_diary(random)
    diaries = {"A": diary, "B": Diary(any_diary(random, "B").calendar, diary.now)}
    day = diary.now.date() + timedelta(days=random.randrange(10))
    wishes = [Wish(days=(day,), earliest=time(random.choice([0, 9, 14]))) for _ in range(random.randint(1, 3))]
    plans, as_wished = propose([Need(wish, random.choice([30, 50]), ("A", "B")) for wish in wishes], diaries)
    assert 0 < len(plans) <= 3 and all(len(plan) == len(wishes) and is_free(plan, diaries) for plan in plans)
    assert not as_wished or all(plan[0].starts_at.date() == day for plan in plans)


@pytest.mark.parametrize("hours_before", [1, 2, 12, 24, 48])
@pytest.mark.parametrize("hour", [0, 7, 8, 9, 14, 22])
def test_a_reminder_is_before_the_appointment_and_outside_quiet_hours(hours_before, hour):
    playbook = PlaybookSpec(reminders={"hours_before": hours_before})
    due = reminder_time(playbook, at(10, hour), at(1, 8))
    assert due < at(10, hour) and after_quiet_hours(playbook, due) == due
    assert reminder_time(playbook, at(10, hour), due) is None
