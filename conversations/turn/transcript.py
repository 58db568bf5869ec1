"""Stored messages and turns as the plain transcript that memory works from."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from conversations.channels.whatsapp.events import MessageKind
from conversations.models import Message
from leads.models import Lead, ProfileValue
from memory.context import Line
from memory.models import Commitment, Fact
from memory.transcript import END, Spoken, Transcript
from sales.pix import is_br_code
from salesagent.masking import mask

Status = Message.Status
NEVER_SENT = (Status.CANCELLED, Status.FAILED)
SAID = Q(deleted_at=None) & ~Q(status__in=[Status.PENDING, *NEVER_SENT])
_FIELDS: tuple[str, ...] = ("pk", "author", "kind", "text", "at", "edited_at")
_FIELDS += ("turn__at", "turn__signals", "turn__stage", "turn__before__stage")


def said(lead: Lead) -> QuerySet[Message]:
    """What both sides can take as said, in order. A reply that is on its way counts."""
    return Message.objects.filter(SAID, lead=lead).order_by("at", "pk")


def latest_lines(lead: Lead, before: datetime, leaving_out: list[int], limit: int) -> list[Line]:
    """The latest first."""
    return _latest(said(lead).filter(at__lt=before).exclude(pk__in=leaving_out), limit)


def latest_by_sellers(lead: Lead, until: datetime, limit: int) -> list[Line]:
    """Only messages with a figure, which is what a price or a deadline has. Summaries tell the rest."""
    # A receipt promises nothing beyond its order, which may have been cancelled since.
    theirs = said(lead).filter(author=Message.Author.SELLER).exclude(purpose=Message.Purpose.RECEIPT)
    return _latest(theirs.filter(at__lte=until, text__regex=r"\d"), limit)


def _latest(messages: QuerySet[Message], limit: int) -> list[Line]:
    """A receipt is code's wording, whoever had it sent."""
    rows = messages.reverse().values_list("author", "purpose", "kind", "text", "at")[:limit]
    return [
        Line("agent" if purpose == Message.Purpose.RECEIPT else author, _text(text, kind), at)  # type: ignore[arg-type]
        for author, purpose, kind, text, at in rows
    ]


def spoken(messages: QuerySet[Message]) -> list[Spoken]:
    values, facts = (model.objects.filter(message=OuterRef("pk")) for model in (ProfileValue, Fact))
    prices = Commitment.objects.filter(message=OuterRef("pk"), kind=Commitment.Kind.PRICE)
    offer = Subquery(prices.order_by("pk").values("offer")[:1])
    informative: Any = Exists(values) | Exists(facts)
    return [_spoken(*row) for row in messages.values_list(*_FIELDS, offer, informative)]


def transcript_of(lead: Lead) -> Transcript:
    return lambda after, until=None, *, limit: spoken(said(lead).filter(at__gt=after, at__lte=until or END)[:limit])


def _spoken(*row: Any) -> Spoken:
    m = dict(zip((*_FIELDS, "offer", "informative"), row, strict=True))
    text = _text(m["text"], m["kind"])
    return Spoken(m["pk"], m["author"], m["at"], text, _events(m), m["offer"] or "", m["informative"])


def _text(text: str, kind: str) -> str:
    """A transcript is the lead's own words. A caption says what it came with."""
    text = "[Pix code]" if is_br_code(text) else mask(text)
    return text if text and kind in (MessageKind.TEXT, MessageKind.AUDIO) else f"[{kind}] {text}".strip()


def _events(message: Any) -> tuple[str, ...]:
    # A turn read the message as it was before any later edit.
    if not message["turn__at"] or (message["edited_at"] and message["edited_at"] > message["turn__at"]):
        return ()
    if message["author"] == Message.Author.LEAD:
        return tuple(message["turn__signals"])
    moved = message["turn__before__stage"] != message["turn__stage"]
    return (message["turn__stage"],) if moved else ()
