"""A lead books, moves and cancels, from the webhook to the confirmation."""

from datetime import timedelta

import pytest
import time_machine

from conversations.crm import appointments, handoff, orders, staff
from leads import catalogue
from leads.models import Lead, Offer
from operations.evaluation import replay
from sales.booking.steps import Status
from sales.models import Appointment, Calendar, Order, Payments
from tests.chats import url
from tests.clinic import MONDAY_AT_EIGHT, at, open_clinic
from tests.staff import client_of, hire

THURSDAY, TUESDAY = "2027-03-04", "2027-03-02"


@pytest.fixture
def clock():
    with time_machine.travel(MONDAY_AT_EIGHT) as traveller:
        yield traveller


@pytest.fixture
def clinic(clock, chat):
    open_clinic(chat.business)
    chat.playbook(fields=[], follow_ups=[{"after_hours": 2}])
    return chat


@pytest.fixture
def says(clinic, model):
    def says(text, **reading):
        model.asked.clear()
        model.reads({"signals": ["other"], **reading})
        model.writes("Certo!")
        return clinic.says(text)

    return says


def wish(day=None, earliest=None, latest=None, do="book", offer="Avaliação", **more):
    return {
        "do": do,
        "offer": offer,
        "days": [day] * bool(day),
        "earliest": earliest,
        "latest": latest or earliest,
        **more,
    }


def booked():
    rows = Appointment.objects.filter(status="booked", lead__conversations__isnull=False)
    return [(row.starts_at, row.calendar.name) for row in rows]


def taken(business, user, start, calendar="Dra. Helena"):
    lead, offer = Lead.objects.create(business=business), Offer.objects.get(sku="AVA")
    return appointments.book(lead, offer, start, by=user, calendar=Calendar.objects.get(name=calendar))


def book_thursday(says):
    says("quinta às 10", bookings=[wish(THURSDAY, "10:00")])
    says("sim", slot=1, answer="yes")
    return Appointment.objects.get()


def test_three_free_times_are_listed_and_the_pick_is_booked_and_confirmed_by_code(clinic, says):
    listed = says("quinta à tarde", bookings=[wish(THURSDAY, "12:00", "17:59")])
    assert "1. quinta-feira, 4 de março, às 13:00 (Dra. Helena)\n2. quinta-feira, 4 de março, às 15:00" in listed
    assert booked() == []
    confirmed = says("o segundo", slot=2)
    assert "*Agendado*\nAvaliação, quinta-feira, 4 de março, às 15:00 (Dra. Helena)\nLocal: Rua das Flores" in confirmed
    assert (booked(), clinic.lead.stage, clinic.lead.handled_by) == ([(at(4, 15), "Dra. Helena")], "close", "agent")
    assert not clinic.lead.follow_ups.exists()


@pytest.mark.parametrize(
    ("wanted", "first"),
    [
        (wish(), "segunda-feira, 1 de março, às 10:"),
        (wish(earliest="18:00", latest="23:59"), "terça-feira, 2 de março, às 18:00 (Dr. Rui)"),
        (wish(calendar="dr. rui"), "terça-feira, 2 de março, às 14:00 (Dr. Rui)"),
        (wish(TUESDAY, "12:00"), "terça-feira, 2 de março, às 11:00"),
        (wish("2027-02-26", "15:00"), "segunda-feira, 1 de março, às 14:30"),
        (wish("2027-03-07", "10:00"), "segunda-feira, 8 de março, às 09:30"),
    ],
    ids=["the first", "late", "a person", "in a break", "past", "a Sunday"],
)
def test_what_is_offered(says, wanted, first):
    assert f"1. {first}" in says("tem horário?", bookings=[wanted])


@pytest.mark.parametrize(
    "reading",
    [
        {"answer": "yes"},
        {"slot": 7},
        {"slot": 1, "bookings": [wish(TUESDAY, "16:00")]},
        {"slot": 1, "counter_offer": 50},
        {"signals": ["buy"]},
    ],
)
def test_nothing_but_a_plain_pick_books(says, reading):
    says("quinta", bookings=[wish(THURSDAY)])
    assert says("hm", **reading) and booked() == []


@pytest.mark.parametrize("again", [{"slot": 1}, {"bookings": [wish(THURSDAY, "10:00")]}, {"signals": ["buy"]}])
def test_saying_it_once_more_is_no_second_booking(says, again):
    book_thursday(says)
    assert "Posso agendar" not in says("isso", **again)
    says("sim", slot=1, answer="yes")
    assert Appointment.objects.count() == 1


def test_other_times_are_others(says):
    lists = [says("quinta", bookings=[wish(THURSDAY)]), says("outros", other_slots=True), says("+", other_slots=True)]
    times = [line[3:] for text in lists for line in text.splitlines() if line[1:3] == ". "]
    assert len(set(times)) == 9


@pytest.mark.parametrize("mid_turn", [False, True])
def test_a_slot_lost_while_the_lead_was_deciding_gets_the_nearest(clinic, says, model, staff_user, mid_turn):
    says("quinta às 10", bookings=[wish(THURSDAY, "10:00")])
    if mid_turn:
        model.reads({"signals": ["other"], "slot": 1})
        model.writes(lambda asked: taken(clinic.business, staff_user, at(4, 10)) and "Feito!")
    else:
        taken(clinic.business, staff_user, at(4, 10))
    reply = says("sim", slot=1)
    assert booked() == [] and "Feito" not in reply and "às 09:30" in reply and "às 10:00" not in reply


def test_two_people_are_booked_in_a_row_with_the_calendar_s_gap(says):
    Calendar.objects.update(gap_minutes=10)
    says("nós duas", bookings=[wish(THURSDAY, "09:00", who="Dona Lia"), wish(THURSDAY, "09:00", offer="Clareamento")])
    assert "Avaliação para Dona Lia" in says("sim", slot=1)
    assert [start for start, _ in booked()] == [at(4, 9), at(4, 9, 40)]


def test_a_required_field_is_asked_for_after_the_pick_which_then_stands(clinic, says):
    clinic.playbook(fields=[{"key": "city", "required": True}])
    says("quinta", bookings=[wish(THURSDAY)])
    says("o segundo", slot=2)
    assert booked() == []
    says("Campinas", values=[{"key": "city", "value": "Campinas", "quote": "Campinas"}])
    assert booked() == [(at(4, 11), "Dra. Helena")]


def test_a_move_keeps_the_old_time_until_the_yes_and_may_overlap_it(says):
    row = book_thursday(says)
    assert "Posso remarcar" in says("10:15?", bookings=[wish(THURSDAY, "10:15", do="move", appointment=row.pk)])
    assert booked() == [(at(4, 10), "Dra. Helena")]
    assert "*Remarcado*" in says("sim", slot=1)
    assert (booked(), Appointment.objects.get().tell_at) == ([(at(4, 10, 15), "Dra. Helena")], at(3, 10, 15))


def test_cancelling_takes_a_yes_and_ends_no_lead(clinic, says):
    book_thursday(says)
    assert "Confirma o cancelamento?" in says("cancela", bookings=[wish(do="cancel")], signals=["not_interested"])
    says("não, deixa", answer="no")
    says("sim", answer="yes")
    assert len(booked()) == 1
    says("cancela", bookings=[wish(do="cancel")])
    says("sim", slot=1)
    assert (booked(), clinic.lead.outcome, Appointment.objects.get().tell_at) == ([], "open", None)


def test_another_lead_s_appointment_cannot_be_touched(clinic, says, staff_user):
    theirs = taken(clinic.business, staff_user, at(4, 10))
    says("cancela", bookings=[wish(do="cancel", appointment=theirs.pk)])
    says("sim", slot=1)
    assert Appointment.objects.get().status == "booked"


def test_a_service_that_no_calendar_takes_goes_to_staff(clinic, says):
    says("quero marcar botox", bookings=[wish(THURSDAY, offer="botox")])
    assert (clinic.lead.handled_by, clinic.lead.handoff_reason) == ("waiting", "to_arrange")


@pytest.mark.parametrize("paid", [True, False])
def test_a_deposit_holds_the_time_until_it_is_paid_or_lapses(clinic, says, clock, staff_user, paid):
    Offer.objects.filter(sku="AVA").update(deposit=30)
    Payments.objects.create(business=clinic.business, pix_key="a@example.com", pix_name="A", pix_city="B", hold_hours=2)
    book_thursday(says)
    order = Order.objects.get()
    assert (order.total, clinic.sent[-1]) == (30, order.pix_code) and "*Horário reservado*" in "".join(clinic.sent)
    if paid:
        orders.confirm_payment(order, by=staff_user)
    clock.shift(timedelta(hours=3))
    clinic.sweep()
    assert (len(booked()), "foi liberado" in clinic.sent[-1]) == (paid, not paid)


def reminders(chat):
    return [text for text in chat.sent if "Lembrete" in text]


def test_one_reminder_goes_the_day_before_and_a_yes_confirms(clinic, says, clock):
    book_thursday(says)
    for hour, count in ((9, 0), (10, 1), (11, 1)):
        clock.move_to(at(3, hour, 1))
        clinic.sweep()
        assert len(reminders(clinic)) == count
    says("1", bookings=[wish(do="keep")])
    assert Appointment.objects.get().confirmed_at


def test_no_reminder_goes_into_a_person_s_chat_and_staff_are_told(clinic, says, clock, staff_user):
    book_thursday(says)
    handoff.take_over(clinic.lead, by=staff_user)
    clock.move_to(at(3, 11))
    clinic.sweep()
    assert (reminders(clinic), clinic.lead.handoff_reason) == ([], "reminder")


def test_a_missed_appointment_gets_one_offer_to_rebook(clinic, says, clock, staff_user):
    row = book_thursday(says)
    for hour, status in ((11, Status.MISSED), (12, Status.ATTENDED), (13, Status.MISSED)):
        clock.move_to(at(4, hour))
        appointments.mark(row, status, by=staff_user)
        clock.shift(timedelta(minutes=20))
        clinic.sweep()
    assert sum("Sentimos a sua falta" in text for text in clinic.sent) == 1


def test_guided_mode_books_moves_and_cancels_by_numbers(clinic, clock):
    assert "1. Avaliação\n2. Clareamento" in clinic.says("quero marcar um horário")
    assert "1. segunda-feira" in clinic.says("1")
    assert "1. quinta-feira, 4 de março, às 13:00" in clinic.says("quinta à tarde")
    assert "*Agendado*" in clinic.says("2") and booked() == [(at(4, 15), "Dra. Helena")]
    assert "Está agendado" in clinic.says("tá confirmado?")
    clock.move_to(at(3, 15, 1))
    clinic.sweep()
    assert "Horários livres" in clinic.says("2")
    clinic.says("sexta às 9h")
    assert "*Remarcado*" in clinic.says("sim") and booked() == [(at(5, 9), "Dra. Helena")]
    clinic.says("preciso cancelar")
    assert "*Cancelado*" in clinic.says("1") and booked() == []


def test_guided_mode_books_for_two_and_moves_to_a_named_day(clinic):
    clinic.says("quero marcar avaliação para 2 pessoas na quinta", "1")
    assert len(booked()) == 2
    Appointment.objects.last().delete()
    assert "sexta-feira" in clinic.says("dá pra passar pra sexta?")


def test_goods_asked_for_with_a_booking_are_kept_and_summarised_once_it_is_made(clinic, says):
    Offer.objects.create(business=clinic.business, name="Escova", price=20, stock=5)
    order = {"lines": [{"offer": "Escova", "options": [], "quantity": 2}], "place": None, "pay": None}
    assert "Posso agendar?" in says(
        "2 escovas e avaliação quinta às 10", order=order, bookings=[wish(THURSDAY, "10:00")]
    )
    told = says("sim", slot=1, answer="yes")
    assert "*Agendado*" in told and "Total: R$ 40,00" in told
    says("confirmo", order_wish="confirm", answer="yes")
    assert (Order.objects.get().status, len(booked())) == ("awaiting_payment", 1)


def test_cancelling_after_a_paid_deposit_waits_for_staff_and_says_so(clinic, says, staff_user):
    Offer.objects.filter(sku="AVA").update(deposit=30)
    orders.confirm_payment(book_thursday(says).deposit, by=staff_user)
    says("quero cancelar", bookings=[wish(do="cancel")])
    assert "sobre o sinal" in says("sim", slot=1, answer="yes")
    assert (clinic.lead.handoff_reason, bool(clinic.lead.waiting_since), clinic.lead.ready_to_close) == (
        "deposit",
        True,
        False,
    )


@pytest.fixture
def ju(clinic):
    """Booked for Thursday at ten, with no model."""
    clinic.says("queria avaliação quinta 10h", "sim")
    assert booked() == [(at(4, 10), "Dra. Helena")]
    return clinic


def test_guided_mode_tells_a_question_from_a_confirmation(ju):
    assert "Está agendado" in ju.says("que horas é mesmo meu horario?")
    assert Appointment.objects.get().confirmed_at is None
    ju.says("confirmo os dois")
    assert Appointment.objects.get().confirmed_at


def test_guided_mode_moves_to_the_day_that_they_can_come(ju):
    assert "1. sexta-feira" in ju.says("nao vou poder quinta, pode ser sexta?")


def test_guided_mode_calls_staff_for_one_who_runs_late(ju, clock):
    clock.move_to(at(4, 9, 50))
    ju.says("vou atrasar 10 min")
    assert (ju.lead.handoff_reason, ju.lead.objections.count(), len(booked())) == ("to_arrange", 0, 1)


def test_a_replay_finds_free_the_time_that_its_turn_booked_and_shows_the_receipt(ju, staff_user):
    catalogue.save_draft(ju.business, catalogue.playbook_of(ju.business))
    started = replay.start(ju.business, replay.Choice(count=1), guided=True, by=staff_user)
    replay.replay_next(started.pk)
    assert started.retakes.get().change == "same" and "*Agendado*" in started.retakes.get().reply


def test_erasing_names_the_appointment_that_would_go(ju):
    as_manager = client_of(hire(ju.business, "marta", "manager"))
    assert "Appointments still to come: 1." in as_manager.get(url("leads_lead_delete", ju.lead.pk)).text


def test_a_win_is_by_default_worth_all_that_was_booked(ju, staff_user):
    Offer.objects.filter(sku="AVA").update(price=75)
    appointments.book(ju.lead, Offer.objects.get(sku="AVA"), at(4, 15), by=staff_user)
    staff.set_outcome(ju.lead, "won", by=staff_user)
    assert ju.lead.sales.get().amount == 150


def test_a_free_visit_leaves_the_lead_their_offer_and_its_note_follows_a_change_of_mind(clinic, says):
    Offer.objects.filter(sku="AVA").update(price=0)
    Offer.objects.create(business=clinic.business, name="Aparelho", price=3000)
    says("me fala do aparelho", offers=["Aparelho"])
    says("quinta às 10", bookings=[wish(THURSDAY, "10:00", note="aparelho")])
    says("sim", slot=1, answer="yes")
    row = Appointment.objects.get()
    assert (clinic.lead.offer.name, row.note) == ("Aparelho", "aparelho")
    says("vou ver o implante", bookings=[wish(do="keep", appointment=row.pk, note="implante")])
    assert Appointment.objects.get().note == "implante"
    says("melhor terça, e lentes", bookings=[wish(TUESDAY, "10:00", do="move", appointment=row.pk, note="lentes")])
    says("sim", slot=1, answer="yes")
    assert Appointment.objects.get().note == "lentes"
