"""From a business's stored rows to what the agent knows of it, and can look up."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Exists

from agent.state import BusinessSpec, Context, ConversationState
from conversations.crm import corrections
from knowledge.chunk import Chunk
from knowledge.documents import sendable
from knowledge.retrieval import all_passages, retrieve
from leads import tags
from leads.models import Business, Playbook
from leads.offer_search import Found, Search
from leads.playbook import PlaybookSpec
from leads.promotions import with_promotions
from sales import orders
from sales.booking import diaries
from sales.booking.planning import Diaries
from sales.search import catalogue_for, find_offers
from salesagent.db import release_connection
from salesagent.providers.contracts import ChatModel
from salesagent.providers.embeddings import embed_queries

MOST_FILES = 30
MOST_PROMOTED = 12


def business_spec(
    business: Business, playbook: Playbook | None, state: ConversationState | None = None
) -> BusinessSpec:
    """Of a large catalogue it has only the offers that bear on `state`."""
    files, described, examples, has_calendars, has_zones = _records_of(business)
    calendars = diaries.calendars_of(business) if has_calendars else ()
    named = {name for calendar in calendars for name in calendar.offers} | (_offers_named(state) if state else set())
    catalogue = catalogue_for(business, named, state.lead_text if state else "")
    promotions = state.promotions if state else ()
    return BusinessSpec(
        name=business.name,
        language=business.language,  # type: ignore[arg-type]
        currency=business.currency,
        playbook=playbook.spec if playbook else PlaybookSpec(),
        offers=with_promotions(catalogue.on_sale, promotions, business.language),
        promotions=promotions,
        off_sale=catalogue.off_sale,
        size=catalogue.size,
        facets=catalogue.facets,
        terms=orders.terms_of(business, has_zones=has_zones),
        calendars=calendars,
        files=tuple(files),
        tags=tuple(map(tuple, described)),
        examples=tuple(map(tuple, reversed(examples))),
    )


def _records_of(business: Business) -> tuple[Any, ...]:
    """In one statement, the little that a turn needs from each of these tables."""
    return Business.objects.values_list(
        ArraySubquery(sendable(business.pk).values("name")[:MOST_FILES]),
        ArraySubquery(tags.for_the_agent(business)),
        ArraySubquery(corrections.latest_examples(business)),
        Exists(business.calendars.all()),
        Exists(business.zones.all()),
    ).filter(pk=business.pk).first() or ((), (), (), False, False)


def _offers_named(state: ConversationState) -> set[str]:
    progress = state.progress
    names = {state.offer, progress.closed or "", *progress.offers_in_play, *progress.conceded}
    names |= {choice.key for choice in progress.choices if choice.kind == "offer"}
    names |= {line.offer for order in state.orders for line in order.priced.lines}
    names |= {name for each in state.promotions if each.is_on for name in (each.offers or ())[:MOST_PROMOTED]}
    for message in state.messages:
        names |= {message.offer, *(line.offer for line in (message.cart.lines if message.cart else ()))}
    return names - {""}


def context_of(business: Business, spec: BusinessSpec, model: ChatModel | None) -> Context:
    release_connection()
    return Context(
        business=spec,
        search=partial(_search, business),
        embed=embed_queries,
        passages=partial(_passages, business),
        find_offers=partial(_find_offers, business, spec),
        diaries=partial(_diaries, business),
        model=model,
        examples=spec.examples,
        room=settings.KNOWLEDGE_CHARACTERS,
    )


def _search(business: Business, question: str, context: str, limit: int) -> list[Chunk]:
    try:
        return retrieve(business, question, context, limit)
    finally:
        release_connection()


def _find_offers(business: Business, spec: BusinessSpec, search: Search, exclude: Collection[str], limit: int) -> Found:
    try:
        found = find_offers(business, search, exclude, limit)
        return replace(found, offers=with_promotions(found.offers, spec.promotions, spec.language))
    finally:
        release_connection()


def _diaries(business: Business, ignoring: Collection[int]) -> Diaries:
    try:
        return diaries.diaries_of(business, ignoring)
    finally:
        release_connection()


def _passages(business: Business, room: int) -> list[Chunk] | None:
    try:
        return all_passages(business, room)
    finally:
        release_connection()
