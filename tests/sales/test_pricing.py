from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leads.basket import Basket, Wanted
from leads.offers import OfferSpec
from sales.pricing import Fault, price
from sales.terms import Terms, ZoneSpec

seeded = settings(derandomize=True, max_examples=100, deadline=None)
cents = st.integers(1, 500_000).map(lambda n: Decimal(n) / 100)
CENTRE = ZoneSpec(name="Centro", places=["Cambuí"], fee=12, free_above=300)


def variant(size, colour, stock, **more):
    return {"attributes": {"tamanho": size, "cor": colour}, "stock": stock, **more}


SHIRT = OfferSpec(
    name="Camiseta",
    price="59.90",
    attributes={"tecido": "algodão"},
    variants=[variant("M", "Azul", 3), variant("M", "Preta", 0), variant("G", "Preta", 1, price="64.90")],
)


def shirts(*options, quantity=1):
    return Wanted(offer="Camiseta", options=options, quantity=quantity)


@seeded
@given(st.lists(st.tuples(cents, st.integers(1, 40)), min_size=1, max_size=6), st.integers(1, 50), st.randoms())
def test_a_total_is_the_sum_in_whole_cents_however_the_lines_are_ordered_or_split(items, percent, random):
    offers = [OfferSpec(name=f"Item {n}", price=each) for n, (each, _units) in enumerate(items)]
    terms = Terms((CENTRE,), sends_pix=True, pix_percent_off=Decimal(percent))
    lines = [Wanted(offer=f"Item {n}", quantity=units) for n, (_each, units) in enumerate(items)]
    whole = price(Basket(lines=lines, place="centro"), offers, terms)

    listed = sum(int(each * 100) * units for each, units in items)
    goods = sum((int(each * 100) * (100 - percent) + 50) // 100 * units for each, units in items)
    assert whole.total * 100 == goods + (0 if listed >= 30_000 else 1200)

    ones = [Wanted(offer=line.offer) for line in lines for _ in range(line.quantity)]
    random.shuffle(ones)
    assert price(Basket(lines=ones, place="Centro"), offers, terms).digest == whole.digest


@pytest.mark.parametrize("options", [("g",), ("preta", "G"), ("tamanho: G", "algodão"), ("G / Preta",)])
def test_options_find_their_variant_and_its_price(options):
    [line] = price(Basket(lines=[shirts(*options)]), [SHIRT], Terms()).lines
    assert (line.name, line.unit_price) == ("Camiseta (G / Preta)", Decimal("64.90"))


@pytest.mark.parametrize(
    ("lines", "fault", "alternatives"),
    [
        ([Wanted(offer="Calça")], Fault.UNKNOWN, []),
        ([shirts()], Fault.AMBIGUOUS, ["M / Azul", "G / Preta"]),
        ([shirts("M")], Fault.AMBIGUOUS, ["M / Azul"]),
        ([shirts("GG", "Preta")], Fault.NO_SUCH_OPTION, ["G / Preta", "M / Azul"]),
        ([shirts("M", "Preta")], Fault.SOLD_OUT, ["M / Azul", "G / Preta"]),
        ([shirts("Azul", quantity=2), shirts("Azul", quantity=2)], Fault.TOO_MANY, ["G / Preta"]),
    ],
)
def test_a_line_that_cannot_be_ordered_is_reported_and_leaves_no_total(lines, fault, alternatives):
    priced = price(Basket(lines=lines), [SHIRT], Terms())
    [problem] = priced.problems
    assert (problem.fault, [each.label for each in problem.alternatives], priced.total) == (fault, alternatives, None)


@pytest.mark.parametrize(
    ("place", "total", "is_complete"), [("cambui", Decimal("76.90"), True), ("Sousas", None, True), ("", None, False)]
)
def test_an_unknown_fee_means_no_total(place, total, is_complete):
    priced = price(Basket(lines=[shirts("G")], place=place), [SHIRT], Terms((CENTRE,)))
    assert (priced.total, priced.is_complete) == (total, is_complete)


def test_discounts_do_not_add_up_and_a_concession_needs_unlocking():
    sofa = OfferSpec(name="Sofá", price=1000, prices=[{"condition": "concession", "percent_off": 10}])
    basket, terms = Basket(lines=[Wanted(offer="Sofá")]), Terms(sends_pix=True, pix_percent_off=Decimal(5))
    assert price(basket, [sofa], terms).total == 950
    assert price(basket, [sofa], terms, conceded=["Sofá"]).total == 900
    assert price(basket.model_copy(update={"pay": "other"}), [sofa], terms).total == 1000
