"""From a placed order to the code of its charge, and from its end to the charge's."""

import pytest

from conversations.channels.whatsapp import transport
from conversations.crm import handoff, orders, privacy
from conversations.models import Message
from conversations.outbound import outbox
from conversations.payments import mercado_pago as client
from conversations.payments import tend
from leads.basket import Basket, Wanted
from leads.models import Alert, Lead
from sales.models import Charge, Payments
from sales.pix import is_br_code
from tests.shop import units
from tests.standins.mercado_pago import error
from tests.standins.scripted import HANG, HANG_UP, RUBBISH
from tests.standins.server import Response

A_CAP = Basket(lines=[Wanted(offer="Boné")], pay="pix")


def codes(chat):
    return [text for text in chat.sent if is_br_code(text)]


@pytest.mark.parametrize("key", ["loja@example.com", ""])
def test_the_charges_code_follows_the_receipt_as_a_message_of_its_own(till, chat, mercado_pago, key):
    Payments.objects.update(pix_key=key)
    order = till.orders()
    assert "registrado" in chat.sent[-3] and "Para pagar R$ 131,80" in chat.sent[-2]
    assert codes(chat) == [chat.sent[-1]] == [order.pix_code] == [mercado_pago.code_of(mercado_pago.only)]
    assert (mercado_pago.only["total_amount"], chat.lead.handled_by) == ("131.80", "agent")


def test_the_sweep_makes_a_charge_whose_task_was_lost(till, chat, mercado_pago):
    till.orders(only="answer")
    chat.enqueued.clear()
    assert mercado_pago.requests == []
    till.waits(5)
    assert codes(chat) == [mercado_pago.code_of(mercado_pago.only)]


def test_a_second_worker_leaves_a_charge_that_is_being_made(till, chat, mercado_pago):
    mercado_pago.once("create", lambda: tend.tend(Charge.objects.get().pk))
    till.orders()
    assert (len(mercado_pago.requests), len(codes(chat))) == (1, 1)


@pytest.mark.parametrize("fault", [HANG, HANG_UP, RUBBISH, error(500, "internal_error"), error(423, "locked")])
def test_a_charge_that_was_made_but_not_answered_is_not_made_twice(till, chat, mercado_pago, monkeypatch, fault):
    mercado_pago.fail(fault, on="create", after_sending=True)
    with monkeypatch.context() as patch:
        patch.setattr(client, "SECONDS", 0.3)
        assert till.orders().pix_code == ""
    Payments.objects.update(payer_email="outro@example.com", hold_hours=2)
    till.waits(5)
    assert codes(chat) == [mercado_pago.code_of(mercado_pago.only)]


def test_a_worker_that_died_after_the_call_leaves_one_charge(till, chat, mercado_pago, monkeypatch):
    till.orders(only="answer")
    with monkeypatch.context() as patch:
        patch.setattr(tend, "_record", lambda *_: None)
        chat.work()
    till.waits(30)
    assert codes(chat) == []
    till.waits(31)
    assert codes(chat) == [mercado_pago.code_of(mercado_pago.only)]


def test_a_code_that_comes_later_than_its_charge_is_fetched(till, chat, mercado_pago):
    till.orders(only="answer")
    real = transport.call

    def processing(*args, **kwargs):
        id_ = real(*args, **kwargs).text("id")
        return transport.Answer(201, f'{{"id": "{id_}", "status": "processing"}}'.encode())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transport, "call", processing)
        chat.work("tend_charge")
    till.waits(5)
    assert [request.method for request in mercado_pago.requests] == ["POST", "GET"]
    assert codes(chat) == [mercado_pago.code_of(mercado_pago.only)]


@pytest.mark.parametrize(
    ("fault", "calls", "shown"),
    [
        (error(400, "collector_without_key"), 1, "HTTP 400 collector_without_key"),
        (error(401, "unauthorized"), 1, "HTTP 401"),
        (Response("busy", 503), 4, "HTTP 503"),
    ],
)
def test_a_charge_that_cannot_be_made_falls_back_to_the_key(till, chat, mercado_pago, fault, calls, shown):
    mercado_pago.failing = fault
    till.orders()
    till.waits(15, times=5)
    assert codes(chat) == [till.order.pix_code] and "loja@example.com" in till.order.pix_code
    assert (len(mercado_pago.requests), chat.lead.handled_by) == (calls, "agent")
    assert shown in Alert.objects.get().text
    mercado_pago.failing = None
    till.orders(1)
    assert not Alert.objects.exists()


def test_with_no_key_to_fall_back_to_it_goes_to_staff(till, chat, mercado_pago):
    Payments.objects.update(pix_key="", token="revoked")
    order = till.orders()
    assert (codes(chat), order.status, chat.lead.handled_by) == ([], "awaiting_payment", "waiting")
    assert "Não consegui gerar o código Pix" in chat.sent[-1] and str(order.pk) in chat.lead.briefing


@pytest.mark.parametrize("key", ["loja@example.com", ""])
def test_a_test_order_makes_no_charge(till, chat, mercado_pago, key):
    Payments.objects.update(pix_key=key)
    till.says("oi", {})
    Lead.objects.update(is_test=True)
    till.orders()
    assert (mercado_pago.requests, Charge.objects.count()) == ([], 0)
    assert (key or "pedido de teste") in chat.sent[-1]


def test_where_a_seller_closes_the_code_waits_for_them(till, chat, staff_user):
    chat.playbook(fields=[], closing={"by": "seller"})
    order = till.orders()
    assert order.pix_code and codes(chat) == []
    orders.send_pix_code(order, by=staff_user)
    chat.work()
    assert codes(chat) == [order.pix_code]


@pytest.mark.parametrize("tell", [True, False])
def test_a_sellers_order_gets_its_code_in_a_chat_that_they_hold(till, chat, staff_user, tell):
    till.says("oi", {})
    handoff.take_over(chat.lead, by=staff_user)
    order = orders.place_order(chat.lead, A_CAP, by=staff_user, tell=tell)
    if not tell:
        orders.send_pix_code(order, by=staff_user)  # before there is one
    chat.work()
    assert codes(chat) == [till.order.pix_code] and chat.outgoing[-1].user == staff_user


def test_the_agent_sends_no_code_after_a_take_over_and_staff_see_that(till, chat, mercado_pago, staff_user):
    mercado_pago.once("create", lambda: handoff.take_over(chat.lead, by=staff_user))
    order = till.orders()
    assert codes(chat) == [] and outbox.troubled(Message.objects.filter(text=order.pix_code)).exists()


def test_an_order_cancelled_before_its_charge_makes_none(till, chat, mercado_pago, staff_user):
    orders.cancel_order(till.orders(only="answer"), by=staff_user)
    till.waits(60)
    assert (mercado_pago.requests, Charge.objects.get().due_at) == ([], None)


def test_an_order_cancelled_while_its_charge_is_made_gets_no_code(till, chat, mercado_pago, staff_user):
    mercado_pago.once("create", lambda: orders.cancel_order(till.order, by=staff_user))
    till.orders()
    assert (codes(chat), mercado_pago.only["status"]) == ([], "canceled")


@pytest.mark.parametrize("end", [orders.cancel_order, orders.confirm_payment])
def test_staff_ending_an_order_cancels_its_charge(till, chat, mercado_pago, staff_user, end):
    end(till.orders(), by=staff_user)
    chat.work()
    assert (mercado_pago.only["status"], Charge.objects.get().due_at) == ("canceled", None)
    assert chat.lead.waiting_since is None


def test_a_change_cancels_the_old_charge_and_makes_another(till, chat, mercado_pago):
    till.orders(3, order_number=till.orders().pk)
    charges = [(each["total_amount"], each["status"]) for each in mercado_pago.orders.values()]
    assert charges == [("131.80", "canceled"), ("191.70", "action_required")] and len(set(codes(chat))) == 2


def test_expiry_cancels_the_charge_even_if_the_first_try_fails(till, chat, mercado_pago):
    till.orders()
    mercado_pago.fail(error(500, "internal_error"), on="cancel")
    till.waits(25 * 3600)
    assert (till.order.status, units(chat.business, "CAM-M")) == ("cancelled", (3, 3))
    till.waits(601)
    assert mercado_pago.only["status"] == "canceled"


def test_erasing_the_lead_cancels_the_charge(till, chat, mercado_pago):
    till.orders()
    privacy.erase_lead(chat.lead)
    till.waits(31)
    assert mercado_pago.only["status"] == "canceled"
