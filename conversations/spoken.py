"""Stored messages and turns as the plain transcript that memory works from."""

from datetime import datetime
from functools import partial
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from conversations.models import Message
from conversations.whatsapp.events import MessageKind
from leads.models import Lead, ProfileValue
from memory.models import Commitment, Fact
from memory.recollection import Line
from memory.transcript import Spoken, Transcript
from salesagent.masking import mask

Status = Message.Status
NEVER_SENT = (Status.CANCELLED, Status.FAILED)
SAID = Q(deleted_at=None) & ~Q(status__in=[Status.PENDING, *NEVER_SENT])


def said(lead: Lead) -> QuerySet[Message]:
    """What both sides can take as said, in order. A reply that is on its way counts."""
    return Message.objects.filter(SAID, lead=lead).order_by("at", "pk")


def lines_of(messages: QuerySet[Message]) -> list[Line]:
    return [Line(m["author"], _text(m), m["at"]) for m in messages.values("author", "kind", "text", "at")]  # type: ignore[arg-type]


def spoken(messages: QuerySet[Message]) -> list[Spoken]:
    values, facts = (model.objects.filter(message=OuterRef("pk")) for model in (ProfileValue, Fact))
    prices = Commitment.objects.filter(message=OuterRef("pk"), kind=Commitment.Kind.PRICE)
    rows = messages.values(
        *("pk", "author", "kind", "text", "at", "edited_at"),
        *("turn__at", "turn__signals", "turn__stage", "turn__before__stage"),
        offer=Subquery(prices.order_by("pk").values("offer")[:1]),
        informative=Exists(values) | Exists(facts),
    )
    return [_spoken(row) for row in rows]


def transcript_of(lead: Lead) -> Transcript:
    return partial(_between, lead)


def _between(lead: Lead, after: datetime, until: datetime | None = None, *, limit: int) -> list[Spoken]:
    messages = said(lead).filter(at__gt=after)
    return spoken((messages.filter(at__lte=until) if until else messages)[:limit])


def _spoken(m: Any) -> Spoken:
    return Spoken(m["pk"], m["author"], m["at"], _text(m), _events(m), m["offer"] or "", m["informative"])


def _text(message: Any) -> str:
    """A transcript is the lead's own words. A caption says what it came with."""
    text, kind = mask(message["text"]), message["kind"]
    return text if text and kind in (MessageKind.TEXT, MessageKind.AUDIO) else f"[{kind}] {text}".strip()


def _events(message: Any) -> tuple[str, ...]:
    # A turn read the message as it was before any later edit.
    if not message["turn__at"] or (message["edited_at"] and message["edited_at"] > message["turn__at"]):
        return ()
    if message["author"] == Message.Author.LEAD:
        return tuple(message["turn__signals"])
    moved = message["turn__before__stage"] != message["turn__stage"]
    return (message["turn__stage"],) if moved else ()
