"""Busy times from another calendar, and a calendar's own feed."""

from datetime import datetime, timedelta

import icalendar
import pytest
from django.utils import timezone

from conversations.crm import appointments
from leads.models import Lead
from sales import tasks
from sales.booking import feeds, ical
from sales.booking.diaries import free_slots
from tests.clinic import ZONE, at
from tests.standins.server import Response, StandIn

LOCAL = "TZID=America/Sao_Paulo"
WEEKLY = f"UID:a|DTSTART;{LOCAL}:20260105T100000|DTEND;{LOCAL}:20260105T110000|RRULE:FREQ=WEEKLY"
MOVED = f"UID:a|RECURRENCE-ID;{LOCAL}:20270308T100000|DTSTART;{LOCAL}:20270309T150000|DTEND;{LOCAL}:20270309T160000"
ONCE = "UID:b|DTSTART:20270302T130000Z|DTEND:20270302T140000Z"


def ics(*events):
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", *(f"BEGIN:VEVENT|{event}|END:VEVENT" for event in events)]
    return "|".join([*lines, "END:VCALENDAR", ""]).replace("|", "\r\n").encode()


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([ONCE], [(at(2, 10), at(2, 11))]),
        ([WEEKLY], [(at(1, 10), at(1, 11)), (at(8, 10), at(8, 11))]),
        ([f"{WEEKLY}|EXDATE;{LOCAL}:20270301T100000"], [(at(8, 10), at(8, 11))]),
        ([WEEKLY, MOVED], [(at(1, 10), at(1, 11)), (at(9, 15), at(9, 16))]),
        ([WEEKLY, f"{MOVED}|STATUS:CANCELLED"], [(at(1, 10), at(1, 11))]),
        (["UID:c|DTSTART;VALUE=DATE:20270303|DTEND;VALUE=DATE:20270305"], [(at(3, 0), at(5, 0))]),
        (["UID:c|DTSTART;VALUE=DATE:20270303"], [(at(3, 0), at(4, 0))]),
        (["UID:d|DTSTART:20270303T090000|DURATION:PT90M"], [(at(3, 9), at(3, 10, 30))]),
        ([f"{ONCE}|TRANSP:TRANSPARENT"], []),
        ([f"{ONCE}|STATUS:CANCELLED"], []),
        ([ONCE.replace("UID:b", "UID:appointment-1@salesagent")], []),
        ([], []),
    ],
)
def test_what_counts_as_busy(events, expected):
    spans = ical.busy_spans(ics(*events), at(1, 0), at(12, 0))
    assert [tuple(datetime.fromtimestamp(second, ZONE) for second in span) for span in spans] == expected


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"<html>Sign in</html>",
        b"BEGIN:VCARD\r\nFN:Ana\r\nEND:VCARD\r\n",
        ics(ONCE)[:-20],
        ics("UID:x|DTSTART:soon"),
        ics(f"{ONCE}|RRULE:FREQ=SECONDLY"),
        ics(f"{ONCE}|RRULE:FREQ=SOMETIMES"),
    ],
)
def test_what_cannot_be_read_is_never_taken_for_a_free_calendar(content):
    with pytest.raises(ical.Unreadable):
        ical.busy_spans(content, at(1, 0), at(12, 0))


class OtherCalendar(StandIn):
    answer = Response(ics(ONCE))

    def respond(self, request):
        return self.answer


@pytest.fixture
def other(helena):
    with OtherCalendar() as server:
        feeds.follow(helena, f"{server.url}/secret/basic.ics", may_be_private=True)
        yield server


def is_free(calendar, moment):
    return (moment.timestamp(), calendar) in free_slots(calendar.offers.get(sku="AVA"))


def test_a_feed_that_fails_keeps_its_last_busy_times_and_alerts_until_it_is_back(helena, other, clock):
    def read_later(answer):
        other.answer = answer
        clock.shift(timedelta(minutes=11))
        assert list(feeds.due()) == [helena]
        tasks.read_busy(helena.pk)
        return is_free(helena, at(2, 10)), [alert.text for alert in helena.business.alerts.all()]

    assert read_later(Response(ics(ONCE))) == (False, [])
    tasks.read_busy(helena.pk)
    assert len(other.requests) == 1
    for failure in (Response("", 404), Response("<html>"), Response("", 302, {"Location": other.url})):
        is_open, [alert] = read_later(failure)
        assert not is_open and "Dra. Helena" in alert and "secret" not in alert
    assert read_later(Response(ics())) == (True, [])


def test_a_managers_address_is_checked_again_at_each_reading(helena, other):
    feeds.follow(helena, other.url)
    tasks.read_busy(helena.pk)
    assert other.requests == [] and helena.business.alerts.exists()


def test_no_longer_following_frees_the_times_even_of_a_reading_under_way(helena, other, monkeypatch):
    tasks.read_busy(helena.pk)
    type(helena).objects.update(busy_tried_at=timezone.now() - timedelta(hours=1))
    monkeypatch.setattr(feeds, "release_connection", lambda: feeds.follow(helena, ""))
    tasks.read_busy(helena.pk)
    assert len(other.requests) == 2 and is_free(helena, at(2, 10))


def test_the_feed_lists_what_is_booked_until_it_is_revoked(client, helena, book, manager):
    lead = Lead.objects.create(business=helena.business, name="Ana;\nEND:VEVENT")
    book(lead, at(2, 10))
    appointments.cancel(book(lead, at(3, 10)), by=manager)
    feeds.share(helena)
    helena.refresh_from_db()
    feeds.share(helena)

    [event] = icalendar.Calendar.from_ical(client.get(f"/calendar/{helena.feed_token}.ics").content).events
    assert (event["SUMMARY"], event.start, event.end) == (f"Avaliação: {lead}", at(2, 10), at(2, 10, 30))
    feeds.revoke(helena)
    assert {client.get(f"/calendar/{token}.ics").status_code for token in (helena.feed_token, "")} == {404}
