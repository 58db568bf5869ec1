import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from salesagent.masking import mask


@pytest.mark.parametrize(
    "card",
    [
        "4111111111111111",
        "4111 1111 1111 1111",
        "5555-5555-5555-4444",
        "5555.5555.5555.4444",
        "4111 - 1111 - 1111 - 1111",
        "4111\n1111\n1111\n1111",
        "4111\xa01111\xa01111\xa01111",
        "3782 822463 10005",
        "30569309025904",
        "6362970000457013",
    ],
)
def test_a_card_is_masked_and_its_neighbours_stay(card):
    assert mask(f"em 2024 {card} 12/28") == "em 2024 [card] 12/28"


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("é 52998224725.", "é [CPF]."),
        ("529 982 247 25", "[CPF]"),
        ("529982247-25", "[CPF]"),
        ("123.456.789-00", "[CPF]"),
        ("meu cpf é 12345678900", "meu cpf é [CPF]"),
        ("CPF:12345678900", "CPF:[CPF]"),
        ("cpf 52998224725 tel 11900000101", "cpf [CPF] tel 11900000101"),
        ("11987654374", "[CPF]"),
        ("o número do meu cpf: 11987654374", "o número do meu cpf: [CPF]"),
        ("o número do documento é 11987654374", "o número do documento é [CPF]"),
        ("meu número é 52998224725", "meu número é [CPF]"),
        ("52998224725,11144477735", "[CPF],[CPF]"),
    ],
)
def test_a_cpf_is_masked(text, masked):
    assert mask(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "+55 11 90000-0101, (11) 90000-0101, 11900000101 ou 5511900000101",
        "meu celular é 52998224725",
        # This mobile has a CPF's check digits, as one in a hundred does.
        "meu número é 11987654374",
        "me liga no 11987654374",
        "11987654374 é o meu zap",
        "Contato da loja: 11987654374",
        "call me on 11987654374",
        "R$ 1.234.567,89 ou R$ 123.456.789,00 em 12x",
        "CEP 01310-100",
        "CNPJ 11.222.333/0001-81 ou 11222333000181",
        "pedido nº 4111111111111111 e #52998224725",
        "4111 1111 1111 1112",
        "não tenho cpf, tel 11900000101",
    ],
)
def test_other_numbers_stay(text):
    assert mask(text) == text


@settings(derandomize=True, deadline=None)
@given(st.integers(11, 99), st.integers(0, 10**8 - 1))
def test_no_brazilian_mobile_with_its_country_code_is_masked(area, number):
    text = f"55{area}9{number:08} ou +55 {area}9{number:08}"
    assert mask(text) == text
