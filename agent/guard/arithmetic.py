"""Right arithmetic on supported figures, which a true reply may do."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations

from agent.guard.claims import Claim
from agent.guard.facts import Fact
from agent.guard.numbers import find_numbers
from agent.guard.spellings import INTEREST_FREE
from agent.guard.topics import DISCOUNT
from leads.pricing import CENT

MOST_ADDED = 12

_SAVING = re.compile(
    r"\b(?:econom|poup|descont|diferenc|a menos|a mais|mais (?:barat|car)|sav(?:e|ing)|off\b|less\b|"
    r"cheaper|ahorr|descuent)"
)
_DEARER = re.compile(r"\b(?:a mais|mais car[oa]|more|mas)\b")
_SUM = re.compile(r"=|\b(?:total|junt[oa]s|som(?:ando|am?)|ao todo|together|com (?:o frete|a taxa|a entrega))\b")
_A_YEAR = re.compile(r"\b(?:ano|year)\b")
_EACH = re.compile(r"\b(?:por|per|cada) (?!mes|month|ano|year)(\w{4,})")


def allows_count(fact: Fact, claim: Claim) -> bool:
    """Whether the fact is a plan with so many instalments, free of interest if the claim says so."""
    known, said = fact.figure, claim.figure
    enough = known.value == said.value or (known.up_to and said.value < known.value)
    free = INTEREST_FREE.search(f"{claim.written} {claim.stretch}".lower())
    return known.kind == "plan" and enough and (fact.interest_free or not free)


def derived(claim: Claim, facts: list[Fact], language: str) -> Iterator[Fact]:
    """The facts from which the claim follows. An offer's prices are code's to split or cut, not a draft's."""
    said = claim.figure
    amounts = [fact for fact in facts if fact.figure.kind == "money"]
    documented = [fact for fact in amounts if fact.product and fact.product.kind != "offer"]
    if said.kind == "plan" and said.each and any(fact.interest_free and allows_count(fact, claim) for fact in facts):
        yield from (fact for fact in documented if abs(fact.figure.value / said.value - said.each) <= CENT)
    if said.kind != "money":
        return
    yield from _discounted(said.value, documented, facts)
    values = {fact.figure.value for fact in amounts}
    if _SAVING.search(claim.stretch):
        dearer = values | {12 * fact.figure.value for fact in amounts if fact.figure.unit == "month"}
        prices = (fact for fact in facts if fact.figure.kind in ("money", "plan"))
        yield from (fact for fact in prices if (fact.figure.each or fact.figure.value) + said.value in dearer)
        yield from (
            fact for fact in amounts if _DEARER.search(claim.stretch) and fact.figure.value - said.value in values
        )
    if _SUM.search(claim.stretch):
        yield from (fact for fact in amounts if said.value - fact.figure.value in values)
    yield from _added_up(claim, amounts)
    yield from _surcharged(claim, documented, facts)
    for quantity in {number.value for number in find_numbers(claim.stretch, language) if number.value > 1}:
        yield from (fact for fact in amounts if fact.figure.value * quantity == said.value)
        yield from _discounted(said.value / quantity, documented, facts)
    if _A_YEAR.search(claim.sentence):
        yield from (fact for fact in amounts if fact.figure.unit == "month" and 12 * fact.figure.value == said.value)
    if each := _EACH.search(claim.stretch):
        yield from (fact for fact in amounts if _shares_out(fact, claim, each[1], language))


def _added_up(claim: Claim, amounts: list[Fact]) -> Iterator[Fact]:
    """Two or three of the products named beside the figure, bought together."""
    bought = [fact for fact in amounts if fact.product in claim.products][:MOST_ADDED]
    for some in (*combinations(bought, 2), *combinations(bought, 3)):
        if sum(fact.figure.value for fact in some) == claim.figure.value and len(set(map(_title, some))) == len(some):
            yield some[0]


def _surcharged(claim: Claim, amounts: list[Fact], facts: list[Fact]) -> Iterator[Fact]:
    """A deposit or a surcharge, worked out beside its percentage."""
    for rate in {fact.figure.value for fact in facts if fact.figure.kind == "percent" and "charge" in fact.topics}:
        shares = (rate / 100, 1 + rate / 100) if f"{rate}%" in claim.sentence else ()
        yield from (f for f in amounts for share in shares if abs(f.figure.value * share - claim.figure.value) < CENT)


def _shares_out(fact: Fact, claim: Claim, thing: str, language: str) -> bool:
    """Whether "R$ 90 por aula" is the price divided by the "oito aulas" that it buys."""
    text = f"{fact.product.description} {fact.product.title} {claim.sentence}".lower() if fact.product else ""
    counts = (n.value for n in find_numbers(text, language) if n.value and text.startswith(f" {thing[:4]}", n.end))
    return any(abs(fact.figure.value / count - claim.figure.value) < CENT for count in counts)


def _discounted(value: Decimal, amounts: list[Fact], facts: list[Fact]) -> Iterator[Fact]:
    for discount in (fact for fact in facts if fact.figure.kind == "percent" and DISCOUNT in fact.topics):
        general = discount.product is not None and discount.product.kind == "prose"
        for fact in amounts:
            reduced = fact.figure.value * (100 - discount.figure.value) / 100
            if abs(reduced - value) < CENT and (general or _title(fact) == _title(discount)):
                yield fact


def _title(fact: Fact) -> str:
    return fact.product.title if fact.product else ""
