"""What the agent does for those who answer a campaign."""

from decimal import Decimal

import pytest
from django.core.exceptions import ValidationError

from conversations.crm import orders, staff
from conversations.models import Turn
from conversations.outbound.campaigns import control, results
from leads.models import Offer
from sales.models import Order, Sale

A_CAP = {"order": {"lines": [{"offer": "Boné", "options": [], "quantity": 1}], "place": "Centro", "pay": None}}


@pytest.fixture
def sale(shop, staff_user):
    """A quarter off caps, to a lead who had said no."""
    shop.chat.says("Oi", "Não tenho interesse, obrigada")
    assert shop.chat.lead.outcome == "lost"
    offers = [Offer.objects.get(sku="BONE").pk]
    return shop.start(
        [shop.chat.lead], offers=offers, percent_off=25, offer_days=3, brief="Só o boné entra na promoção."
    )


def test_with_no_model_a_lost_lead_is_reopened_and_buys_at_its_price_and_the_ledger_names_it(shop, sale, staff_user):
    assert "R$ 30,00" in shop.chat.says("Quanto custa?")
    assert (shop.chat.lead.outcome, shop.chat.lead.cycle) == ("open", 2)
    shop.chat.says("Quero comprar", "Centro", "sim")
    orders.confirm_payment(order := Order.objects.get(status="awaiting_payment"), by=staff_user)
    sale.refresh_from_db()
    counts = results.counts(sale)
    assert (order.total, Sale.objects.get().campaign, results.revenue(sale)) == (42, sale, 42)
    assert (counts["answered"], counts["sold"], counts["booked"]) == (1, 1, 0)
    orders.refund_order(order, by=staff_user, restock=True)
    assert results.revenue(sale) == 0


def test_the_model_is_told_the_campaign_and_may_give_its_price(shop, sale, model):
    model.reads({"signals": ["question"], "questions": ["Quanto fica o boné?"]})
    model.writes({"reply": "Para você o boné sai por R$ 30,00."})
    assert shop.chat.says("Quanto fica?") == "Para você o boné sai por R$ 30,00."
    assert all("Só o boné entra" in asked.text and "coleção nova" in asked.text for asked in model.asked)


@pytest.mark.parametrize("who", ["another lead", "too late", "ended"])
def test_its_price_is_only_for_its_recipients_until_it_ends(shop, sale, model, who):
    if who == "too late":
        shop.wait(days=3, minutes=1)
    elif who == "ended":
        control.end_offer(sale)
    phone = {"phone": "5511977770000"} if who == "another lead" else {}
    model.reads({"signals": ["question"], "questions": ["Quanto fica o boné?"]}, A_CAP | {"signals": ["buy"]})
    model.writes(*[{"reply": "O boné sai por R$ 30,00."}] * 2)
    assert "30,00" not in shop.chat.says("Quanto fica o boné?", **phone)
    assert len(Turn.objects.latest("pk").blocked_drafts) == 2
    assert "R$ 52,00" in shop.chat.says("Quero um, no Centro", **phone)
    assert not any("Só o boné entra" in asked.text for asked in model.asked)


def test_a_cancelled_campaigns_offer_stands_for_those_who_had_it(shop, sale, staff_user):
    control.cancel(sale)
    staff.set_outcome(shop.chat.lead, "won", by=staff_user, offer=Offer.objects.get(sku="BONE"))
    assert Sale.objects.get().amount == Decimal(30)


def test_a_percentage_holds_for_each_variant(shop):
    shop.chat.says("Oi")
    shop.start([shop.chat.lead], percent_off=10)
    reply = shop.chat.says("Quanto custa a camiseta?")
    assert "R$ 53,91" in reply and "R$ 58,41" in reply


def test_a_yes_to_the_campaign_does_not_confirm_an_earlier_summary(shop):
    assert "Posso confirmar" in shop.chat.says("Quero um boné", "Centro")
    shop.start([shop.chat.lead])
    shop.chat.says("sim")
    assert not Order.objects.exclude(status="draft").exists()


def test_a_sale_counts_for_the_latest_campaign_and_for_thirty_days(shop, staff_user):
    early, late = shop.leads(2)
    shop.start([early, late])
    shop.wait(2)
    shop.wait(days=8)
    second = shop.start([early])
    staff.set_outcome(early, "won", by=staff_user)
    shop.wait(days=23)
    staff.set_outcome(late, "won", by=staff_user)
    assert [each.campaign for each in Sale.objects.order_by("pk")] == [second, None]


def test_a_yes_does_not_confirm_a_summary_that_went_just_ahead_of_the_campaign(shop):
    shop.chat.says("Quero um boné")
    shop.chat.server.while_typing(lambda: shop.chat.writes("Centro"))
    shop.start([shop.chat.lead])
    shop.wait()
    assert "Posso confirmar" in shop.chat.sent[-2] and "coleção" in shop.chat.sent[-1]
    shop.chat.says("sim")
    assert not Order.objects.exclude(status="draft").exists()


@pytest.mark.parametrize("result", ["open", "won", "lost"])
@pytest.mark.parametrize("yes", ["quero", "sim"])
def test_a_yes_to_a_campaign_of_several_offers_gets_those_and_not_the_one_pitched_before(shop, staff_user, result, yes):
    assert "Boné" in shop.chat.says("Oi")
    staff.set_outcome(shop.chat.lead, result, by=staff_user)
    shop.start(
        [shop.chat.lead], offers=list(Offer.objects.exclude(sku="BONE").values_list("pk", flat=True)), percent_off=20
    )
    assert "1. Embrulho: R$ 4,00" in shop.chat.says(yes)
    assert shop.chat.lead.outcome == "open"


def test_a_lead_who_said_no_can_change_their_mind(shop, sale):
    shop.chat.says("não, obrigado")
    assert shop.chat.says("quero sim")
    assert shop.chat.lead.outcome == "open"


def test_a_concession_above_the_campaigns_price_is_not_offered(shop, sale):
    Offer.objects.get(sku="BONE").prices.create(business=shop.business, condition="concession", amount=36)
    reply = shop.chat.says("Quanto custa?", "tá caro")
    assert "36" not in reply and "30,00" in reply


def test_a_special_price_must_be_a_lower_one(shop):
    with pytest.raises(ValidationError, match="not below"):
        shop.start(shop.leads(1), offers=[Offer.objects.get(sku="BONE").pk], price=500)
