from decimal import Decimal

import pytest

from leads.offers import OfferSpec, PriceSpec
from leads.pricing import best_within, locked_amounts, permitted_prices

ANNUAL = OfferSpec(
    name="Anual",
    price=1990,
    prices=[
        {"condition": "cash", "percent_off": 5},
        {"condition": "instalments", "instalments": 12},
        {"condition": "concession", "amount": 1700},
    ],
)


def test_prices_are_computed_to_the_cent():
    assert [(price.total, price.each) for price in permitted_prices(ANNUAL, concession=False)] == [
        (1990, 1990),
        (Decimal("1890.50"), Decimal("1890.50")),
        (1990, Decimal("165.83")),
    ]


def test_a_price_has_one_total():
    with pytest.raises(ValueError, match="not both"):
        PriceSpec(condition="cash", amount=100, percent_off=5)


def test_a_concession_is_listed_only_when_unlocked():
    assert permitted_prices(ANNUAL, concession=True)[-1].total == 1700


def test_a_counter_offer_gets_no_more_than_it_asked_for():
    prices = permitted_prices(ANNUAL, concession=True)
    assert best_within(prices, Decimal(1900)).total == Decimal("1890.50")
    assert best_within(prices, Decimal(1699)) is None


def test_an_amount_is_locked_only_if_no_offer_has_it_as_a_public_price():
    offers = [
        OfferSpec(name="A", aliases=["a"], price=100, prices=[{"condition": "concession", "amount": 90}]),
        OfferSpec(name="B", price=120, prices=[{"condition": "concession", "amount": 100}]),
    ]
    assert locked_amounts(offers) == {90: ["A", "a"]}
