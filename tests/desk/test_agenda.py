"""The agenda of a day or a week, blocked time, and where else appointments show."""

import csv
import io
from datetime import UTC, datetime, timedelta

import pytest

from conversations.crm import appointments, staff
from leads.models import Business, Lead
from sales.booking.steps import Status
from sales.models import Appointment, Block, Calendar
from tests.chats import chatting_lead
from tests.clinic import at
from tests.desk.form_pages import queries_for, soup_of, text_of, url

pytestmark = pytest.mark.usefixtures("helena")
TUESDAY = "2027-03-02"


def days(client, name="Dra. Helena", **query):
    """What each day of that calendar lists."""
    sheet = soup_of(client.get(url("agenda"), query)).select_one(f"#calendar-{Calendar.objects.get(name=name).pk}")
    return [
        [" ".join(each.text.split()) for each in day.select(".agenda-entry")] for day in sheet.select(".agenda-day")
    ]


def block(client, starts_at, ends_at, **more):
    calendars = list(Calendar.objects.values_list("pk", flat=True))
    given = {"calendars": calendars, "starts_at": starts_at, "ends_at": ends_at, **more}
    return text_of(client.post(url("block_time"), given, follow=True))


def test_a_day_lists_what_is_booked_and_what_is_left_of_the_hours(business, book, clock, manager, as_seller):
    book(chatting_lead(business), at(1, 10), who="Léo")
    appointments.cancel(book(chatting_lead(business, "Bia"), at(1, 14)), by=manager)
    clock.move_to(at(1, 9, 12))
    listed = ["09:15–10:00 Free", "10:00–10:30 Ana Souza Avaliação for Léo", "10:30–12:00 Free", "13:00–18:00 Free"]
    assert days(as_seller) == [listed]
    assert days(as_seller, "Dr. Rui") == [[]]


def test_a_week_begins_on_monday_and_a_night_is_split_between_its_days(business, book, as_seller):
    book(chatting_lead(business), at(6, 23, 45))
    week = days(as_seller, show="week", day="2027-03-07")
    assert week[0] == ["09:00–12:00 Free", "13:00–18:00 Free"]
    assert week[5:] == [["23:45–24:00 Ana Souza Avaliação"], ["00:00–00:15 Ana Souza Avaliação"]]


def test_the_day_on_which_the_clocks_change_keeps_its_hours(business, book, as_seller):
    Business.objects.update(time_zone="Europe/Lisbon")
    book(chatting_lead(business), datetime(2027, 3, 28, 23, tzinfo=UTC))
    assert days(as_seller, day="2027-03-28") == [[]]
    assert days(as_seller, day="2027-03-29")[0][0] == "00:00–00:30 Ana Souza Avaliação"


def test_a_seller_sees_only_that_a_colleagues_lead_takes_the_time(business, book, manager, as_manager, as_seller):
    theirs = chatting_lead(business, "Zuleica", owner=manager)
    row = book(theirs, at(1, 9), note="Tamarindo")
    appointments.mark(book(theirs, at(1, 7)), Status.MISSED, by=manager)
    book(chatting_lead(business, "Playground", is_test=True), at(1, 11))
    assert days(as_seller) == [["09:00–09:30 Busy", "09:30–12:00 Free", "13:00–18:00 Free"]]
    assert days(as_manager)[0][:2] == ["07:00–07:30 Zuleica Avaliação Missed", "09:00–09:30 Zuleica Avaliação"]
    for name in ("agenda", "today", "appointment_lead"):
        assert "Zuleica" in as_manager.get(url(name)).text and "Zuleica" not in as_seller.get(url(name)).text
    assert as_seller.get(url("appointment", row.pk)).status_code == 404


def test_a_calendar_that_takes_no_more_bookings_shows_only_on_the_days_that_it_has_some(business, book, as_seller):
    book(chatting_lead(business), at(1, 10))
    Calendar.objects.update(active=False)
    assert days(as_seller) == [["10:00–10:30 Ana Souza Avaliação"]]
    assert "Dra. Helena" not in text_of(as_seller.get(url("agenda"), {"day": TUESDAY}))


@pytest.mark.parametrize("query", [{"day": "0001-01-01"}, {"day": "9999-12-31"}, {"day": "x"}, {"calendar": "9" * 30}])
def test_a_bad_address_is_named_and_shows_today(as_seller, query):
    shown = text_of(as_seller.get(url("agenda"), query | {"show": "week"}))
    assert f"{next(iter(query)).title()}: " in shown and "March 1 – March 7, 2027" in shown


def test_blocking_twice_blocks_once_and_cancels_nothing(business, book, as_seller):
    book(chatting_lead(business), at(2, 15))
    for _ in range(2):
        shown = block(as_seller, f"{TUESDAY}T11:00", f"{TUESDAY}T16:00", note="Curso")
        assert "1 appointment is still booked in that time" in shown
    assert days(as_seller, "Dr. Rui", day=TUESDAY) == [["11:00–16:00 Blocked: Curso Unblock", "16:00–20:00 Free"]]
    assert (Block.objects.count(), Appointment.objects.get().status) == (2, "booked")


def test_a_block_needs_a_length_and_our_own_calendars(as_seller, as_outsider):
    assert "The end must come after" in block(as_seller, f"{TUESDAY}T11:00", f"{TUESDAY}T11:00")
    assert "Check the year" in block(as_seller, f"{TUESDAY}T11:00", "9999-12-31T23:59")
    assert "not one of the available choices" in block(as_outsider, f"{TUESDAY}T11:00", f"{TUESDAY}T12:00")
    assert not Block.objects.exists()


def test_staff_unblock_only_what_their_own_business_blocked_by_hand(business, helena, as_seller, as_outsider):
    def unblock(client, number):
        return text_of(client.post(url("unblock_time"), {"block": number}, follow=True))

    ours = helena.blocks.create(business=business, starts_at=at(1, 9), ends_at=at(1, 10))
    fed = helena.blocks.create(business=business, starts_at=at(1, 10), ends_at=at(1, 18), from_feed=True)
    unblock(as_outsider, ours.pk)
    assert "Free it there" in unblock(as_seller, fed.pk)
    assert days(as_seller) == [["09:00–10:00 Blocked Unblock", "10:00–18:00 Busy"]]
    for _ in range(2):
        assert "no longer blocked" in unblock(as_seller, ours.pk)
    assert list(Block.objects.all()) == [fed]


def test_today_lists_the_businesss_day_with_the_marked_ones_last(business, book, manager, as_seller):
    lead = chatting_lead(business)
    done, late, early, dropped, _ = (
        book(lead, start) for start in (at(1, 7), at(1, 23), at(1, 9), at(1, 10), at(2, 0))
    )
    appointments.mark(done, Status.ATTENDED, by=manager)
    appointments.cancel(dropped, by=manager)
    page = as_seller.get(url("today"))
    assert page.context["appointments"].first == [early, late, done]
    assert "09:00 · Ana Souza Avaliação · Dra. Helena" in text_of(page)


def test_the_report_counts_leads_who_booked_came_missed_and_bought(business, book, manager, as_manager):
    starts = (at(1, 0) + timedelta(minutes=30 * n) for n in range(16))

    def lead_with(*statuses, won=False, **fields):
        lead = Lead.objects.create(business=business, **fields)
        for status in statuses:
            Appointment.objects.filter(pk=book(lead, next(starts)).pk).update(status=status)
        if won:
            staff.set_outcome(lead, "won", by=manager)

    summer = {"source": "ad", "ad": {"id": "7", "title": "Verão"}}
    lead_with("missed", "attended", "attended", won=True, **summer)
    lead_with("booked", **summer)
    lead_with("cancelled", won=True, **summer)
    lead_with("missed", source="Feira")
    lead_with(source="Site")
    lead_with("attended", source="Feira", is_test=True)
    lead_with("attended", source="Feira", created_at=at(1, 8) - timedelta(days=40))
    shown = text_of(as_manager.get(url("report_sources")))
    counts = "2 (67%) 1 (50%) 1 (50%) 1 (50%)"
    assert f"Booked Attended Missed Won WhatsApp ad {counts} Feira 1 (100%) 0 (0%) 1 (100%) 0 (0%) New leads" in shown
    assert f"Booked Attended Missed Won Verão {counts} New leads" in shown


def test_the_export_has_each_leads_next_appointment_and_record(business, book, manager, as_manager):
    Business.objects.update(language="en")
    lead, _ = chatting_lead(business), chatting_lead(business, "Bia")
    for hour, status in enumerate([Status.ATTENDED, Status.ATTENDED, Status.MISSED]):
        appointments.mark(book(lead, at(1, hour)), status, by=manager)
    *_, dropped = (book(lead, start) for start in (at(1, 5), at(4, 9), at(3, 9), at(2, 9)))
    appointments.cancel(dropped, by=manager)
    rows = csv.reader(io.StringIO(as_manager.get(url("export_leads")).content.decode("utf-8-sig")))
    assert {row[0]: row[-4:-1] for row in rows} == {
        "Name": ["Next appointment", "Appointments attended", "Appointments missed"],
        "Ana Souza": ["2027-03-03 09:00", "2", "1"],
        "Bia": ["", "0", "0"],
    }


@pytest.mark.parametrize(
    "name", ["agenda", "today", "chat", "appointment_lead", "appointment_new", "report_sources", "export_leads"]
)
def test_more_appointments_and_calendars_take_no_more_queries(business, book, helena, as_manager, name):
    lead = chatting_lead(business)
    address = (
        url(name, lead.pk) if name in ("chat", "appointment_new") else f"{url(name)}{'?show=week' * (name == 'agenda')}"
    )

    def queries_after(*numbers):
        for number in numbers:
            room = Calendar.objects.create(business=business, name=f"Sala {number}", hours=helena.hours)
            room.offers.set(helena.offers.all())
            room.blocks.create(business=business, starts_at=at(1, 14), ends_at=at(1, 15))
            book(lead, at(1, number), calendar=room)
            book(chatting_lead(business, source=room.name), at(1, 16), calendar=room)
        return queries_for(as_manager, address)

    assert queries_after(1) == queries_after(2, 3, 4, 5)
