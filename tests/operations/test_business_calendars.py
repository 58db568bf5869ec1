import io

import pytest
import time_machine
from django.core.management import CommandError, call_command

from conversations.crm import appointments
from leads.models import Business, Offer
from operations.business_file import dump_business
from sales.booking import diaries
from sales.models import Appointment, Calendar
from tests.chats import chatting_lead
from tests.clinic import MONDAY_AT_EIGHT, at

CLINIC = """
slug: loja-aurora
name: Clínica
offers:
  - {name: Avaliação, sku: AVA, price: 80, minutes: 30}
  - {name: Clareamento, price: 900, minutes: 60}
  - {name: Escova, sku: ESC, price: 15}
"""
HELENA = """
calendars:
  - name: Dra. Helena
    offers: [ava, Clareamento]
    hours: [{days: [mon, tue], opens: 9:00, closes: 18h}]
    breaks: [{days: mon, opens: 12, closes: 13}]
    days_off: [2027-03-02]
    place: Sala 2
    gap_minutes: 10
    notice_hours: 1.5
    horizon_days: 7
"""


@pytest.fixture
def load(business, tmp_path):
    def load(text):
        (tmp_path / "business.yaml").write_text(text)
        call_command("load_business", tmp_path / "business.yaml", stdout=(out := io.StringIO()))
        return out.getvalue()

    with time_machine.travel(MONDAY_AT_EIGHT):
        yield load


def stored():
    return list(Calendar.objects.order_by("pk", "offers").values(*(f.name for f in Calendar._meta.fields), "offers"))


def test_a_file_gives_free_slots_and_neither_it_nor_its_dump_changes_anything_the_second_time(load, business):
    load(CLINIC + HELENA)
    starts = [start for start, _calendar in diaries.free_slots(Offer.objects.get(name="Clareamento"))]
    assert starts[0] == at(1, 10).timestamp()
    assert not {at(1, 11, 30).timestamp(), at(2, 10).timestamp()} & set(starts)

    Calendar.objects.update(feed_token="um-segredo", busy_url="https://example.com/um-segredo.ics")
    before, dump = stored(), dump_business(Business.objects.get())
    assert "segredo" not in dump
    for text in (CLINIC + HELENA, dump, CLINIC):
        load(text)
        assert (stored(), dump_business(Business.objects.get())) == (before, dump)


def test_a_service_that_is_off_sale_stays_in_its_calendar_through_a_dump(load, business):
    load(CLINIC + HELENA)
    Offer.objects.filter(sku="AVA").update(active=False)
    load(dump_business(business))
    load(CLINIC)
    assert sorted(Calendar.objects.get().spec.offers) == ["Avaliação", "Clareamento"]


@pytest.mark.parametrize(
    ("calendars", "reason"), [(HELENA.replace("18h", "15h"), "no longer fits"), ("calendars: []", "switched off")]
)
def test_bookings_that_a_file_strands_are_printed_and_stay(load, business, staff_user, calendars, reason):
    load(CLINIC + HELENA)
    appointments.book(chatting_lead(business), Offer.objects.get(sku="AVA"), at(1, 16), by=staff_user)

    printed = load(CLINIC + calendars)

    assert "2027-03-01 16:00" in printed and reason in printed
    assert Appointment.objects.get().status == "booked"
    assert "still booked" not in load(CLINIC + HELENA)
    assert Calendar.objects.get().active


def test_a_calendar_that_nobody_can_book_is_pointed_out(load):
    assert "Sala: it has no hours" in load(CLINIC + "calendars: [{name: Sala, offers: AVA}]")


@pytest.mark.parametrize(
    ("calendars", "message"),
    [
        ("{name: A, offers: ESC}", "calendar A: “Escova” cannot be booked. Give that offer its minutes"),
        ("{name: A, offers: XYZ}", "calendar A: No offer on sale .*XYZ"),
        ("{name: A, offers: ['']}", "calendar A: No offer on sale"),
        ("{name: Sala}, {name: SALA}", "calendars: two are named sala"),
        ("{name: A, days_off: [25/12]}", "calendars.1.days_off.1: "),
        ("{name: A, notice_hours: 48, horizon_days: 2}", "calendars.1: the least notice"),
        ("{name: A, hours: [{days: seg, opens: 9, closes: 18}]}", "calendars.1.hours.1.days.1: "),
    ],
)
def test_a_bad_calendar_is_named_and_nothing_is_stored(load, calendars, message):
    with pytest.raises(CommandError, match=message):
        load(f"{CLINIC}calendars: [{calendars}]")
    assert not (Calendar.objects.exists() or Offer.objects.exists())
