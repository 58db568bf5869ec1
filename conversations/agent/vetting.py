"""Passages lose what the agent must not use: prices that an offer outranks, locked concessions, planted orders."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from decimal import Decimal

from conversations.agent.guard.planted import without_orders
from knowledge.chunk import Chunk
from leads.money import parse_amount
from leads.offers import OfferSpec
from leads.pricing import permitted_prices
from leads.vocabulary import PriceCondition
from salesagent.text import fold

_NUMBER = r"\d(?:[\d.,]{0,14}\d)?"
_MONEY = re.compile(
    rf"(?:[$€£]|\b(?:preco|valor|price|precio)\b[^\d:]{{0,20}}:) ?({_NUMBER})"
    rf"|({_NUMBER}) ?(?:reais|dollars|euros|pesos|€)"
)
_PERCENT = re.compile(rf"({_NUMBER}) ?%")
_DISCOUNT = re.compile(r"descont|discount|descuento|\boff\b")
# A sentence on these may name an offer and an amount that is not its price.
_SIDE_COST = re.compile(r"\b(taxa|frete|multa|entrega|fee|shipping|delivery|deposit|penalty|tarifa|envio)s?\b")
_BREAK = re.compile(r"((?<=[.!?]) +|\n+)")


def vetted(chunks: Sequence[Chunk], offers: Sequence[OfferSpec], conceded: Collection[str]) -> list[Chunk]:
    kept = []
    for chunk in chunks:
        heading = fold(" ".join((*chunk.headings[-1:], chunk.question)))
        if chunk.cells:
            row = fold(" ".join(value for _, value in chunk.cells))
            cells = tuple(c for c in chunk.cells if not _outranked(fold(": ".join(c)), row, offers, conceded))
            text = chunk.text if cells == chunk.cells else "; ".join(": ".join(cell) for cell in cells)
            kept.append(replace(chunk, cells=cells, text=text))
        else:
            pieces = _BREAK.split(without_orders(chunk.text))
            text = "".join(piece for piece in pieces if not _outranked(fold(piece), heading, offers, conceded))
            kept.append(replace(chunk, text=text.strip()))
    return [chunk for chunk in kept if chunk.text]


def _outranked(text: str, around: str, offers: Sequence[OfferSpec], conceded: Collection[str]) -> bool:
    amounts = {parse_amount(before or after) for before, after in _MONEY.findall(text)}
    percents = {parse_amount(number) for number in _PERCENT.findall(text)} if _DISCOUNT.search(text) else set()
    if not amounts and not percents:
        return False
    named = [offer for offer in offers if _names(text, offer)] or [offer for offer in offers if _names(around, offer)]
    prices = [price for offer in named or offers for price in permitted_prices(offer, concession=True)]
    withheld = [p for p in prices if p.condition is PriceCondition.CONCESSION and p.offer not in conceded]
    allowed = [price for price in prices if price not in withheld]
    figures: set[Decimal | None] = {figure for price in allowed for figure in (price.total, price.each)}
    if (percents - {price.percent_off for price in allowed}) & {price.percent_off for price in withheld}:
        return True
    if (amounts - figures) & {price.total for price in withheld}:
        return True
    return bool(named and amounts - figures) and not _SIDE_COST.search(text)


def _names(text: str, offer: OfferSpec) -> bool:
    return any(re.search(rf"\b{re.escape(fold(name))}\b", text) for name in (offer.name, *offer.aliases) if name)
