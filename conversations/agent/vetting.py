"""Passages lose what the agent must not use: prices that an offer outranks, locked concessions, planted orders."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from conversations.agent.guard.facts import Catalogue, chunk_facts
from conversations.agent.guard.planted import without_orders
from conversations.agent.state import Shop
from knowledge.chunk import Chunk
from leads.pricing import permitted_prices

_BREAK = re.compile(r"((?<=[.!?]) +|\n+)")


def vetted(chunks: Sequence[Chunk], shop: Shop, conceded: Collection[str]) -> list[Chunk]:
    prices = [price for offer in shop.offers for price in permitted_prices(offer, offer.name in conceded)]
    catalogue = Catalogue(shop.offers, prices, shop.language)

    def stands(chunk: Chunk) -> bool:
        return not (shop.offers and any(map(catalogue.overrules, chunk_facts(chunk, shop.language))))

    kept = []
    for chunk in chunks:
        if not chunk.cells:
            pieces = _BREAK.split(without_orders(chunk.text))
            text = "".join(piece for piece in pieces if stands(replace(chunk, text=piece))).strip()
            kept += [replace(chunk, text=text)] if text else []
        elif stands(chunk):
            kept.append(chunk)
    return kept
