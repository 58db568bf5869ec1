"""What it means for an offer to meet a search's filters."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from leads.money import parse_amount
from leads.offer_search import Filter
from leads.offers import OfferSpec
from salesagent.text import fold

PRICE, CATEGORY = "price", "category"
_NUMBER = r"\d+(?:[.,]\d+)*"
_LONGEST_VALUE = 200


@dataclass(frozen=True)
class Item:
    """What can be bought: a variant, or an offer that has none."""

    attributes: Mapping[str, str]  # the category is one of them
    price: Decimal
    stock: int | None


def items_of(offer: OfferSpec) -> Iterator[Item]:
    shared = offer.attributes | ({CATEGORY: offer.category} if offer.category else {})
    for variant in offer.variants:
        yield Item(shared | variant.attributes, offer.price_of(variant), variant.stock)
    if not offer.variants:
        yield Item(shared, offer.price, offer.stock)


def items_meeting(filters: Iterable[Filter], offer: OfferSpec) -> list[Item]:
    """One variant must meet them all: a blue S and a red M are no blue M."""
    return [item for item in items_of(offer) if all(_meets(item, each) for each in filters)]


def _meets(item: Item, wanted: Filter) -> bool:
    key = name_key(wanted.name)
    value = next((value for name, value in item.attributes.items() if name_key(name) == key), "")
    is_price, tags = key == name_key(PRICE), tags_of(wanted.name, value)
    if wanted.any_of and not is_price and not any(tags_of(wanted.name, one) <= tags for one in wanted.any_of):
        return False
    if wanted.min is None and wanted.max is None:
        return True
    number = item.price if is_price else number_in(value)
    if number is None:
        return False
    return (wanted.min is None or wanted.min <= number) and (wanted.max is None or number <= wanted.max)


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for two spellings of a name. The prefix keeps the ORM from taking it for a lookup or a position."""
    return f"by{''.join(filter(str.isalnum, fold(name)))[:_LONGEST_VALUE]}"


@lru_cache(maxsize=4096)
def tags_of(name: str, value: str) -> frozenset[str]:
    """One for each word, less its gender and number: "preta" is "Preto", and "azul" is in "Azul marinho"."""
    found = re.findall(rf"{_NUMBER}|[^\W\d_]+", fold(value[:_LONGEST_VALUE]))
    words = (re.sub(r"(?<=[a-z]{3})[aeo]?s?$", "", word).replace(",", ".") for word in found)
    return frozenset(f"{name_key(name)}:{word}" for word in words)


@lru_cache(maxsize=4096)
def number_in(value: str) -> Decimal | None:
    """Of a value that is a number, with or without a currency or a unit: "72 m²", "R$ 1.200"."""
    found = re.fullmatch(rf"(?:\w?\$|€)? ?({_NUMBER})(?:\D{{0,20}}| ?m[23])", value.strip()[:40])
    return parse_amount(found[1]) if found else None
