"""A search of the catalogue as plain data, and ranking a few offers by the words that a lead used."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from leads.offers import OfferSpec
from salesagent.text import fold
from salesagent.wordlists import FILLERS

_FILLERS = frozenset().union(*FILLERS.values())


class Filter(BaseModel, frozen=True):
    """`name` is "price", "category" or an attribute's name. Every part that is given must hold."""

    name: str
    any_of: tuple[str, ...] = ()
    min: Decimal | None = None
    max: Decimal | None = None


class Search(BaseModel, frozen=True):
    words: str = ""
    filters: tuple[Filter, ...] = ()
    sort: Literal["", "cheapest", "dearest"] = ""


@dataclass(frozen=True)
class Found:
    offers: tuple[OfferSpec, ...] = ()  # the best first
    more: bool = False  # whether others match too
    exact: bool = True  # false when nothing matched, and `offers` are the nearest


@dataclass(frozen=True)
class Facet:
    """Something that offers can be filtered by, with its commonest values or, for a number, its range."""

    name: str
    values: tuple[str, ...] = ()
    low: Decimal | None = None
    high: Decimal | None = None


@dataclass(frozen=True)
class Catalogue:
    """The offers that one turn works with: all of a small catalogue, and of a large one those that bear on it."""

    on_sale: tuple[OfferSpec, ...] = ()  # each `stock` is what is available
    off_sale: tuple[OfferSpec, ...] = ()
    size: int = 0  # how many are on sale in all, when that is more than these
    facets: tuple[Facet, ...] = ()


def rank_offers(offers: Sequence[OfferSpec], text: str) -> list[OfferSpec]:
    """Those that share a word with the text, best first. A rare word counts for more, and one in a name for double."""
    wanted = _roots(text)
    named = [wanted & _roots(" ".join([offer.name, *offer.aliases])) for offer in offers]
    shared = [in_name | wanted & _roots(offer.description) for offer, in_name in zip(offers, named, strict=True)]
    uses = Counter(root for roots in shared for root in roots)
    scores = [sum((1 + (root in named[n])) / uses[root] for root in roots) for n, roots in enumerate(shared)]
    return [offers[n] for n in sorted(range(len(offers)), key=lambda n: -scores[n]) if scores[n]]


@lru_cache(maxsize=16384)
def _roots(text: str) -> frozenset[str]:
    """Five letters let plurals and tenses meet. "Viajar" and "viagem" differ only by a rule of spelling."""
    words = (word for word in re.findall(r"[a-z]{3,}|\d+", fold(text)) if word not in _FILLERS)
    return frozenset(re.sub("(ing|s)$", "", re.sub("j[aeo]", "ge", word))[:5] for word in words)
