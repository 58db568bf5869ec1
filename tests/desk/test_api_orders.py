from collections import Counter

import pytest
from django.test import Client
from rest_framework.authtoken.models import Token

from conversations import tasks
from conversations.channels import internal
from leads.models import Lead, Offer
from sales.models import Order
from sales.pix import br_code
from tests.chats import chatting_lead
from tests.desk.form_pages import queries_for
from tests.races import at_once
from tests.rows import all_rows
from tests.shop import open_shop, units
from tests.whatsapp_chat import later


class Program(Client):
    def __init__(self, user):
        super().__init__(headers={"Authorization": f"Token {Token.objects.get_or_create(user=user)[0].key}"})

    def send(self, path, **body):
        return self.post(f"/api/v1/orders/{path}", body, "application/json")

    def order(self, lead, items, **more):
        lines = [{"sku": sku, "quantity": quantity} for sku, quantity in items.items()]
        return self.send("", lead=lead.pk, lines=lines, **more)

    def listed(self, **query):
        return [order["id"] for order in self.get("/api/v1/orders/", query).json()["results"]]


@pytest.fixture
def api(business, manager):
    open_shop(business)
    return Program(manager)


@pytest.fixture
def lead(business):
    return chatting_lead(business)


def test_an_order_has_its_lines_total_and_code_and_holds_its_stock(api, lead, business):
    response = api.order(lead, {"CAM-M": 2, "BONE": 1}, place="centro")

    order = response.json()
    assert (response.status_code, order["status"], order["lead"]) == (201, "awaiting_payment", lead.pk)
    assert [(line["sku"], line["quantity"], line["unit_price"]) for line in order["lines"]] == [
        ("CAM-M", 2, "59.90"),
        ("BONE", 1, "40.00"),
    ]
    assert (order["place"], order["fee"], order["total"]) == ("Centro", "12.00", "171.80")
    assert order["pix_code"] == br_code("loja@example.com", "Loja Aurora", "Campinas", 171.8, str(order["id"]))
    assert api.get(f"/api/v1/orders/{order['id']}/").json() == order
    assert (units(business, "CAM-M"), units(business, "BONE")) == ((3, 1), (2, 1))
    assert lead.messages.count() == 1


def test_no_place_costs_no_fee_and_an_unknown_one_leaves_no_total(api, lead):
    assert api.order(lead, {"EMB": 1}).json()["total"] == "5.00"
    far = api.order(lead, {"EMB": 1}, place="Sousas").json()
    assert (far["total"], far["pix_code"]) == (None, "")
    assert api.send(f"{far['id']}/paid/").status_code == 400
    later_on = api.order(lead, {"EMB": 1}, pay="on_delivery").json()
    assert (later_on["pay"], later_on["pix_code"], later_on["expires_at"]) == ("on_delivery", "", None)


@pytest.mark.parametrize(
    ("items", "status", "named"),
    [
        ({"NADA": 1}, 400, "NADA"),
        ({"CAM": 1}, 400, "“CAM” has several variants"),
        ({"FORA": 1}, 400, "FORA"),
        ({"ALHEIO": 1}, 400, "ALHEIO"),
        *(({"BONE": quantity}, 400, "quantity of “BONE”") for quantity in (0, -1, 1.5, "dois", None, True, 10_000)),
        ({"BONE": 3}, 409, "“Boné”, at most 2"),
        ({"CAM-G": 2}, 409, "“Camiseta G”, at most 1"),
        ({f"S{number}": 1 for number in range(50)}, 400, "50"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_stored(api, lead, business, other_business, items, status, named):
    Offer.objects.create(business=business, name="Fora de linha", sku="FORA", price=1, active=False)
    Offer.objects.create(business=other_business, name="Boné", sku="ALHEIO", price=1)
    before = all_rows()

    response = api.order(lead, {"CAM-M": 1} | items)

    assert response.status_code == status
    assert named in response.text
    assert all_rows() == before


def test_lines_of_one_item_add_up(api, lead):
    assert api.send("", lead=lead.pk, lines=[{"sku": "BONE", "quantity": 1}] * 3).status_code == 409
    assert api.send("", lead=lead.pk, lines=[{"sku": "BONE", "quantity": 1}] * 2).json()["total"] == "80.00"


@pytest.mark.parametrize(("sku", "shelf"), [("BONE", 2), ("CAM-M", 3)])
def test_ten_buyers_at_once_get_only_what_there_is(transactional_db, api, business, manager, sku, shelf):
    buyers = [(Program(manager), Lead.objects.create(business=business)) for _ in range(10)]

    answers = at_once([lambda shop=shop, lead=lead: shop.order(lead, {sku: 1}) for shop, lead in buyers])

    assert Counter(answer.status_code for answer in answers) == {201: shelf, 409: 10 - shelf}
    assert (Order.objects.count(), units(business, sku)) == (shelf, (shelf, 0))


def test_paying_takes_it_off_the_shelf_once_and_thanks_once(transactional_db, api, lead, business, manager):
    number = api.order(lead, {"CAM-M": 2}).json()["id"]
    programs = [Program(manager) for _ in range(4)]

    answers = at_once([lambda shop=shop: shop.send(f"{number}/paid/", notify=True) for shop in programs])

    assert [(answer.status_code, answer.json()["status"]) for answer in answers] == [(200, "paid")] * 4
    assert units(business, "CAM-M") == (1, 1)
    assert lead.messages.filter(text__startswith="Recebemos o pagamento").count() == 1
    assert Lead.objects.get().outcome == "won"
    assert api.send(f"{number}/cancel/").status_code == 409


def test_cancelling_gives_the_stock_back(api, lead, business):
    number = api.order(lead, {"BONE": 2}).json()["id"]
    assert api.order(lead, {"BONE": 1}).status_code == 409

    assert [api.send(f"{number}/cancel/").json()["status"] for _ in range(2)] == ["cancelled"] * 2

    assert units(business, "BONE") == (2, 2)
    assert api.order(lead, {"BONE": 1}).status_code == 201
    assert api.send(f"{number}/paid/").status_code == 409  # one of its two has gone since
    assert units(business, "BONE") == (2, 1)


def test_expiry_gives_the_stock_back(api, lead, business, enqueued):
    number = api.order(lead, {"BONE": 2}).json()["id"]
    for hours, left in ((23, 0), (25, 2)):
        with later(hours=hours):
            tasks.sweep()
            tasks.sweep_providers()
            for name, args, _countdown in enqueued:
                if name.endswith("expire_order"):
                    tasks.expire_order(*args)
        assert units(business, "BONE") == (2, left)
    assert api.get(f"/api/v1/orders/{number}/").json()["cancel_reason"] == "expired"


def test_an_order_on_the_internal_channel_is_a_test(api, business):
    order = api.order(internal.start_chat(business, is_test=False).lead, {"BONE": 2}).json()
    api.send(f"{order['id']}/paid/")
    assert (order["is_test"], units(business, "BONE")) == (True, (2, 2))


def test_the_list_is_filtered_and_costs_the_same_at_any_length(api, lead, business):
    first = api.order(lead, {"EMB": 1}).json()["id"]
    few = queries_for(api, "/api/v1/orders/")
    second = api.order(chatting_lead(business), {"EMB": 1, "BONE": 1}).json()["id"]
    api.send(f"{second}/paid/")
    draft = Order.objects.create(business=business, lead=lead).pk

    assert (api.listed(), api.listed(lead=lead.pk)) == ([second, first], [first])
    assert (api.listed(status="paid"), api.listed(status="draft")) == ([second], [draft])
    assert queries_for(api, "/api/v1/orders/") == few
    assert [api.send(f"{draft}/{action}/").status_code for action in ("paid", "cancel")] == [409, 400]


@pytest.mark.parametrize("who", ["outsider", "seller"])
def test_someone_elses_order_does_not_exist(request, api, lead, manager, who):
    number = api.order(lead, {"BONE": 1}).json()["id"]
    Lead.objects.update(owner=manager)
    other = Program(request.getfixturevalue(who))

    assert other.listed() == other.listed(lead=lead.pk, business="loja-aurora") == []
    assert other.get(f"/api/v1/orders/{number}/").status_code == 404
    assert [other.send(f"{number}/{action}/").status_code for action in ("paid", "cancel")] == [404, 404]
    assert other.order(lead, {"BONE": 1}).json().keys() == {"lead"}
    assert Order.objects.get().status == "awaiting_payment"
