"""Staff book, move, cancel and mark an appointment."""

import pytest

from conversations.crm import orders, staff
from leads.models import Lead, Offer
from sales.booking.steps import Status
from sales.models import Appointment, Calendar, Payments
from tests.chats import chatting_lead, sent
from tests.clinic import at
from tests.desk.form_pages import press, soup_of, text_of, url
from tests.whatsapp_chat import later

THURSDAY = "2027-03-04"


@pytest.fixture
def lead(business, helena):
    return chatting_lead(business)


def slots(page):
    return {label.text: label.input["value"] for label in soup_of(page).select(".agenda-slots label")}


def submit(client, page, pick="", **changes):
    """Confirm the form as `page` drew it, with the free time whose label is `pick`."""
    given = {"confirm": "", "slot": slots(page)[pick] if pick else ""}
    for control in soup_of(page).select("#time-form :is(input:not([type=radio]), select)"):
        value = control.select_one("[selected]") if control.name == "select" else control
        given[control["name"]] = value.get("value", "on" * control.has_attr("checked"))
    given = {name: value for name, value in (given | changes).items() if value is not None}
    return text_of(client.post(page.request["PATH_INFO"], given, follow=True))


@pytest.fixture
def form(lead, helena, as_seller):
    return as_seller.get(url("appointment_new", lead.pk), {"day": THURSDAY, "calendar": helena.pk})


@pytest.mark.parametrize("tell", ["on", None])
def test_a_form_sent_twice_books_once_and_tells_the_lead_unless_unticked(lead, form, as_seller, tell):
    for _ in range(2):
        shown = submit(as_seller, form, "10:00", who="Léo", tell=tell)
        assert "Appointment booked · Avaliação · Thu 03/04/2027 10:00 · Dra. Helena sergio" in shown
    assert (Appointment.objects.get().starts_at, Appointment.objects.get().who) == (at(4, 10), "Léo")
    assert ["Avaliação para Léo, quinta-feira" in text for text in sent(lead)] == [True] * bool(tell)


def test_the_form_opens_on_the_leads_service_and_the_first_free_day(lead, clock, as_seller):
    Lead.objects.update(offer=Offer.objects.get(sku="CLA"))
    clock.move_to(at(5, 17))
    page = as_seller.get(url("appointment_new", lead.pk))
    assert "Dra. Helena · Monday, March 8, 2027" in text_of(page)
    assert list(slots(page))[-1] == "17:00"


def test_a_time_that_was_taken_meanwhile_is_refused_and_no_longer_listed(business, lead, form, book, as_seller):
    book(chatting_lead(business, "Bia"), at(4, 10))
    for shown in (submit(as_seller, form, "10:00"), submit(as_seller, form, time="10:15")):
        assert "That time is not free" in shown and "09:30 10:30" in shown
    assert not lead.appointments.exists()


def test_only_a_typed_time_may_be_blocked_or_outside_the_hours(business, lead, helena, form, as_seller):
    helena.blocks.create(business=business, starts_at=at(4, 9), ends_at=at(4, 11))
    assert "That time is not free" in submit(as_seller, form, "10:00")
    for time in ("10:00", "00:00"):
        submit(as_seller, form, time=time)
    assert [row.starts_at for row in lead.appointments.all()] == [at(4, 0), at(4, 10)]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({}, "Pick one of the free times"),
        ({"pick": "10:00", "time": "11:00"}, "Pick one of the free times"),
        ({"time": "10:00", "day": "2027-02-28"}, "Choose today or a later day"),
        ({"time": "10:00", "day": "9999-12-31"}, "Check the year"),
        ({"time": "10:00", "calendar": ""}, "Choose a calendar"),
        ({"time": "25:00"}, "Enter a valid time"),
        ({"slot": "1804165200-0"}, "Choose a calendar"),
        ({"slot": "soon"}, "This form is damaged"),
        ({"pick": "10:00", "offer": "0"}, "Select a valid choice"),
    ],
)
def test_bad_input_is_named_and_books_nothing(form, as_seller, changes, message):
    assert message in submit(as_seller, form, **changes)
    assert not Appointment.objects.exists()


def test_a_move_may_overlap_its_own_time_and_a_stale_page_changes_nothing(lead, book, as_seller):
    row = book(lead, at(4, 10), sku="CLA")
    page, chat = as_seller.get(url("appointment_move", row.pk)), as_seller.get(url("chat", lead.pk))
    for _ in range(2):
        assert "Appointment moved · Clareamento · Thu 03/04/2027 10:30" in submit(as_seller, page, "10:30")
    assert "has been moved in the meantime" in submit(as_seller, page, "15:00")
    assert "has been moved in the meantime" in press(as_seller, chat, "Cancel the appointment")
    row.refresh_from_db()
    assert (row.starts_at, row.status, len(sent(lead))) == (at(4, 10, 30), "booked", 1)


def test_an_appointment_moves_only_to_a_calendar_that_takes_its_service(lead, book, as_seller):
    rui = Calendar.objects.get(name="Dr. Rui")
    rows = [book(lead, at(4, 9)), book(lead, at(4, 10), sku="CLA")]
    for row, time in zip(rows, ["15:00", "16:00"], strict=True):
        submit(as_seller, as_seller.get(url("appointment_move", row.pk)), calendar=rui.pk, time=time)
    assert list(rui.appointments.all()) == rows[:1]


@pytest.mark.parametrize(("where", "tell"), [("chat", "on"), ("appointment", None)])
def test_cancelling_twice_tells_the_lead_at_most_once(lead, book, as_seller, where, tell):
    row = book(lead, at(4, 10))
    page = as_seller.get(url(where, (lead if where == "chat" else row).pk))
    assert "Appointment cancelled · Avaliação" in press(as_seller, page, "Cancel the appointment", tell=tell)
    assert "is “Cancelled” by now" in press(as_seller, page, "Cancel the appointment", tell=tell)
    assert len(sent(lead)) == bool(tell)
    assert "no longer booked" in text_of(as_seller.get(url("appointment_move", row.pk), follow=True))


def test_staff_learn_that_the_lead_could_not_be_told(lead, book, form, as_seller):
    move = as_seller.get(url("appointment_move", book(lead, at(4, 9)).pk))
    page = as_seller.get(url("appointment", book(lead, at(5, 9)).pk))
    Lead.objects.update(opted_out_at=at(1, 9))
    pages = [submit(as_seller, form, "10:00"), submit(as_seller, move, "11:00")]
    for shown in [*pages, press(as_seller, page, "Cancel the appointment")]:
        assert "The lead was not told. This lead asked for no more" in shown
    assert "The lead will not be told." in text_of(as_seller.get(url("chat", lead.pk)))
    assert sent(lead) == []


@pytest.mark.parametrize("offer_again", ["on", None])
def test_a_miss_is_marked_from_today_and_corrected_in_the_chat(lead, book, clock, as_seller, offer_again):
    row = book(lead, at(1, 9))
    assert "Mark as missed" not in text_of(as_seller.get(url("chat", lead.pk)))
    clock.move_to(at(1, 9, 20))
    today = as_seller.get(url("today"))
    press(as_seller, today, "Mark as missed", offer_again=offer_again)
    assert "is “Missed” by now" in press(as_seller, today, "Mark as attended")
    row.refresh_from_db()
    assert (row.status, bool(row.tell_at)) == (Status.MISSED, bool(offer_again))
    assert "Appointment attended" in press(as_seller, as_seller.get(url("chat", lead.pk)), "Mark as attended")


def test_a_lapsed_deposit_is_not_put_down_to_the_agent(business, lead, book, as_seller):
    Payments.objects.create(business=business, pix_key="loja@example.com", pix_name="Aurora", pix_city="Campinas")
    Offer.objects.update(deposit=20)
    row = book(lead, at(4, 10), tell=True)
    assert "Deposit due" in text_of(as_seller.get(url("agenda"), {"day": THURSDAY}))
    with later(hours=25):
        orders.expire(row.deposit_id)
    _at, text, author = as_seller.get(url("appointment", row.pk)).context["history"][-1]
    assert (text.split(" · ")[-1], author) == ("The deposit was not paid in time", "")


def test_a_business_without_calendars_is_told_what_is_missing(business, as_seller):
    lead = chatting_lead(business)
    assert "New appointment" not in text_of(as_seller.get(url("chat", lead.pk)))
    assert "No calendars yet" in text_of(as_seller.get(url("agenda")))
    assert "Nothing can be booked yet" in text_of(as_seller.get(url("appointment_new", lead.pk)))


def test_why_this_reply_tells_the_wish_and_the_step(clock, chat, helena, model, as_manager):
    wish = {"do": "book", "offer": "Avaliação", "days": [THURSDAY], "earliest": "12:00", "latest": "17:59"}
    chat.playbook(fields=[])
    for reading in ({"bookings": [wish]}, {"slot": 2}):
        model.reads({"signals": ["other"], **reading})
        model.writes("Certo!")
        chat.says("quinta à tarde")
    asked, picked = (text_of(as_manager.get(url("why", turn.pk))) for turn in chat.lead.turns.order_by("pk"))
    assert "Wants to book · Avaliação · Thu 03/04/2027 · 12:00–17:59" in asked
    assert "asked for a pick or a yes Its times Thu 03/04/2027 13:00 Thu 03/04/2027 15:00" in asked
    assert "Picked option 2" in picked and "Changed the agenda" in picked


def test_a_paid_deposit_is_the_sale_until_the_whole_amount_is_given(business, lead, book, manager):
    Payments.objects.create(business=business, pix_key="loja@example.com", pix_name="Aurora", pix_city="Campinas")
    Offer.objects.update(deposit=20)
    orders.confirm_payment(deposit := book(lead, at(4, 10), tell=True).deposit, by=manager)
    staff.set_outcome(lead, "won", by=manager, amount=80)
    orders.refund_order(deposit, by=manager, restock=False)
    assert [sale.amount for sale in lead.sales.order_by("pk")] == [80, -20]
