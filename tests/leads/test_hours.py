from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leads.hours import after_quiet_hours, is_open, next_opening, open_minutes_between
from leads.playbook import PlaybookSpec

OFFICE = PlaybookSpec(hours=[{"days": ["mon", "tue", "wed", "thu", "fri"], "opens": "09:00", "closes": "18:00"}])
BAR = PlaybookSpec(hours=[{"days": ["fri"], "opens": "20:00", "closes": "02:00"}])


def march(day, hour, minute=0):
    """2 March 2026 is a Monday."""
    return datetime(2026, 3, day, hour, minute, tzinfo=ZoneInfo("America/Sao_Paulo"))


@pytest.mark.parametrize(
    ("playbook", "now", "opening"),
    [
        (PlaybookSpec(), march(8, 3), march(8, 3)),
        (OFFICE, march(2, 9), march(2, 9)),
        (OFFICE, march(2, 18), march(3, 9)),
        (OFFICE, march(6, 19), march(9, 9)),
        (BAR, march(7, 1), march(7, 1)),
        (BAR, march(7, 2), march(13, 20)),
    ],
)
def test_next_opening(playbook, now, opening):
    assert next_opening(playbook, now) == opening
    assert is_open(playbook, now) == (now == opening)


def test_a_weekend_does_not_count_as_waiting():
    assert open_minutes_between(OFFICE, march(6, 17, 30), march(9, 9, 15)) == 45


def test_overlapping_hours_count_once():
    twice = PlaybookSpec(hours=[*OFFICE.hours, {"days": ["mon"], "opens": "17:00", "closes": "19:00"}])
    assert open_minutes_between(twice, march(2, 0), march(3, 0)) == 600


@pytest.mark.parametrize(
    ("moment", "allowed"), [(march(2, 22), march(3, 8)), (march(3, 6), march(3, 8)), (march(3, 8), march(3, 8))]
)
def test_quiet_hours_run_overnight(moment, allowed):
    assert after_quiet_hours(PlaybookSpec(), moment) == allowed


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.times(), st.times(), st.integers(0, 7 * 24 * 60))
def test_the_next_opening_is_open_and_nothing_before_it_is(opens, closes, minutes):
    playbook = PlaybookSpec(hours=[{"days": ["wed", "sun"], "opens": opens, "closes": closes}])
    now = march(2, 0) + timedelta(minutes=minutes)
    opening = next_opening(playbook, now)
    assert opening >= now
    assert is_open(playbook, opening)
    assert open_minutes_between(playbook, now, opening) == 0
