import csv
from datetime import timedelta
from decimal import Decimal

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone
from rest_framework.authtoken.models import Token

from conversations.crm import orders, staff
from conversations.crm.merge import merge_leads
from conversations.crm.privacy import erase_lead
from desk.reports import funnel, team
from desk.reports.period import Period
from leads import changes
from leads.basket import Basket, Wanted
from leads.models import Offer
from sales.models import Sale
from tests.chats import chatting_lead, url
from tests.shop import open_shop
from tests.staff import client_of, hire
from tests.whatsapp_chat import later

CAP = Basket(lines=(Wanted(offer="Boné"),))


@pytest.fixture
def ana(business, staff_user):
    return chatting_lead(open_shop(business), owner=staff_user, source="Feira")


@pytest.fixture
def manager(business):
    return hire(business, "marta", "manager")


def sold(business):
    figures = Period.latest(business, 7).sold()
    return figures["sales"], figures["revenue"]


def events(lead, type_):
    return list(lead.events.filter(type=type_).values_list("data", flat=True))


def test_being_told_twice_makes_one_sale_at_the_amount_first_given(ana, staff_user):
    staff.set_outcome(ana, "won", by=staff_user, offer=Offer.objects.get(sku="BONE"), amount=Decimal(35))
    staff.set_outcome(ana, "won", by=staff_user)
    assert (sold(ana.business), len(events(ana, "outcome")), len(events(ana, "sale"))) == ((1, 35), 1, 1)


def test_another_amount_and_an_undo_are_logged_corrections(ana, staff_user):
    for amount in (35, 38):
        staff.set_outcome(ana, "won", by=staff_user, amount=Decimal(amount))
    assert sold(ana.business) == (1, 38)
    staff.set_outcome(ana, "open", by=staff_user)
    assert sold(ana.business) == (0, 0)
    logged = [(entry["by"], entry["was"]) for entry in Sale.objects.get().corrections]
    assert logged == [("Marcos", {"amount": "35.00"}), ("Marcos", {"voided": "False"})]


@pytest.mark.parametrize("steps", ["won paid", "paid won", "paid paid", "paid open won", "paid lost"])
def test_a_paid_order_is_one_sale_whatever_else_staff_mark(ana, staff_user, steps):
    order = orders.place_order(ana, CAP, by=staff_user)
    for step in steps.split():
        orders.confirm_payment(order, by=staff_user) if step == "paid" else staff.set_outcome(ana, step, by=staff_user)
    assert (sold(ana.business), Sale.objects.get().order) == ((1, 40), order)


def test_a_stale_won_form_cannot_change_what_was_paid(ana, staff_user):
    orders.confirm_payment(orders.place_order(ana, CAP, by=staff_user), by=staff_user)
    with pytest.raises(ValidationError, match="payment of order"):
        staff.set_outcome(ana, "won", by=staff_user, amount=Decimal(99))
    assert sold(ana.business) == (1, 40)


def test_a_second_order_is_a_second_sale_and_a_refund_leaves_the_past_alone(ana, staff_user):
    for _ in range(2):
        orders.confirm_payment(order := orders.place_order(ana, CAP, by=staff_user), by=staff_user)
    that_week = Period.latest(ana.business, 7)
    with later(days=30):
        for _ in range(2):
            orders.refund_order(order, by=staff_user, restock=True)
        assert sold(ana.business) == (0, -40)
    assert that_week.sold() == {"sales": 2, "revenue": 80}
    assert list(Sale.objects.values_list("type", flat=True)) == ["refund", "repeat", "first"]


@pytest.mark.parametrize("change", ["kind", "merge", "cycle", "owner", "erase"])
def test_nothing_that_becomes_of_the_buyer_changes_a_periods_revenue(ana, staff_user, change):
    staff.set_outcome(ana, "won", by=staff_user, amount=Decimal(100))
    if change == "kind":
        staff.set_kind(ana, "customer", by=staff_user)
        assert funnel.funnel(Period.latest(ana.business, 7))["converted"] == 1
    elif change == "merge":
        staff.set_outcome(twin := chatting_lead(ana.business, "Ana S.", source="Site"), "lost", by=staff_user)
        merge_leads(twin, ana, by=staff_user, carries_on=twin.pk)
    elif change == "cycle":
        with changes.changing(ana):
            changes.open_cycle(ana)
        staff.set_outcome(ana, "lost", by=staff_user)
    elif change == "owner":
        changes.set_owner(ana, None, by=staff_user)
    else:
        erase_lead(ana)
        assert Sale.objects.get().lead is None
    period = Period.latest(ana.business, 7)
    assert (funnel.funnel(period)["sales"], funnel.funnel(period)["revenue"]) == (1, 100)
    assert {row["label"]: row["revenue"] for row in funnel.sources(period)["sources"]}["Feira"] == 100
    assert {row["label"]: row["revenue"] for row in team.team(period)["sellers"]}["Marcos"] == 100


def test_a_test_lead_makes_no_sale(business, staff_user):
    staff.set_outcome(chatting_lead(business, is_test=True), "won", by=staff_user, amount=Decimal(9))
    assert not Sale.objects.exists()


def test_a_manager_corrects_a_sale_once_and_a_stale_page_is_refused(ana, staff_user, manager):
    staff.set_outcome(ana, "won", by=staff_user, amount=Decimal(100))
    client, page = client_of(manager), url("sales_sale_change", Sale.objects.get().pk)
    form = client.get(page).context["adminform"].form
    at = ana.business.local_time(timezone.now() - timedelta(days=20))
    posted = {"version": form.version, "at": f"{at:%Y-%m-%dT%H:%M}", "amount": "90,00", "seller": staff_user.pk}
    assert client.post(page, posted).status_code == 302
    client.post(page, posted)
    assert "changed while you had it open" in client.post(page, posted | {"amount": "80"}).text
    sale = Sale.objects.get()
    assert (sale.amount, len(sale.corrections), sold(ana.business)) == (90, 1, (0, 0))
    assert "Amount: 100.00" in client.get(page).text


def test_the_list_today_the_export_and_the_api_add_up_the_same(ana, staff_user, manager):
    staff.set_outcome(ana, "won", by=staff_user, amount=Decimal(100))
    orders.confirm_payment(orders.place_order(ana, CAP, by=staff_user), by=staff_user)
    staff.set_outcome(mistake := chatting_lead(ana.business, "Bia"), "won", by=staff_user, amount=Decimal(7))
    staff.set_outcome(mistake, "open", by=staff_user)
    client = client_of(manager)
    assert all("R$140.00" in client.get(url(name)).text for name in ("sales_sale_changelist", "today"))
    _headings, *rows = csv.reader(client.get(url("export_sales")).text.splitlines(), delimiter=";")
    assert [row[3] for row in rows] == ["40,00", "100,00"]
    assert "140,00" in client.get(url("export_leads")).text
    token = {"Authorization": f"Token {Token.objects.create(user=manager).key}"}
    assert [sale["amount"] for sale in client.get("/api/v1/sales/", headers=token).json()["results"]] == [
        "40.00",
        "100.00",
    ]


def test_a_lead_stays_won_until_their_last_sale_is_refunded(ana, staff_user):
    both = [orders.place_order(ana, CAP, by=staff_user) for _ in range(2)]
    for order in both:
        orders.confirm_payment(order, by=staff_user)
    for order, outcome in zip(both, ("won", "open"), strict=True):
        orders.refund_order(order, by=staff_user, restock=True)
        ana.refresh_from_db()
        assert ana.outcome == outcome
