from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from sales.pix import br_code


def fields_of(code):
    fields = {}
    while code:
        end = 4 + int(code[2:4])
        fields[code[:2]], code = code[4:end], code[end:]
    return fields


def crc(text):
    value = 0xFFFF
    for byte in text.encode():
        value ^= byte << 8
        for _ in range(8):
            value = (value << 1 ^ (0x1021 if value & 0x8000 else 0)) & 0xFFFF
    return f"{value:04X}"


def test_the_central_banks_own_example():
    assert br_code("123e4567-e12b-12d1-a456-426655440000", "Fulano de Tal", "BRASILIA") == (
        "00020126580014br.gov.bcb.pix0136123e4567-e12b-12d1-a456-426655440000"
        "5204000053039865802BR5913Fulano de Tal6008BRASILIA62070503***63041D3D"
    )


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(max_size=60), st.text(max_size=60), st.integers(1, 10**11), st.integers(1, 10**9))
def test_any_name_and_amount_give_a_code_that_reads_back(name, city, cents, number):
    code = br_code("loja@example.com", f"Ação {name}", f"São {city}", Decimal(cents) / 100, str(number))
    fields = fields_of(code)
    assert code.isascii() and fields["63"] == crc(code[:-4])
    assert (fields["54"], fields_of(fields["62"])) == (f"{cents // 100}.{cents % 100:02}", {"05": str(number)})
    assert fields["59"].startswith("Acao") and len(fields["59"]) <= 25
    assert fields["60"].startswith("Sao") and len(fields["60"]) <= 15
