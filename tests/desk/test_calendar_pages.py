from datetime import date

import pytest
from django.core.exceptions import ValidationError

from desk.inputs import Days
from leads.catalogue import playbook_of
from leads.models import Lead, Offer
from sales.models import Calendar
from tests.clinic import at
from tests.desk.form_pages import error_beside, filled_in, rows, soup_of, text_of, url

pytestmark = pytest.mark.usefixtures("clock")
MORNINGS = rows("hours", {"days": ["mon", "tue"], "opens": "09:00", "closes": "12:00"})


def save(client, address, page=None, **changes):
    return client.post(address, filled_in(page or client.get(address)) | changes, follow=True)


@pytest.fixture
def address(helena):
    return url("sales_calendar_change", helena.pk)


def test_a_manager_adds_a_calendar(as_manager, helena):
    service = Offer.objects.get(sku="CLA")
    save(as_manager, url("sales_calendar_add"), name="Sala 2", services=[service.pk], days_off="8/3/27", **MORNINGS)
    spec = Calendar.objects.get(name="Sala 2").spec
    assert (spec.offers, spec.days_off, spec.hours[0].days) == (["Clareamento"], [date(2027, 3, 8)], ["mon", "tue"])


def test_saving_it_as_it_opens_changes_nothing(as_manager, helena, address):
    before = helena.spec
    assert "Saved." in text_of(save(as_manager, address))
    assert Calendar.objects.get(pk=helena.pk).spec == before


def test_new_hours_list_the_appointments_that_they_strand_and_cancel_none(as_manager, helena, address, book):
    ana, bia = (Lead.objects.create(business=helena.business, name=name) for name in ("Ana", "Bia"))
    book(ana, at(2, 10)), book(bia, at(2, 15))
    [stranded] = soup_of(save(as_manager, address, **MORNINGS)).select(".stranded li")
    assert "Bia" in stranded.text and helena.appointments.filter(status="booked").count() == 2


def test_a_stale_page_overwrites_nothing(as_manager, helena, address):
    old = as_manager.get(address)
    save(as_manager, address, **MORNINGS)
    assert "changed while you had it open" in text_of(save(as_manager, address, old, place="Outra rua"))
    assert Calendar.objects.get(pk=helena.pk).hours[0]["days"] == ["mon", "tue"]


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("name", "dr. rui", "Another calendar"),
        ("days_off", "31/02/2027", "“31/02/2027”"),
        ("notice_hours", "2000", "nothing is free"),
        ("horizon_days", "0", "Enter a whole number"),
        ("follows", "agenda da Helena", "no spaces"),
        ("follows", "http://127.0.0.1/basic.ics", "private network"),
    ],
)
def test_a_mistake_is_named_beside_its_field(as_manager, address, field, value, message):
    assert message in error_beside(save(as_manager, address, **{field: value}), field)


def test_its_address_is_shown_once_asked_for_and_the_other_calendars_never(as_manager, helena, address):
    Calendar.objects.update(busy_url="https://example.com/hidden.ics")
    page = save(as_manager, address, is_shared="on")
    feed = soup_of(page).select_one("#feed-url")["value"]
    assert as_manager.get(feed).status_code == 200 and b"hidden.ics" not in page.content
    assert Calendar.objects.get(pk=helena.pk).busy_url

    save(as_manager, address, is_shared="", unfollow="on")
    assert as_manager.get(feed).status_code == 404 and not Calendar.objects.get(pk=helena.pk).busy_url


def test_the_playbook_sets_the_reminder(as_manager, business):
    save(as_manager, url("playbook"), publish="1", **{"reminders-hours_before": "2,5"})
    assert playbook_of(business).reminders.hours_before == 2.5


@pytest.mark.parametrize("typed", ["30/12/2027 a 1/1/28", "2027-12-30 - 2028-01-01", "1.1.2028; 31-12-27\n30/12/2027"])
def test_days_off_are_read_as_people_type_them_and_shown_as_stretches(typed):
    assert Days().prepare_value(Days().clean(typed)) == "30/12/2027 - 01/01/2028"


@pytest.mark.parametrize("typed", ["24/12", "natal", "2/1/2028 - 1/1/2028", "24 a 26/12/2027", "1/1/2020 - 1/1/2030"])
def test_days_off_are_never_guessed(typed):
    with pytest.raises(ValidationError):
        Days().clean(typed)
