"""From a lead's stored rows to the state that a turn begins with."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Exists, Q, Subquery
from django.db.models.functions import JSONArray
from django.utils import timezone
from pydantic import TypeAdapter

from agent.state import ConversationState, Incoming
from conversations.channels.whatsapp.events import MessageKind
from conversations.models import Message
from conversations.turn import load_memory
from conversations.turn.transcript import NEVER_SENT
from leads.basket import Basket
from leads.models import Lead
from leads.progress import Progress
from leads.promotions import Promotion
from leads.vocabulary import HandledBy, HandoffReason, Kind, MoveReason, ObjectionKind, Outcome, Stage
from sales import orders
from sales.booking import diaries
from sales.booking.steps import Booked
from sales.campaigns import promotions_of
from sales.pricing import PlacedOrder
from salesagent.providers.contracts import Picture

PICTURE_TYPES = ("image/jpeg", "image/png", "image/webp", "image/gif")
MOST_PICTURES = 3
LARGEST_PICTURE = 5 * 1024 * 1024
PROPOSAL_LASTS = timedelta(hours=24)
_APPOINTMENTS = TypeAdapter(tuple[Booked, ...])
_PROMOTIONS = TypeAdapter(tuple[Promotion, ...])
_ORDERS = TypeAdapter(tuple[PlacedOrder, ...])


class Records(NamedTuple):
    """The little that a turn needs from each of a lead's other tables."""

    offer: str | None = None
    objections: Sequence[str] = ()  # of this cycle
    overridden_at: datetime | None = None  # when staff last set the stage
    values: Sequence[tuple[str, str, bool]] = ()  # a key, its value, and whether staff set it
    replied_at: Sequence[datetime] = ()  # in the last day
    has_orders: bool = False
    has_appointments: bool = False


def records_of(lead: Lead) -> Records | None:
    """In one statement. None if the lead is gone."""
    replies = lead.turns.filter(at__gt=timezone.now() - timedelta(days=1), dropped=False, reply__gt="")
    row = Lead.objects.filter(pk=lead.pk).values_list(
        "offer__name",
        ArraySubquery(lead.objections.filter(cycle=lead.cycle).order_by("pk").values("kind")),
        Subquery(lead.stage_changes.filter(reason=MoveReason.OVERRIDE).order_by("-at").values("at")[:1]),
        ArraySubquery(lead.profile_values.values(row=JSONArray("key", "value", "by_staff"))),
        ArraySubquery(replies.values("at")),
        Exists(lead.orders.all()),
        Exists(lead.appointments.all()),
    )
    return next((Records(*found) for found in row), None)


def snapshot(lead: Lead, messages: Sequence[Message], records: Records | None = None) -> dict[str, Any]:
    """The lead as a turn over these messages finds it. It is stored with the turn, which can thus be replayed."""
    records = records or records_of(lead) or Records()
    offer, objections, overridden_at, values = records[:4]
    # A stage that staff set after the lead wrote is not undone on the strength of what the lead had written.
    just_moved = bool(messages and overridden_at and overridden_at > max(m.stored_at for m in messages))
    booked = diaries.appointments_of(lead) if records.has_appointments else ()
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
        "profile": {key: value for key, value, _by_staff in values},
        "staff_fields": [key for key, _value, by_staff in values if by_staff],
        "objections": list(dict.fromkeys(objections)),
        "progress": lead.progress | ({"proposal": "", "accepted": False} if _has_lapsed(lead, messages) else {}),
        "orders": _ORDERS.dump_python(orders.latest_of(lead) if records.has_orders else (), mode="json"),
        "promotions": _PROMOTIONS.dump_python(promotions_of(lead), mode="json"),
        "appointments": _APPOINTMENTS.dump_python(booked, mode="json"),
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
