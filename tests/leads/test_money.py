from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leads.money import format_money, parse_amount


@pytest.mark.parametrize("text", ["1.990,00", "R$ 1990", "1,990.00", "1.990", "1 990,0", "1990 reais"])
def test_an_amount_is_the_same_in_any_spelling(text):
    assert parse_amount(text) == Decimal(1990)


@pytest.mark.parametrize("text", ["", "a combinar", "1.99.0", "12x 199", "-5"])
def test_what_is_not_one_amount_is_not_guessed_at(text):
    assert parse_amount(text) is None


@settings(derandomize=True)
@given(st.decimals(0, 10**9, places=2), st.sampled_from([("BRL", "pt-BR"), ("USD", "en"), ("EUR", "es")]))
def test_a_formatted_amount_reads_back(amount, locale):
    assert parse_amount(format_money(amount, *locale)) == amount
