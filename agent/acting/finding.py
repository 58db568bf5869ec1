"""Searching the catalogue for what the lead is after, and for lines of their basket that name no offer."""

from dataclasses import replace

from agent.state import Changes, Context, ConversationState
from leads.basket import Wanted
from leads.offer_search import Found, Search
from leads.offers import OfferSpec

MOST_FOUND = 8
MOST_ALTERNATIVES = 3
MOST_LOOKED_UP = 5


def find(state: ConversationState, context: Context) -> Changes:
    reading, progress, found = state.reading, state.progress, Found()
    query = (progress.search if reading.more else None) or reading.query
    if query and context.business.offers:
        seen = progress.seen if reading.more else []
        found = context.find_offers(query, seen, MOST_FOUND)
        progress = progress.but(search=query, seen=seen)
    known = {offer.name for offer in context.business.offers}
    basket = reading.order.basket
    beside: list[OfferSpec] = []
    if basket and known:
        lines: list[Wanted] = list(basket.lines)
        for index in [index for index, line in enumerate(lines) if line.offer not in known][:MOST_LOOKED_UP]:
            near = context.find_offers(Search(words=lines[index].offer), (), MOST_ALTERNATIVES)
            beside += near.offers
            # A whole catalogue was in sight, so a line that names none of it is something else.
            if context.business.size and near.exact and len(near.offers) == 1:
                lines[index] = lines[index].model_copy(update={"offer": near.offers[0].name})
        reading = replace(reading, order=replace(reading.order, basket=basket.model_copy(update={"lines": (*lines,)})))
    return {"reading": reading, "progress": progress, "found": found, "fetched": (*found.offers, *beside)}
