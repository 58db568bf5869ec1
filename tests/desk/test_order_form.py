"""Staff make and change orders, and read what the agent did about one."""

from decimal import Decimal
from typing import get_args

import pytest

from conversations.models import Turn
from desk.inbox.why import STEPS, WISHES
from desk.orders.items import MOST_SHOWN, find_items
from leads.models import Offer, Variant
from sales.models import Order
from sales.ordering import Act, Wish
from tests.chats import act, chatting_lead
from tests.conversations.turn.test_ordering import TWO_SHIRTS, YES, says, wants  # noqa: F401
from tests.desk.form_pages import filled_in, queries_for, soup_of, text_of, url
from tests.races import at_once
from tests.shop import open_shop, units
from tests.staff import client_of


class Form:
    """The form as a browser with no script has it."""

    def __init__(self, client, address):
        self.client, self.address, self.page = client, address, client.get(address)

    def post(self, **typed):
        return self.client.post(self.address, filled_in(self.page, "#order-form") | typed, follow=True)

    def type(self, **typed):
        self.page = self.post(**typed)
        return self

    def add(self, words):
        return self.type(add=soup_of(self.type(q=words).page).select_one(".order-item")["value"])

    def confirm(self, **typed):
        return text_of(self.post(confirm="", **typed))


@pytest.fixture
def lead(business):
    return chatting_lead(open_shop(business))


@pytest.fixture
def form(lead, as_seller):
    return Form(as_seller, url("order_new", lead.pk))


def lines_of(order):
    return [(line.name, line.quantity, line.unit_price) for line in order.priced.lines]


def test_an_order_at_an_agreed_price_is_placed_once(lead, form):
    form.add("embrulho").add("camiseta m").add("CAM-M").add("bone").type(remove=0)
    form.type(price=["50,00", ""], place="centro")
    assert "Total R$152.00" in text_of(form.page) and not Order.objects.exists()
    form.confirm()
    assert "so no other was placed" in form.confirm()
    order = Order.objects.get()
    assert (lines_of(order), order.place, order.total) == ([("Camiseta (M)", 2, 50), ("Boné", 1, 40)], "Centro", 152)
    assert lead.messages.order_by("pk").last().text == order.pix_code


@pytest.mark.django_db(transaction=True)
def test_a_double_click_places_one_order(form, seller):
    data, clients = filled_in(form.add("embrulho").page, "#order-form"), [client_of(seller) for _ in range(4)]
    at_once([lambda client=client: client.post(form.address, data | {"confirm": ""}) for client in clients])
    assert Order.objects.count() == 1


def test_a_price_that_changed_is_shown_before_anything_is_placed(form):
    form.add("bone")
    Offer.objects.filter(sku="BONE").update(price=45)
    assert "has changed since its total was shown" in text_of(form.type(confirm="").page)
    assert not Order.objects.exists()
    form.confirm(tell=[])
    assert (Order.objects.get().total, Order.objects.get().lead.messages.count()) == (45, 1)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"quantity": "3"}, "Of “Boné”, at most 2 can be ordered."),
        ({"quantity": "0"}, "Boné: Quantity:"),
        ({"price": "barato"}, "Boné: Agreed price, each: Write an amount"),
        ({"price": "-1"}, "Boné: Agreed price, each:"),
        ({"price": "9.999.999.999,99", "quantity": "2"}, "The total is too large."),
        ({"fee": "10"}, "Say where the order goes"),
        ({"fee": "dez", "place": "Sousas"}, "Delivery fee: Write an amount"),
        ({"offer": "Chapéu"}, "“Chapéu” is not on sale."),
        ({"offer": []}, "An order has 1 to 50 lines"),
        ({"replaces": "x", "add": "1-\x00"}, "This form is damaged."),
    ],
)
def test_bad_input_is_named_and_nothing_is_stored(form, typed, message):
    assert message in form.add("bone").confirm(**typed)
    assert not Order.objects.exists()


def test_a_change_keeps_what_was_agreed_and_may_use_the_old_orders_stock(lead, form, as_seller):
    form.add("bone").add("embrulho").type(price=["35", ""], place="Sousas", fee="20").confirm()
    old = Order.objects.get()
    Offer.objects.filter(sku="EMB").update(price=9)
    change, late = (Form(as_seller, url("order_change", old.pk)) for _ in "ab")
    change.type(quantity=[2, 1]).confirm()
    assert "so no other was placed" in late.confirm()
    new, old = Order.objects.all()
    assert (lines_of(new), new.total, new.replaces) == ([("Boné", 2, 35), ("Embrulho", 1, 5)], 95, old)
    assert (old.status, units(lead.business, "BONE")) == ("cancelled", (2, 0))
    assert "can no longer be changed" in text_of(as_seller.get(url("order_change", old.pk), follow=True))


def test_the_form_starts_from_the_leads_draft_and_names_what_is_unsettled(chat, says, as_seller):  # noqa: F811
    says("dois bonés e uma camiseta", wants((2, "Boné"), (1, "Camiseta")))
    form = Form(as_seller, url("order_new", chat.lead.pk))
    assert "unclear or not in stock: 1 × Camiseta" in text_of(form.page)
    form.confirm()
    order = Order.objects.get()
    assert (order.status, lines_of(order), order.total) == ("awaiting_payment", [("Boné", 2, 40)], 92)


def test_a_stale_page_neither_doubles_nor_discards_what_the_lead_confirmed(chat, says, as_seller):  # noqa: F811
    says("duas M", TWO_SHIRTS)
    form = Form(as_seller, url("order_new", chat.lead.pk))
    says("sim", YES)
    assert "so no other was placed" in form.confirm()
    act(as_seller, chat.lead, "drop-draft")
    assert Order.objects.get().status == "awaiting_payment"


def test_a_discarded_draft_takes_the_basket_with_it(chat, says, as_seller):  # noqa: F811
    says("duas M", TWO_SHIRTS)
    act(as_seller, chat.lead, "drop-draft")
    assert (Order.objects.exists(), chat.lead.progress["basket"]) == (False, None)


def test_items_are_found_by_name_option_or_sku_with_what_is_available(business, other_business, form):
    def found(words):
        return [(item.offer, item.variant, item.price, item.available) for item in find_items(business, words).first]

    form.add("cam-m").confirm()
    Offer.objects.create(business=other_business, name="Boné alheio", price=1)
    Offer.objects.create(business=business, name="Boné antigo", price=1, active=False)
    Offer.objects.create(business=business, name="Embalagem", price=1)
    Offer.objects.filter(sku="EMB").update(position=9)
    assert found("cami") == [("Camiseta", "M", Decimal("59.90"), 2), ("Camiseta", "G", Decimal("64.90"), 1)]
    assert found("g camiseta") == found("cami")[1:]
    assert found("BONÉ") == [("Boné", "", 40, 2)]
    assert found("emb") == [("Embrulho", "", 5, None), ("Embalagem", "", 1, None)]
    assert found("([\\\x00") == []


def test_a_larger_catalogue_takes_no_more_queries_and_no_longer_a_page(business, form, as_seller):
    before = queries_for(as_seller, form.address)
    offers = Offer.objects.bulk_create(Offer(business=business, name=f"N {n}", price=1) for n in range(40))
    Variant.objects.bulk_create(Variant(business=business, offer=offer, label="U") for offer in offers)
    assert queries_for(as_seller, form.address) == before
    assert len(soup_of(as_seller.get(form.address)).select(".order-item")) == MOST_SHOWN


def test_why_this_reply_tells_the_search_and_the_orders_step(says, as_seller):  # noqa: F811
    def why(text, reading):
        says(text, reading)
        return text_of(as_seller.get(url("why", Turn.objects.latest("pk").pk)))

    filters = [{"name": "price", "max": 70}, {"name": "tamanho", "any_of": ["M", "G"]}]
    shown = why("tem camiseta M ou G até 70?", {"search": {"words": "camiseta", "filters": filters}})
    assert "Searched for camiseta Price: at most R$70.00 Tamanho: M or G" in shown
    shown = why("duas M", TWO_SHIRTS)
    assert "Wants to order 2 × Camiseta M" in shown and "Showed the summary" in shown
    assert "Placed the order, since the lead said yes" in why("sim", YES)
    assert set(STEPS) == set(Act) - {Act.NOTHING} and set(WISHES) == set(get_args(Wish)) - {""}
