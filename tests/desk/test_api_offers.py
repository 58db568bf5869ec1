import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from conversations.crm.orders import place_order
from leads.basket import Basket, Wanted
from leads.catalogue import offers_of
from leads.models import Lead, Listing, Offer, Variant
from tests.pictures import picture
from tests.shop import open_shop

OFFERS = "/api/v1/offers/"
SKIRT = {
    "name": "Saia",
    "sku": "SAIA",
    "price": "89.90",
    "private": {"Custo": "30"},
    "variants": [{"sku": "SAIA-P", "attributes": {"tamanho": "P"}, "stock": 2, "private": {"Caixa": "7"}}],
}


def api(user):
    client = APIClient()
    client.force_authenticate(user)
    client.default_format = "json"
    return client


@pytest.fixture
def shirt(business):
    return f"{OFFERS}{open_shop(business).offer_set.get(sku='CAM').pk}/"


def test_an_offer_is_added_once_and_only_managers_get_its_private_values(business, manager, seller, outsider):
    added, again = (api(manager).post(OFFERS, SKIRT) for _ in range(2))
    assert (added.status_code, again.status_code, Listing.objects.count()) == (201, 400, 1)
    assert (added.json()["private"], added.json()["variants"][0]["private"]) == ({"Custo": "30"}, {"Caixa": "7"})
    seen = api(seller).get(OFFERS)
    assert (seen.json()["results"][0]["price"], "private" in seen.text) == ("89.90", False)
    assert api(outsider).get(OFFERS).json()["count"] == 0


def test_a_variants_sku_finds_its_offer_with_what_is_held_taken_off(business, manager, shirt):
    basket = Basket(lines=(Wanted(offer="Camiseta", options=("M",), quantity=2),))
    place_order(Lead.objects.create(business=business), basket, by=manager)
    [found] = api(manager).get(OFFERS, {"sku": "cam-m"}).json()["results"]
    assert [(each["stock"], each["available"]) for each in found["variants"]] == [(3, 1), (1, 1)]


def test_a_change_keeps_whatever_it_does_not_give(business, manager, shirt):
    rows = list(Variant.objects.values_list("pk", "label", "price"))
    api(manager).patch(shirt, {"variants": [{"sku": "CAM-M"}, {"sku": "CAM-G", "stock": 9}]})
    changed = api(manager).patch(shirt, {"name": "Camiseta lisa", "active": False}).json()
    assert (changed["name"], changed["active"], changed["price"]) == ("Camiseta lisa", False, "59.90")
    assert [each["stock"] for each in changed["variants"]] == [3, 9]
    assert list(Variant.objects.values_list("pk", "label", "price")) == rows
    assert [api(manager).get(OFFERS, query).json()["count"] for query in ({}, {"active": "false"})] == [3, 1]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"sku": "bone"}, "already belongs to “Boné”"),
        ({"link": "loja.example"}, "starts with http"),
        ({"variants": [{"stock": 1}]}, "needs an option"),
        ({"variants": [{"sku": "CAM-M", "stock": -1}]}, "stock"),
        ({"prices": [{"amount": "5"}]}, "prices.0.condition"),
        ({"pictures": ["nada.jpg"]}, "no picture named nada.jpg"),
    ],
)
def test_a_bad_change_is_named_and_nothing_is_stored(business, manager, shirt, body, words):
    before = offers_of(business)
    refusal = api(manager).patch(shirt, body | {"price": "1.00"})
    assert (refusal.status_code, words in refusal.text, offers_of(business)) == (400, True, before)


def test_a_picture_is_added_once_and_removed_by_name(manager, shirt):
    for _ in range(2):
        added = api(manager).post(f"{shirt}pictures/", {"file": SimpleUploadedFile("a.jpg", picture())}, "multipart")
    assert added.json()["pictures"] == ["a.jpg"]
    assert api(manager).patch(shirt, {"pictures": []}).json()["pictures"] == []


def test_only_a_manager_of_the_business_changes_or_deletes(manager, seller, outsider, shirt):
    assert api(seller).post(OFFERS, SKIRT).status_code == 403
    for user, status in ((seller, 403), (outsider, 404)):
        assert {api(user).patch(shirt, {"price": 1}).status_code, api(user).delete(shirt).status_code} == {status}
    assert [api(manager).delete(shirt).status_code for _ in range(2)] == [204, 404]
    assert Offer.objects.count() == 2
