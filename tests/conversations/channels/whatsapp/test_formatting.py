import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conversations.channels.whatsapp.formatting import MAX_BUBBLES, MAX_LENGTH, split, to_whatsapp

URL = "https://loja.example.com/a__b__c?x=1.Y"
PIECES = [URL, "R$ 2.490,00", "10x de R$ 249", "Sr. Paulo", "Tudo certo.", "Entregamos amanhã!", "\n\n", "sofá " * 60]


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("**R$ 2.490** ou __10x__, ~~R$ 3.000~~ ***hoje***", "*R$ 2.490* ou *10x*, ~R$ 3.000~ *_hoje_*"),
        ("*já* é negrito, 2 * 3 * 4, #1", "*já* é negrito, 2 * 3 * 4, #1"),
        ("## **Planos**\n\n---\n\n* Um\n+ Dois\n1. Três", "*Planos*\n\n- Um\n- Dois\n1. Três"),
        (f"[**Comprar**]({URL}), [{URL}]({URL}) e {URL}.", f"*Comprar*: {URL}, {URL} e {URL}."),
        (f"**{URL}**", f"*{URL}*"),
        ("| Plano | Preço |\n|---|--:|\n| Pro | R$ 90 |", "Plano – Preço\nPro – R$ 90"),
        ("`**a**`\n```text\n# b\n```", "`**a**`\n```# b```"),
    ],
)
def test_markdown_becomes_whatsapp_formatting(markdown, shown):
    assert to_whatsapp(markdown) == shown


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"*_~`[]()#|-\n \x00", "**", "```", "](", f" {URL} ", "R$ 90"])).map("".join))
def test_no_price_is_lost_in_conversion(text):
    assert to_whatsapp(text).count("R$ 90") == text.count("R$ 90")
    assert "\x00" not in to_whatsapp(text)


def test_only_a_long_reply_becomes_bubbles():
    paragraph = ("O sofá Lina sai por R$ 2.490. " * 10).strip()
    assert split("Oi!\n\nTudo bem?", bubbles=True) == ["Oi!\n\nTudo bem?"]
    assert split(f"{paragraph}\n\n{paragraph}", bubbles=True) == [paragraph, paragraph]
    assert len(split(f"{paragraph} {paragraph}", bubbles=True)) == 2
    assert len(split(f"{paragraph}\n\n{paragraph}", bubbles=False)) == 1
    assert split(" \n", bubbles=True) == []


def test_a_text_without_a_blank_is_cut_at_the_limit():
    assert [len(part) for part in split("k" * 5000, bubbles=True)] == [4096, 904]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.integers(1, 12), st.booleans())
def test_splitting_keeps_every_word_link_and_price_whole(pieces, repeats, bubbles):
    text = " ".join(pieces * repeats)
    parts = split(text, bubbles=bubbles)
    assert " ".join(parts).split() == text.split()
    assert all(0 < len(part) <= MAX_LENGTH for part in parts)
    assert sum(part.count("R$ 2") for part in parts) == text.count("R$ 2")
    assert len(text) > MAX_LENGTH or len(parts) <= (MAX_BUBBLES if bubbles else 1)
