from decimal import Decimal
from random import Random

import pytest

from knowledge import vectors
from leads.filters import number_in
from leads.models import Business, Listing, Offer
from leads.offer_search import Filter, Search
from leads.offers import OfferSpec, VariantSpec
from sales.search import WHOLE, catalogue_for, find_offers
from tests.catalogues import COLOURS, DISTRICTS, SIZES, clothes, homes, save_offer, store


@pytest.fixture
def shop(db):
    return Business.objects.create(slug="busca", name="Busca")


def find(business, words="", *filters, sort="", seen=(), limit=8):
    return find_offers(business, Search(words=words, filters=filters, sort=sort), seen, limit)


def names(found):
    return [offer.name for offer in found.offers]


def one_of(name, *values):
    return Filter(name=name, any_of=values)


def test_filters_give_what_a_plain_scan_gives_cheapest_first(shop):
    specs, random = store(shop, homes(300)), Random(4)
    for _ in range(15):
        district, rooms, most = random.choice(DISTRICTS), random.randint(1, 4), random.randint(600, 1500) * 1000
        filters = (
            one_of("bairro", district.upper()),
            Filter(name="quartos", min=rooms),
            Filter(name="price", max=most),
        )
        meet = [o for o in specs if o.attributes["Bairro"] == district and int(o.attributes["Quartos"]) >= rooms]
        prices = sorted(o.price for o in meet if o.price <= most)
        found = find(shop, "", *filters, sort="cheapest")
        assert found.exact and [offer.price for offer in found.offers] == prices[:8]
        assert found.more == (len(prices) > 8)


def test_asking_for_more_goes_through_every_match_once(shop):
    specs, seen = store(shop, homes(300)), []
    while (found := find(shop, "piscina", one_of("category", "casas"), seen=seen)).exact and found.offers:
        seen += names(found)
    assert sorted(seen) == sorted(o.name for o in specs if o.category == "Casa" and "piscina" in o.description)


def test_the_cheapest_of_a_kind_is_the_cheapest_of_all_of_that_kind(shop):
    specs = store(shop, clothes(800))
    dresses = [offer.price for offer in specs if offer.category == "Vestido" and not offer.is_sold_out]
    assert find(shop, "vestidos", sort="cheapest").offers[0].price == min(dresses)
    assert find(shop, "vestidos", sort="dearest").offers[0].price == max(dresses)


def test_one_variant_must_meet_every_filter_and_those_in_stock_come_first(shop):
    def shirt(name, *options):
        variants = [VariantSpec(attributes={"cor": c, "tamanho": s}, stock=n) for c, s, n in options]
        return OfferSpec(name=name, price=50, variants=variants)

    mixed = shirt("Mista", ("Preto", "P", 1), ("Branco", "M", 1))
    store(shop, [mixed, shirt("Esgotada", ("Preto", "M", 0), ("Preto", "G", 1)), shirt("Certa", ("Preto", "M", 1))])
    assert names(find(shop, "", one_of("Cor", "preta"), one_of("tamanho", "m"))) == ["Certa", "Esgotada"]


def test_with_no_match_the_nearest_miss_one_filter_by_little(shop):
    specs = store(shop, homes(300))
    found = find(shop, "", one_of("bairro", "cambui"), Filter(name="price", max=100_000))
    assert not found.exact and not found.more
    assert min(o.price for o in specs if o.attributes["Bairro"] == "Cambuí") in [o.price for o in found.offers]


def test_words_that_nothing_has_are_no_match(shop):
    store(shop, clothes(20))
    assert not find(shop, "geladeira").exact


def test_a_code_a_slip_and_a_filter_that_no_offer_has_all_find_by_words(shop):
    store(shop, [*homes(30), OfferSpec(name="Cobertura", price=9, description="Aceita pet, com churrasqueira")])
    assert names(find(shop, "IM00017"))[0].endswith(" 17")
    assert names(find(shop, "churasqueira"))[0] == "Cobertura"
    assert names(find(shop, "", one_of("lazer", "churrasqueira")))[0] == "Cobertura"


@pytest.mark.parametrize("name", ["0", "contains", "a__b", "'; --", "", "%s"])
def test_any_name_of_an_attribute_is_only_a_name(shop, name):
    store(shop, [OfferSpec(name=f"N{n}", price=1, attributes={name: str(n)}) for n in (1, 5)])
    assert names(find(shop, "", Filter(name=name, min=3))) == ["N5"]


def test_nothing_private_off_sale_or_of_another_business_is_found(shop):
    store(Business.objects.create(slug="outra", name="Outra"), [OfferSpec(name="Vaso alheio", price=1)])
    store(shop, [OfferSpec(name="Vaso antigo", price=1), OfferSpec(name="Prato", price=1)])
    Offer.objects.filter(name="Vaso antigo").update(active=False)
    Offer.objects.filter(name="Prato").update(private={"fornecedor": "Vaso & Cia"})
    save_offer(shop, OfferSpec(name="Prato", price=2))
    found = find(shop, "vaso")
    assert not found.exact and set(names(found)) <= {"Prato"}


def test_an_offer_of_an_earlier_release_and_an_edit_are_found_at_once(shop):
    Offer.objects.create(business=shop, name="Caneca", price=30)
    assert names(find(shop, "canecas")) == ["Caneca"]
    save_offer(shop, OfferSpec(name="Caneca", price=30, attributes={"cor": "azul"}))
    assert find(shop, "", one_of("cor", "azul")).exact and not find(shop, "", one_of("cor", "verde")).exact


def test_a_new_price_keeps_the_vector_and_a_new_text_drops_it(shop, embeddings):
    save_offer(shop, OfferSpec(name="Caneca", price=30))
    assert vectors.refresh(shop)
    save_offer(shop, OfferSpec(name="Caneca", price=35))
    assert Listing.objects.get(business=shop).vector_model
    save_offer(shop, OfferSpec(name="Caneca", price=35, description="De porcelana"))
    assert not Listing.objects.get(business=shop).vector_model


def test_a_turn_loads_little_of_a_large_catalogue_and_knows_what_it_can_be_filtered_by(shop):
    specs = store(shop, clothes(WHOLE + 50))
    catalogue = catalogue_for(shop, [specs[-1].name], "tem jaqueta de linho?")
    loaded = [offer.name for offer in catalogue.on_sale]
    assert catalogue.size == WHOLE + 50 and len(loaded) <= 16
    assert specs[-1].name in loaded and any(name.startswith("Jaqueta linho") for name in loaded)
    values = {facet.name: set(facet.values) for facet in catalogue.facets}
    assert (values["cor"], values["tamanho"]) == (set(COLOURS), set(SIZES))


@pytest.mark.parametrize(
    ("value", "number"),
    [
        ("72 m²", "72"),
        ("72m2", "72"),
        ("R$ 1.200,50", "1200.50"),
        ("2,5 kg", "2.5"),
        ("10 a 20 kg", None),
        ("GG", None),
    ],
)
def test_numbers_in_attributes(value, number):
    assert number_in(value) == (number and Decimal(number))
