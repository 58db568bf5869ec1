"""A lead orders through a model, from the webhook to the Pix code."""

from decimal import Decimal

import pytest

from conversations.crm import handoff, replies
from leads.models import Offer, Variant
from sales.models import Order, Payments
from sales.pix import is_br_code
from tests.shop import open_shop, units
from tests.whatsapp_chat import later

YES = {"order_wish": "confirm", "answer": "yes", "signals": ["buy"]}


def wants(*lines, place="Centro", **more):
    lines = [{"offer": offer, "options": options, "quantity": quantity} for quantity, offer, *options in lines]
    return {"order": {"lines": lines, "place": place, "pay": None}, "signals": ["buy"], **more}


TWO_SHIRTS = wants((2, "Camiseta", "M"))


@pytest.fixture
def says(chat, model):
    open_shop(chat.business)
    chat.playbook(fields=[])

    def says(text, reading, reply="Certo!"):
        model.asked.clear()
        model.reads({"signals": ["other"], **reading})
        model.writes(reply)
        return chat.says(text)

    return says


def brief(model):
    return next(asked.text for asked in model.asked if asked.purpose == "reply")


def statuses():
    return list(Order.objects.order_by("pk").values_list("status", flat=True))


def test_a_yes_to_the_summary_places_the_order_and_the_code_comes_by_itself(chat, says):
    summary = says("duas camisetas M e um boné, pro centro", wants((2, "Camiseta", "M"), (1, "Boné")))
    assert "2 × Camiseta (M): R$ 119,80" in summary and "Total: R$ 171,80" in summary
    assert (statuses(), units(chat.business, "CAM-M")) == (["draft"], (3, 3))
    says("sim", YES)
    order = Order.objects.get()
    assert (order.status, order.total, chat.sent[-1]) == ("awaiting_payment", Decimal("171.80"), order.pix_code)
    assert (chat.lead.stage, chat.lead.outcome, chat.lead.handled_by) == ("close", "open", "agent")
    assert units(chat.business, "CAM-M") == (3, 1)


@pytest.mark.parametrize("again", [YES, TWO_SHIRTS, {"signals": ["buy"]}])
def test_saying_it_once_more_is_no_second_order(says, again):
    says("duas M", TWO_SHIRTS)
    says("sim", YES)
    assert says("isso, fechado", again) == "Certo!"
    assert statuses() == ["awaiting_payment"]


def test_no_order_is_placed_before_its_summary(says):
    assert "Posso confirmar" in says("manda duas M, pode fechar", TWO_SHIRTS | {"order_wish": "confirm"})
    assert statuses() == ["draft"]


@pytest.mark.parametrize(
    "change", [wants((1, "Camiseta", "M")), {"counter_offer": 100, "signals": ["objection_price"]}]
)
def test_a_yes_that_changes_anything_places_nothing(says, change):
    says("duas M", TWO_SHIRTS)
    says("sim, mas...", YES | change)
    assert statuses() == ["draft"]


def test_a_yes_after_a_change_of_price_gets_a_new_summary(says):
    says("duas M", TWO_SHIRTS)
    Offer.objects.filter(sku="CAM").update(price=70)
    assert "Total: R$ 152,00" in says("sim", YES)
    assert statuses() == ["draft"]


def test_a_summary_lapses_after_a_day(says):
    says("duas M", TWO_SHIRTS)
    with later(hours=25):
        assert "Posso confirmar" in says("sim", YES)
    assert statuses() == ["draft"]


def test_a_summary_lapses_when_a_seller_writes(chat, says, staff_user):
    says("duas M", TWO_SHIRTS)
    replies.send_message(chat.lead, "Quer que eu embrulhe?", by=staff_user)
    chat.work()
    handoff.hand_back(chat.lead, by=staff_user)
    says("sim", YES)
    assert statuses() == ["draft"]


def test_a_sold_out_size_is_told_with_what_is_left(says, model):
    Variant.objects.filter(sku="CAM-G").update(stock=0)
    assert says("uma G", wants((1, "Camiseta", "G"))) == "Certo!"
    assert 'is sold out. Available: "M"' in brief(model)


def test_stock_that_goes_while_the_model_writes_makes_the_turn_run_again(chat, says, model):
    says("uma G", wants((1, "Camiseta", "G")))
    model.reads(YES, YES)
    model.writes("Obrigada!", "Acabou o G, mas temos M.")
    model.while_thinking(lambda: Variant.objects.filter(sku="CAM-G").update(stock=0))
    assert chat.says("sim") == "Acabou o G, mas temos M."
    assert statuses() == ["draft"]


def test_a_yes_places_nothing_while_a_newer_message_is_unread(chat, says, model):
    says("duas M", TWO_SHIRTS)
    model.reads(YES, wants((1, "Camiseta", "M")))
    model.while_thinking(lambda: chat.writes("não, pera, só uma"))
    assert "1 × Camiseta (M)" in chat.says("sim")
    assert statuses() == ["draft"]


def test_an_order_is_placed_even_beside_a_safe_reply(chat, says):
    says("duas M", TWO_SHIRTS)
    assert "R$ 1,00" not in says("sim", YES, {"reply": ""})
    assert statuses() == ["awaiting_payment"] and is_br_code(chat.sent[-1])


def test_a_change_replaces_the_order_and_warns_of_the_old_code(chat, says):
    says("duas M", TWO_SHIRTS)
    says("sim", YES)
    old = Order.objects.get()
    says("melhor três", wants((3, "Camiseta", "M"), order_number=old.pk))
    assert statuses() == ["awaiting_payment", "draft"]
    assert f"Não pague o código Pix do pedido nº {old.pk}" in says("sim", YES)
    assert (statuses(), units(chat.business, "CAM-M")) == (["cancelled", "awaiting_payment"], (3, 0))


def test_cancelling_takes_a_yes_frees_the_stock_and_ends_no_lead(chat, says):
    says("duas M", TWO_SHIRTS)
    says("sim", YES)
    assert "Confirma o cancelamento" in says("cancela", {"order_wish": "cancel", "signals": ["not_interested"]})
    assert "foi cancelado" in says("sim", {"order_wish": "confirm", "answer": "yes"})
    assert (statuses(), units(chat.business, "CAM-M"), chat.lead.outcome) == (["cancelled"], (3, 3), "open")


def test_an_unpaid_order_lapses_and_gives_its_stock_back(chat, says):
    says("duas M", TWO_SHIRTS)
    says("sim", YES)
    with later(hours=25):
        chat.sweep()
    assert (statuses(), units(chat.business, "CAM-M")) == (["cancelled"], (3, 3))


def test_a_claim_pays_nothing_and_keeps_the_stock_for_staff(chat, says):
    says("duas M", TWO_SHIRTS)
    says("sim", YES)
    says("paguei", {"rule": "payment_claimed"})
    with later(hours=25):
        chat.sweep()
    assert (statuses(), chat.lead.outcome, chat.lead.handoff_reason) == (
        ["awaiting_payment"],
        "open",
        "payment_claimed",
    )


@pytest.mark.parametrize("place", ["Sousas", "Centro"])
def test_with_an_unknown_fee_or_no_key_the_order_goes_to_staff_with_no_code(chat, says, place):
    if place == "Centro":
        Payments.objects.all().delete()
    assert ("Total" in says("duas M", wants((2, "Camiseta", "M"), place=place))) is (place == "Centro")
    says("sim", YES)
    assert (Order.objects.get().pix_code, chat.lead.handoff_reason) == ("", "ready_to_close")


def test_a_required_field_is_asked_once_and_the_yes_still_counts(chat, says):
    chat.playbook(fields=[{"key": "address", "type": "text", "required": True}])
    says("duas M", TWO_SHIRTS)
    says("sim", YES, {"reply": "Qual é o endereço?", "asked": "address"})
    assert statuses() == ["draft"]
    says("Rua A, 10", {"values": [{"key": "address", "value": "Rua A, 10", "quote": "Rua A, 10", "about": None}]})
    assert statuses() == ["awaiting_payment"]
