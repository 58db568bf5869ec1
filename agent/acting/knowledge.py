"""Which offers and passages a model is shown: all when they fit, and otherwise those that bear on this turn."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, zip_longest

from agent.checking.figures import figures_in
from agent.prompts.business import offer_lines
from agent.state import BusinessSpec, Context, ConversationState, Knowledge
from knowledge.chunk import Chunk
from leads.offer_search import rank_offers
from leads.offers import OfferSpec
from leads.pricing import locked_amounts
from salesagent.text import fold

MOST_PASSAGES = 12
MOST_OFFERS = 12
MOST_SEARCHES = 4
LONGEST_QUERY = 400
_SENTENCE_END = re.compile(r"(?<=[.!?\n])(?=\s)|(?<=\n)")


def before_reading(state: ConversationState, context: Context) -> Knowledge:
    offers = context.business.offers
    size = 0 if context.business.size else sum(map(len, offer_lines(offers, context.business)))
    fit = size <= context.room and not context.business.size
    passages = context.passages(context.room - size if fit else context.room)
    return Knowledge(
        offers=offers if fit else (),
        passages=without_concessions(passages or (), context.business),
        found_offers=() if fit else _offers_for(state.lead_text, state, context.business),
        whole=passages is not None,
    )


def after_reading(state: ConversationState, context: Context) -> Knowledge:
    knowledge, reading = state.knowledge, state.reading
    queries = [*reading.questions, reading.search, reading.picture]
    queries = [query[:LONGEST_QUERY] for query in queries if query] or [state.lead_text[-LONGEST_QUERY:]]
    if not knowledge.offers:
        wishes = " ".join([*queries, *(value.value for value in state.learned)])
        knowledge = replace(knowledge, found_offers=_offers_for(wishes, state, context.business))
    if knowledge.whole:
        return knowledge
    # The reading's questions stand alone. Anything else leans on what is being sold.
    about = "" if reading.questions else state.decision.progress.named_offer or state.decision.progress.topic
    merged = [*queries[: MOST_SEARCHES - 1], " ".join(queries[MOST_SEARCHES - 1 :])]
    found = [context.search(query, about, MOST_PASSAGES) for query in merged if query]
    in_turns = {(chunk.headings, chunk.text): chunk for chunk in chain(*zip_longest(*found)) if chunk}
    return replace(knowledge, found_passages=without_concessions(in_turns.values(), context.business)[:MOST_PASSAGES])


def _offers_for(words: str, state: ConversationState, business: BusinessSpec) -> tuple[OfferSpec, ...]:
    """Those in play, then those that the words find, or else the first few as a sample."""
    in_play = {*state.reading.offers, *state.progress.offers_in_play, *(message.offer for message in state.messages)}
    in_play |= {line.offer for order in state.orders[:1] for line in order.priced.lines}
    in_play |= {line.offer for line in state.reading.order.basket.lines} if state.reading.order.basket else set()
    in_play |= {name for each in state.promotions if each.is_on for name in (each.offers or ())[:MOST_OFFERS]}
    kept = [offer for offer in business.offers if offer.name in in_play]
    found = state.fetched or rank_offers(business.offers, words[:2000]) or business.offers
    return tuple({offer.name: offer for offer in (*kept, *found[:MOST_OFFERS])}.values())


def without_concessions(chunks: Iterable[Chunk], business: BusinessSpec) -> tuple[Chunk, ...]:
    """A document may let a concession slip. Its sentence goes, and so does a row that gives it for that offer."""
    locked = locked_amounts(business.offers)
    if not locked:
        return tuple(chunks)

    def tells(text: str, chunk: Chunk) -> bool:
        amounts = {figure.value for figure in figures_in(text, business.language) if figure.could_be_money}
        named = (name for amount in amounts & locked.keys() for name in locked[amount])
        return any(not chunk.cells or fold(name) in fold(chunk.text) for name in named)

    def kept(chunk: Chunk) -> str:
        pieces = [chunk.text] if chunk.cells else _SENTENCE_END.split(chunk.text)
        return "".join(piece for piece in pieces if chunk.question or not tells(piece, chunk)).strip()

    return tuple(replace(chunk, text=text) for chunk in chunks if (text := kept(chunk)))
