"""From stored rows to the agent's plain inputs."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Q, Subquery
from django.utils import timezone
from pydantic import TypeAdapter

from agent.state import BusinessSpec, Context, ConversationState, Incoming
from conversations.channels.whatsapp.events import MessageKind
from conversations.crm import corrections
from conversations.models import Message
from conversations.turn import load_memory
from conversations.turn.transcript import NEVER_SENT
from knowledge.chunk import Chunk
from knowledge.documents import sendable
from knowledge.retrieval import all_passages, retrieve
from leads import tags
from leads.basket import Basket
from leads.models import Business, Lead, Offer, Playbook
from leads.offer_search import Found, Search
from leads.playbook import PlaybookSpec
from leads.progress import Progress
from leads.promotions import Promotion, with_promotions
from leads.vocabulary import HandledBy, HandoffReason, Kind, MoveReason, ObjectionKind, Outcome, Stage
from sales import orders
from sales.booking import diaries
from sales.booking.planning import Diaries
from sales.booking.steps import Booked
from sales.campaigns import promotions_of
from sales.pricing import PlacedOrder
from sales.search import catalogue_for, find_offers
from salesagent.db import release_connection
from salesagent.providers.contracts import ChatModel, Picture
from salesagent.providers.embeddings import embed_queries

PICTURE_TYPES = ("image/jpeg", "image/png", "image/webp", "image/gif")
MOST_PICTURES = 3
MOST_FILES = 30
MOST_PROMOTED = 12
LARGEST_PICTURE = 5 * 1024 * 1024
PROPOSAL_LASTS = timedelta(hours=24)
_APPOINTMENTS = TypeAdapter(tuple[Booked, ...])
_PROMOTIONS = TypeAdapter(tuple[Promotion, ...])
_ORDERS = TypeAdapter(tuple[PlacedOrder, ...])


def business_spec(
    business: Business, playbook: Playbook | None, state: ConversationState | None = None
) -> BusinessSpec:
    """Of a large catalogue it has only the offers that bear on `state`."""
    calendars = diaries.calendars_of(business)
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
        terms=orders.terms_of(business),
        calendars=calendars,
        files=tuple(sendable(business.pk).values_list("name", flat=True)[:MOST_FILES]),
        tags=tags.for_the_agent(business),
    )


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
    examples = corrections.examples_of(business)
    release_connection()
    return Context(
        business=spec,
        search=partial(_search, business),
        embed=embed_queries,
        passages=partial(_passages, business),
        find_offers=partial(_find_offers, business, spec),
        diaries=partial(_diaries, business),
        model=model,
        examples=examples,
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


def snapshot(lead: Lead, messages: Sequence[Message]) -> dict[str, Any]:
    """The lead as a turn over these messages finds it. It is stored with the turn, which can thus be replayed."""
    values = list(lead.profile_values.order_by("pk"))
    offer, objections, overridden_at = _funnel_history(lead)
    # A stage that staff set after the lead wrote is not undone on the strength of what the lead had written.
    just_moved = bool(messages and overridden_at and overridden_at > max(m.stored_at for m in messages))
    return {
        "kind": lead.kind,
        "stage": lead.stage,
        "stage_pinned": lead.stage_pinned or just_moved,
        "outcome": lead.outcome,
        "handled_by": lead.handled_by,
        "handoff_reason": lead.handoff_reason,
        "opted_out": bool(lead.opted_out_at),
        "offer": offer or "",
        "ready_to_close": lead.ready_to_close,
        "profile": {value.key: value.value for value in values},
        "staff_fields": [value.key for value in values if value.by_staff],
        "objections": list(dict.fromkeys(objections)),
        "progress": lead.progress | ({"proposal": "", "accepted": False} if _has_lapsed(lead, messages) else {}),
        "orders": _ORDERS.dump_python(orders.latest_of(lead), mode="json"),
        "promotions": _PROMOTIONS.dump_python(promotions_of(lead), mode="json"),
        "appointments": _APPOINTMENTS.dump_python(diaries.appointments_of(lead), mode="json"),
    }


def _has_lapsed(lead: Lead, messages: Sequence[Message]) -> bool:
    """A summary counts once it has gone out before the lead wrote, until a seller writes or a day has passed."""
    if not (proposal := lead.progress.get("proposal")):
        return False
    ours = lead.messages.filter(stored_at__gt=timezone.now() - PROPOSAL_LASTS)
    gone = Q(details__proposal=proposal) & ~Q(status__in=[Message.Status.QUEUED, *NEVER_SENT])
    last = ours.filter(gone | Q(author=Message.Author.SELLER)).order_by("pk").last()
    if last is None or last.author == Message.Author.SELLER:
        return True
    return not any(message.stored_at > (last.claimed_at or last.stored_at) for message in messages[-1:])


def _funnel_history(lead: Lead) -> tuple[str | None, list[str], datetime | None]:
    """In one statement: the offer's name, this cycle's objections, and when staff last set the stage."""
    offer = Offer.objects.filter(pk=lead.offer_id or 0).values("name")
    objections = lead.objections.filter(cycle=lead.cycle).order_by("pk").values("kind")
    overridden = lead.stage_changes.filter(reason=MoveReason.OVERRIDE).order_by("-at").values("at")[:1]
    row = Lead.objects.filter(pk=lead.pk).values_list(Subquery(offer), ArraySubquery(objections), Subquery(overridden))
    return row.first() or (None, [], None)  # erased meanwhile, which the commit finds out


def state_of(
    lead: Lead, messages: Sequence[Message], before: dict[str, Any], *, seeing: bool = False
) -> ConversationState:
    """`seeing` loads the latest pictures too, for a model."""
    pictures = _pictures(messages) if seeing else {}
    waiting_for = before.get("handoff_reason")  # a stored turn of format 1 has none
    return ConversationState(
        now=lead.business.local_time(),
        messages=tuple(_incoming(message, pictures.get(message.pk)) for message in messages),
        memory=load_memory.memory_for(lead, messages),
        kind=Kind(before["kind"]),
        contact_name=lead.contact_name,
        ad=" — ".join(filter(None, [lead.ad.get("title"), lead.ad.get("body")])),
        staff_fields=frozenset(before["staff_fields"]),
        stage_pinned=before["stage_pinned"],
        waiting_for=HandoffReason(waiting_for) if waiting_for else None,
        orders=_ORDERS.validate_python(before.get("orders", ())),
        appointments=_APPOINTMENTS.validate_python(before.get("appointments", ())),
        promotions=_PROMOTIONS.validate_python(before.get("promotions", ())),
        lead_profile=dict(before["profile"]),
        current_stage=Stage(before["stage"]),
        outcome=Outcome(before["outcome"]),
        handled_by=HandledBy(before["handled_by"]),
        opted_out=before["opted_out"],
        offer=before["offer"],
        ready_to_close=before["ready_to_close"],
        objections_handled=tuple(map(ObjectionKind, before["objections"])),
        progress=Progress.model_validate(before["progress"]),
    )


def _incoming(message: Message, picture: Picture | None) -> Incoming:
    quoted = message.quoted.text if message.quoted else message.details.get("quoted_text", "")
    kind = "button" if "choice" in message.details else message.kind
    kind = "ad click" if kind == MessageKind.TEXT and not message.text else kind
    if "cart" in message.details:  # only its note is the lead's own words
        cart = Basket(lines=message.details["cart"]) if message.details["cart"] else None
        return Incoming(message.pk, message.details["note"], "cart", message.text, cart=cart)
    return Incoming(message.pk, message.text, kind, quoted, picture, offer=message.details.get("offer", ""))


def _pictures(messages: Sequence[Message]) -> dict[int, Picture]:
    """One that is too large, or whose file is gone, is left out: the agent then says that it cannot see it."""
    pictures = {}
    sent = [m for m in messages if m.file and m.mime_type in PICTURE_TYPES and m.kind != MessageKind.STICKER]
    for message in sent[-MOST_PICTURES:]:
        with suppress(OSError), message.file.open("rb") as file:
            if file.size <= LARGEST_PICTURE:
                pictures[message.pk] = Picture(file.read(), message.mime_type)
    return pictures
