import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leads.phones import canonical, parse_phone, spellings


@pytest.mark.parametrize(
    ("typed", "phone"),
    [
        ("(31) 99000-0102", "+5531990000102"),
        ("31 9000-0102", "+5531990000102"),
        ("031 99000 0102", "+5531990000102"),
        ("553190000102", "+5531990000102"),
        ("+55 (11) 3000-0102", "+551130000102"),
        ("55 99000-0102", "+5555990000102"),
        ("+52 1 55 1234 5678", "+525512345678"),
        ("5491123456789", "+5491123456789"),
        ("+1 202 555 0143", "+12025550143"),
        ("99000-0102", None),
        ("sem telefone", None),
    ],
)
def test_a_phone_as_typed_in_brazil(typed, phone):
    assert parse_phone(typed, "BR") == phone


@settings(derandomize=True)
@given(st.from_regex(r"(55|52|54|1|351)[0-9]{9,11}", fullmatch=True))
def test_the_canonical_form_is_stable_and_knows_its_spellings(digits):
    phone = canonical(digits)
    assert canonical(phone[1:]) == phone
    assert digits in spellings(phone)


@settings(derandomize=True)
@given(st.text(max_size=30) | st.from_regex(r"\+?[0-9() -]{0,25}", fullmatch=True))
def test_any_text_gives_a_canonical_phone_or_none(text):
    phone = parse_phone(text, "BR")
    assert phone is None or canonical(phone[1:]) == phone
