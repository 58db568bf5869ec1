"""What staff see and do with placed orders."""

from decimal import Decimal

import pytest

from conversations.crm import orders
from leads.basket import Basket, Wanted
from leads.models import Lead, Offer
from sales.models import Order, Sale
from sales.orders import note_claim
from tests.chats import chatting_lead, sent
from tests.desk.form_pages import press, queries_for, soup_of, text_of, url
from tests.shop import open_shop, units
from tests.whatsapp_chat import later

LIST = "sales_order_changelist"


@pytest.fixture
def lead(business):
    return chatting_lead(open_shop(business), phone="11 98765-4321")


@pytest.fixture
def place(manager):
    def place(lead, offer="Boné", **terms):
        return orders.place_order(lead, Basket(lines=(Wanted(offer=offer),), **terms), by=manager)

    return place


def listed(client, **query):
    return list(client.get(url(LIST), query).context["cl"].result_list)


@pytest.mark.parametrize("where", ["chat", "order"])
def test_marking_paid_twice_makes_one_sale_and_one_receipt(lead, place, as_seller, where):
    order = place(lead)
    page = as_seller.get(url(where, (lead if where == "chat" else order).pk))
    assert f"Order {order.pk} paid · R$40.00" in press(as_seller, page, "Mark as paid")
    assert "is “Paid” by now" in press(as_seller, page, "Mark as paid")
    assert (Sale.objects.get().amount, len(sent(lead)), units(lead.business, "BONE")) == (40, 1, (1, 1))


def test_a_stale_page_does_not_pay_an_order_that_was_replaced(lead, place, as_seller):
    old = place(lead)
    page = as_seller.get(url("chat", lead.pk))
    new = place(lead, "Embrulho", replaces=old.pk)
    assert "is “Cancelled” by now" in press(as_seller, page, "Mark as paid")
    assert not Sale.objects.exists()
    assert f"Replaced by Order {new.pk}" in text_of(as_seller.get(url("order", old.pk)))


def test_a_cancelled_order_frees_its_stock_and_can_be_paid_after_all(lead, place, as_seller):
    address = url("order", place(lead).pk)
    press(as_seller, as_seller.get(address), "Cancel the order", tell=None)
    assert (units(lead.business, "BONE"), sent(lead)) == ((2, 2), [])
    press(as_seller, as_seller.get(address), "It was paid after all")
    assert (Order.objects.get().status, units(lead.business, "BONE")) == ("paid", (1, 1))


@pytest.mark.parametrize(("restock", "left"), [("on", 2), (None, 1)])
def test_a_refund_is_a_line_of_the_ledger(lead, place, manager, as_seller, restock, left):
    orders.confirm_payment(place(lead), by=manager)
    shown = press(as_seller, as_seller.get(url("chat", lead.pk)), "Mark as refunded", restock=restock)
    assert "Refund recorded · -R$40.00 · sergio" in shown
    assert units(lead.business, "BONE") == (left, left)


def test_a_claim_is_denied_and_the_code_is_sent_again(lead, place, as_seller):
    order = place(lead)
    note_claim(lead)
    assert "Said to be paid" not in press(as_seller, as_seller.get(url("chat", lead.pk)), "No payment found")
    press(as_seller, as_seller.get(url("chat", lead.pk)), "Send the Pix code")
    assert "Ainda não localizamos" in sent(lead)[0] and sent(lead)[-1] == order.pix_code


def test_staff_learn_that_the_lead_could_not_be_told(lead, place, as_seller):
    order = place(lead)
    page = as_seller.get(url("order", order.pk))
    Lead.objects.update(opted_out_at=order.placed_at)
    assert "The lead was not told. This lead asked for no more" in press(as_seller, page, "Mark as paid")
    assert (Order.objects.get().status, sent(lead)) == ("paid", [])


def test_an_expiry_is_not_put_down_to_the_agent(lead, place, as_seller):
    order = place(lead)
    with later(hours=25):
        orders.expire(order.pk)
    history = as_seller.get(url("order", order.pk)).context["history"]
    assert [(text, author) for _at, text, author in history] == [
        (f"Order {order.pk} placed · R$40.00", "marta"),
        (f"Order {order.pk} cancelled · R$40.00 · It was not paid in time", ""),
    ]


def test_the_list_is_searched_and_filtered(business, lead, place, manager, as_manager):
    cap, wrap = place(lead), place(chatting_lead(business, "João Lima"), "Embrulho", pay="on_delivery")
    draft = Order.objects.create(business=business, lead=lead)
    note_claim(lead)
    orders.confirm_payment(wrap, by=manager)
    assert listed(as_manager) == [wrap, cap]
    assert [listed(as_manager, status=key) for key in ("claimed", "paid", "draft")] == [[cap], [wrap], [draft]]
    for words in ("joao", f"#{wrap.pk}", "embr"):
        assert listed(as_manager, q=words) == [wrap]
    assert listed(as_manager, q="(11) 98765-4321") == listed(as_manager, lead=lead.pk) == [cap]
    assert listed(as_manager, pay__exact="pix") == listed(as_manager, q="bone") == [cap]
    assert listed(as_manager, q="9" * 30) == listed(as_manager, q="[(\\") == []


def test_today_puts_a_claim_first_and_a_seller_sees_only_their_own(
    business, lead, place, manager, as_manager, as_seller
):
    older, claimed = place(chatting_lead(business, owner=manager)), place(lead)
    orders.confirm_payment(paid := place(chatting_lead(business), "Embrulho"), by=manager)
    note_claim(lead)
    assert as_manager.get(url("today")).context["unpaid"].first == [claimed, older]
    assert "Said to be paid R$40.00" in text_of(as_seller.get(url("today")))
    assert as_seller.get(url("today")).context["unpaid"].first == [claimed]
    assert listed(as_seller) == [paid, claimed]


@pytest.mark.parametrize("name", [LIST, "today", "chat"])
def test_more_orders_take_no_more_queries(business, lead, place, as_manager, name):
    def queries_after(additions):
        for _ in range(additions):
            place(lead, "Embrulho")
            place(chatting_lead(business), "Embrulho")
        return queries_for(as_manager, url(name, lead.pk) if name == "chat" else url(name))

    assert queries_after(1) == queries_after(5)


def test_a_chat_lists_part_of_a_large_catalogue_with_the_leads_own_offer(business, lead, as_seller):
    *_, last = Offer.objects.bulk_create(Offer(business=business, name=f"N {n}", price=Decimal(1)) for n in range(300))
    Lead.objects.update(offer=last)
    options = soup_of(as_seller.get(url("chat", lead.pk))).select("#won-dialog option")
    assert (len(options), [option.text for option in options if option.has_attr("selected")]) == (202, ["N 299"])
