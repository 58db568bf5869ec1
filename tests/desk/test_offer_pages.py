from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from leads.catalogue import offers_of
from leads.models import Listing, Offer, Picture, Variant
from leads.offers import OfferSpec
from tests.catalogues import save_offer
from tests.desk.form_pages import error_beside, filled_in, soup_of, text_of, url
from tests.pictures import picture
from tests.shop import open_shop

LIST = "/admin/leads/offer/"
SHIRT = OfferSpec(
    name="Camiseta",
    sku="CAM",
    price=60,
    category="Blusas",
    attributes={"Tecido": "algodão: 100%"},
    prices=[{"condition": "cash", "amount": 55}],
    variants=[
        {"sku": "CAM-M", "attributes": {"Tamanho": "M", "Cor": "Azul"}, "stock": 3},
        {"sku": "CAM-G", "attributes": {"Tamanho": "G", "Cor": "Azul"}, "stock": 1, "price": "64.90"},
    ],
    pictures=["frente.jpg"],
)


@pytest.fixture
def address(business):
    return url("leads_offer_change", save_offer(business, SHIRT, files={"frente.jpg": picture()}).pk)


def test_saving_as_it_opens_loses_nothing(as_manager, business, address):
    Offer.objects.update(private={"Custo": "20"})
    Variant.objects.update(private={"Prateleira": "B"})
    assert as_manager.post(address, filled_in(as_manager.get(address))).status_code == 302
    assert offers_of(business) == (SHIRT,)
    assert (
        list(Offer.objects.values_list("private", "variants__private")) == [({"Custo": "20"}, {"Prateleira": "B"})] * 2
    )


def test_variants_and_pictures_are_changed_and_added_once_though_sent_twice(as_manager, business, address):
    kept = Variant.objects.get(sku="CAM-M").pk
    typed = filled_in(as_manager.get(address)) | {"variants-0-sku": "M1", "variants-0-attributes": "Tamanho: M1"}
    typed |= {"variants-TOTAL_FORMS": 3, "variants-2-attributes": "Tamanho: P", "variants-2-stock": 7}
    for _ in range(2):
        upload = {"new_pictures": SimpleUploadedFile("costas.webp", picture(kind="WEBP"))}
        assert as_manager.post(address, typed | upload).status_code == 302
    [shirt] = offers_of(business)
    assert [(each.label, each.stock) for each in shirt.variants] == [("M1", 3), ("G / Azul", 1), ("P", 7)]
    assert (Variant.objects.get(sku="M1").pk, shirt.pictures) == (kept, ["frente.jpg", "costas.webp"])
    shown = as_manager.get(soup_of(as_manager.get(address)).select(".picture img")[1]["src"])
    assert b"".join(shown.streaming_content) == Picture.objects.get(name="costas.webp").file.read()


def test_a_sale_while_the_page_is_open_is_not_undone(as_manager, business, address):
    cap = url("leads_offer_change", save_offer(business, OfferSpec(name="Boné", price=40, stock=2)).pk)
    pages = {each: filled_in(as_manager.get(each)) | {"unit": "cada", "variants-1-stock": 9} for each in (address, cap)}
    Variant.objects.update(stock=0)
    Offer.objects.filter(name="Boné").update(stock=1)
    assert [as_manager.post(each, typed).status_code for each, typed in pages.items()] == [302, 302]
    shirt, cap = offers_of(business)
    assert [each.stock for each in (*shirt.variants, cap)] == [0, 9, 1]


def test_a_colleagues_change_to_a_variant_is_not_overwritten_unasked(as_manager, address):
    typed = filled_in(as_manager.get(address))
    Variant.objects.update(price=70)
    assert "changed while you had it open" in text_of(as_manager.post(address, typed))


@pytest.mark.parametrize(
    ("typed", "name", "error"),
    [
        ({"attributes": "de linho"}, "attributes", "Write “de linho” as a name"),
        ({"variants-0-stock": "-1"}, "variants-0-stock", "greater than or equal to 0"),
        ({"variants-0-attributes": "Cor: a\ncor: b"}, "variants-0-attributes", "given twice"),
        ({"new_pictures": SimpleUploadedFile("a.jpg", b"<svg>")}, "new_pictures", "a.jpg is not a JPEG"),
        ({"variants-0-sku": "bone"}, None, "The SKU bone already belongs to “Boné”"),
        ({"variants-0-attributes": "Tamanho: G\nCor: Azul"}, None, "“G / Azul” twice"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_saved(as_manager, business, address, typed, name, error):
    save_offer(business, OfferSpec(name="Boné", sku="BONE", price=40))
    page = as_manager.post(address, filled_in(as_manager.get(address)) | {"price": "99"} | typed)
    assert error in (error_beside(page, name) if name else text_of(page))
    assert offers_of(business)[0] == SHIRT


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("q=cam-g", ["Camiseta"]),
        ("q=bone", ["Boné"]),
        ("shelf=some", ["Camiseta"]),
        ("shelf=none", ["Boné"]),
        ("shelf=uncounted", ["Embrulho"]),
        ("category=Chapéus", ["Boné"]),
    ],
)
def test_the_list_is_searched_and_filtered(as_manager, business, query, names):
    open_shop(business).offer_set.filter(sku="BONE").update(stock=0, category="Chapéus")
    assert [offer.name for offer in as_manager.get(f"{LIST}?{query}").context["cl"].result_list] == names


def choose(client, action, address=LIST, **options):
    ids = list(Offer.objects.values_list("pk", flat=True))
    return client.post(address, {"action": action, "index": 0, "_selected_action": ids} | options, follow=True)


def test_prices_rise_once_though_the_form_is_sent_twice(as_manager, business, other_business, address):
    save_offer(other_business, OfferSpec(name="Alheio", price=10))
    asked = filled_in(choose(as_manager, "change_prices"), "form.desk-form")
    assert "greater than or equal to -99" in error_beside(as_manager.post(LIST, asked | {"percent": "-100"}), "percent")
    first, second = (text_of(as_manager.post(LIST, asked | {"percent": "+10%"}, follow=True)) for _ in range(2))
    assert "Offers changed: 1." in first and "nothing more was done" in second
    [shirt] = offers_of(business)
    assert (shirt.price, shirt.prices[0].amount) == (66, Decimal("60.50"))
    assert [each.price for each in shirt.variants] == [None, Decimal("71.39")]
    assert Listing.objects.get(business=business).spans["byprice"] == [66, 71.39]
    assert offers_of(other_business)[0].price == 10


def test_a_price_that_would_vanish_stops_the_whole_change(as_manager, business, address):
    save_offer(business, OfferSpec(name="Bala", price="0.10"))
    asked = filled_in(choose(as_manager, "change_prices"), "form.desk-form")
    assert "“Bala” free" in text_of(as_manager.post(LIST, asked | {"percent": "-99"}, follow=True))
    assert offers_of(business)[0] == SHIRT


def test_offers_go_off_sale_and_back_and_get_a_category(as_manager, business, address):
    assert "Offers changed: 1." in text_of(choose(as_manager, "take_off_sale")) and offers_of(business) == ()
    assert "Offers changed: 0." in text_of(choose(as_manager, "take_off_sale"))
    choose(as_manager, "put_on_sale")
    as_manager.post(LIST, filled_in(choose(as_manager, "set_category"), "form.desk-form") | {"category": "Verão"})
    assert offers_of(business) == (SHIRT.model_copy(update={"category": "Verão"}),)
    assert "Verão" in Listing.objects.get().text


def test_deleting_all_that_a_search_finds_spares_the_rest_and_what_came_since(as_manager, as_seller, business):
    open_shop(business)
    search = f"{LIST}?q=cam"
    asked = filled_in(choose(as_manager, "delete_offers", search, select_across=1), "form.desk-form")
    save_offer(business, OfferSpec(name="Camisa", price=1))
    assert "nothing more was done" in text_of(as_manager.post(search, asked, follow=True))
    asked = filled_in(choose(as_manager, "delete_offers", search, select_across=1), "form.desk-form")
    assert as_seller.post(search, asked).status_code == 403
    assert "Offers deleted: 2." in text_of(as_manager.post(search, asked, follow=True))
    assert [offer.name for offer in offers_of(business)] == ["Boné", "Embrulho"]
