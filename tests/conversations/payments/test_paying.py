"""Hearing that a charge was paid, and everything that only looks like it."""

from decimal import Decimal

import pytest

from conversations.crm import merge, orders, staff
from leads.models import Alert, Business
from sales.models import Charge, Payments, Sale
from tests.shop import units
from tests.standins.mercado_pago import error


@pytest.fixture
def charge(till, mercado_pago):
    till.orders()
    return mercado_pago.only


def thanks(chat):
    return sum("Recebemos o pagamento" in text for text in chat.sent)


def assert_sold_once(till, chat):
    assert (till.order.status, chat.lead.outcome, units(chat.business, "CAM-M")) == ("paid", "won", (1, 1))
    assert ([sale.amount for sale in Sale.objects.all()], thanks(chat)) == ([Decimal("131.80")], 1)


def assert_with_staff(till, chat, status):
    lead = chat.lead
    assert (till.order.status, lead.outcome, Sale.objects.count(), thanks(chat)) == (status, "open", 0, 0)
    assert (lead.handled_by, lead.handoff_reason) == ("waiting", "payment_problem") and lead.waiting_since


def test_a_notification_told_thrice_makes_one_sale(till, chat, mercado_pago, charge):
    mercado_pago.pay(charge)
    mercado_pago.once("fetch", till.notify)
    assert (till.notify(), till.notify()) == (200, 200)
    till.waits(600)
    assert_sold_once(till, chat)


def test_a_signature_over_the_id_in_lower_case_counts(till, chat, mercado_pago, charge):
    mercado_pago.pay(charge)
    till.notify(signed_id=charge["id"].lower())
    assert_sold_once(till, chat)


def test_a_notification_during_a_poll_that_saw_no_payment_is_not_lost(till, chat, mercado_pago, charge):
    mercado_pago.once("fetch", lambda: (mercado_pago.pay(charge), till.notify()))
    till.waits(31)
    assert_sold_once(till, chat)


def test_a_wrong_signature_is_refused_and_fetches_nothing(till, mercado_pago, charge):
    mercado_pago.pay(charge)
    query, headers, body = mercado_pago.notification(charge)
    statuses = {
        till.notify(secret="another"),
        till.notify(signed_id="ORD1"),
        till.post(query, {}, body),
        till.post(query, headers | {"X-Request-Id": "another"}, body),
        till.post(query, headers | {"X-Signature": "ts,v1=é,,="}, body),
        till.post(query, headers, body, slug="nobody"),
    }
    Payments.objects.update(webhook_secret="")
    assert statuses == {till.notify(secret="")} == {401}
    assert (len(mercado_pago.requests), till.order.status) == (1, "awaiting_payment")


def test_another_business_and_an_unknown_id_reach_no_charge(till, mercado_pago, charge):
    Payments.objects.create(business=Business.objects.create(slug="boreal"), webhook_secret="theirs")
    mercado_pago.pay(charge)
    assert till.post(*mercado_pago.notification(charge, secret="theirs"), slug="boreal") == 200
    assert till.notify({"id": "123456"}) == 200
    assert (len(mercado_pago.requests), till.order.status) == (1, "awaiting_payment")


@pytest.mark.parametrize("status", ["action_required", "something_new"])
def test_neither_a_notifications_body_nor_the_leads_word_pays(till, chat, charge, status):
    charge["status"] = status
    till.notify()
    till.says("paguei", {"rule": "payment_claimed"})
    assert (till.order.status, Sale.objects.count(), chat.lead.outcome) == ("awaiting_payment", 0, "open")


def test_the_leads_word_has_the_charge_fetched_and_needs_no_staff_if_true(till, chat, mercado_pago, charge):
    mercado_pago.pay(charge)
    till.says("paguei", {"rule": "payment_claimed"})
    assert_sold_once(till, chat)
    assert (chat.lead.handled_by, chat.lead.waiting_since) == ("agent", None)


def test_polling_covers_a_lost_notification_and_then_stops(till, chat, mercado_pago, charge):
    till.waits(10, times=4)
    assert len(mercado_pago.requests) == 2
    mercado_pago.pay(charge)
    till.waits(31, times=3)
    assert_sold_once(till, chat)
    assert len(mercado_pago.requests) == 3


def test_a_payment_leaves_a_complaint_with_staff(till, chat, mercado_pago, charge):
    till.says("péssimo atendimento", {"rule": "complaint"})
    mercado_pago.pay(charge)
    till.notify()
    assert_sold_once(till, chat)
    assert chat.lead.handoff_reason == "complaint" and chat.lead.waiting_since


def test_a_payment_follows_a_merged_lead(till, chat, mercado_pago, charge, staff_user):
    twin = staff.create_lead(chat.business, by=staff_user, name="Ana")
    mercado_pago.pay(charge)
    mercado_pago.once("fetch", lambda: merge.merge_leads(twin, chat.lead))
    till.notify()
    assert_sold_once(till, chat)


def test_staff_who_saw_the_money_first_make_no_second_sale(till, chat, mercado_pago, charge, staff_user):
    mercado_pago.pay(charge)
    orders.confirm_payment(till.order, by=staff_user, tell=True)
    till.notify()
    assert_sold_once(till, chat)
    assert chat.lead.waiting_since is None


@pytest.mark.parametrize(
    "change",
    [
        {"total_paid_amount": "13.18"},
        {"total_paid_amount": "200.00"},
        {"total_paid_amount": "NaN"},
        {"status_detail": "partially_refunded"},
        {"external_reference": "1-another"},
    ],
)
def test_another_amount_or_reference_goes_to_staff_and_keeps_the_stock(till, chat, mercado_pago, charge, change):
    mercado_pago.pay(charge)
    charge |= change
    till.notify()
    till.notify()
    till.waits(25 * 3600)
    assert_with_staff(till, chat, "awaiting_payment")
    assert "R$ 131,80" in chat.lead.briefing and sum("vai conferir" in text for text in chat.sent) == 1


def test_a_payment_that_crosses_the_cancellation_goes_to_staff(till, chat, mercado_pago, charge, staff_user):
    mercado_pago.once("fetch", lambda: mercado_pago.pay(charge))
    orders.cancel_order(till.order, by=staff_user)
    chat.work()
    assert_with_staff(till, chat, "cancelled")
    orders.confirm_payment(till.order, by=staff_user, tell=True)
    chat.work()
    assert_sold_once(till, chat)
    assert chat.lead.waiting_since is None


def test_a_payment_after_expiry_goes_to_staff_even_if_the_fetch_fails(till, chat, mercado_pago, charge):
    till.waits(25 * 3600)
    assert charge["status"] == "canceled"
    mercado_pago.pay(charge)
    mercado_pago.fail(error(500, "internal_error"), on="fetch")
    till.notify()
    till.waits(601)
    assert_with_staff(till, chat, "cancelled")
    assert units(chat.business, "CAM-M") == (3, 3)


def test_paying_both_the_old_code_and_the_new_stays_with_staff(till, chat, mercado_pago, charge):
    mercado_pago.once("fetch", lambda: mercado_pago.pay(charge))
    till.orders(3, order_number=till.order.pk)
    mercado_pago.pay(new := [*mercado_pago.orders.values()][1])
    till.notify(new)
    assert (till.order.status, Sale.objects.count(), chat.lead.handoff_reason) == ("paid", 1, "payment_problem")


def test_a_charge_that_expires_before_its_order_goes_to_staff(till, chat, mercado_pago, charge):
    charge["status"] = "expired"
    till.notify()
    assert_with_staff(till, chat, "awaiting_payment")
    assert "loja@example.com" in till.order.pix_code


def test_a_refused_token_alerts_staff_until_it_works(till, chat, mercado_pago, charge):
    mercado_pago.pay(charge)
    Payments.objects.update(token="revoked")
    till.waits(31)
    assert Alert.objects.count() == 1
    Payments.objects.update(token=mercado_pago.token)
    till.waits(31)
    assert_sold_once(till, chat)
    assert not Alert.objects.exists()


def test_removing_the_token_hands_open_charges_to_staff(till, chat, charge):
    Payments.objects.update(token="")
    till.waits(31)
    assert_with_staff(till, chat, "awaiting_payment")
    assert Charge.objects.get().due_at is None


def test_a_charge_that_is_never_answered_for_is_not_polled_for_ever(till, mercado_pago, charge):
    mercado_pago.orders.clear()
    till.waits(8 * 24 * 3600)
    assert Charge.objects.get().due_at
    till.waits(2 * 24 * 3600)
    assert Charge.objects.get().due_at is None
