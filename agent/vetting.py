"""Passages lose what the agent must not use: prices that an offer outranks, locked concessions, planted orders."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

from agent.guard.facts import Catalogue, chunk_facts
from agent.guard.planted import without_orders
from agent.state import BusinessSpec
from knowledge.chunk import Chunk
from leads.offers import OfferSpec
from leads.pricing import permitted_prices

_BREAK = re.compile(r"((?<=[.!?]) +|\n+)")


def vetted(chunks: Sequence[Chunk], shop: BusinessSpec, conceded: Collection[str]) -> list[Chunk]:
    offers = tuple(offer.model_dump_json() for offer in shop.offers)
    catalogue = _catalogue(offers, frozenset(conceded), shop.language) if offers else None
    texts = (_what_stands(replace(chunk, similarity=None, coverage=0.0), catalogue) for chunk in chunks)
    return [replace(chunk, text=text) for chunk, text in zip(chunks, texts, strict=True) if text]


# The offers and the passages are the same on most turns. Offers come as JSON, which can be a cache's key.
@lru_cache(maxsize=128)
def _catalogue(dumped: tuple[str, ...], conceded: frozenset[str], language: str) -> Catalogue:
    offers = [OfferSpec.model_validate_json(offer) for offer in dumped]
    prices = [price for offer in offers for price in permitted_prices(offer, offer.name in conceded)]
    return Catalogue(offers, prices, language)


@lru_cache(maxsize=2048)
def _what_stands(chunk: Chunk, catalogue: Catalogue | None) -> str:
    pieces = [chunk.text] if chunk.cells else _BREAK.split(without_orders(chunk.text))
    if catalogue:
        facts = (chunk_facts(replace(chunk, text=piece), catalogue.language) for piece in pieces)
        pieces = [piece for piece, held in zip(pieces, facts, strict=True) if not any(map(catalogue.overrules, held))]
    return "".join(pieces).strip()
