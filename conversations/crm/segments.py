"""Saved filters over leads. Every part that is given must hold, and a list matches by any of its values."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, Literal

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Lower
from django.db.models.lookups import In
from django.utils import timezone
from pydantic import BaseModel

from conversations.models import Conversation
from leads.models import Cycle, Lead, ProfileValue, Segment, Tagging
from sales.booking.steps import Status
from sales.models import Appointment, Sale

NOBODY = 0  # among owners


class Filters(BaseModel):
    tags: list[int] = []
    all_tags: list[int] = []
    without_tags: list[int] = []
    stages: list[str] = []
    outcomes: list[str] = []
    reasons: list[str] = []
    kinds: list[str] = []
    sources: list[str] = []
    owners: list[int] = []
    field: str = ""
    contains: str = ""  # in that profile field; empty for any value
    silent_days: int | None = None
    active_days: int | None = None
    bought: Literal["", "yes", "no"] = ""
    bought_words: str = ""
    days_since_purchase: int | None = None
    appointment: Literal["", "to_come", "none_to_come", "attended", "missed"] = ""
    days_since_visit: int | None = None


def in_segment(leads: QuerySet[Lead], segment: Segment) -> QuerySet[Lead]:
    filters = Filters.model_validate(segment.filters)
    parts = (*_of_the_lead(filters), *_of_purchases(filters), *_of_appointments(filters))
    return leads.filter(*parts, business=segment.business_id)


def has_a_chat() -> Exists:
    """Without one, `last_message_at` is only when the lead was added."""
    return _has(Conversation)


def _has(model: Any, **values: Any) -> Exists:
    return Exists(model.objects.filter(lead=OuterRef("pk"), **values))


def _ago(days: int) -> datetime:
    return timezone.now() - timedelta(days=days)


def _of_the_lead(wanted: Filters) -> Iterator[Any]:
    for name, values in (("stage", wanted.stages), ("outcome", wanted.outcomes), ("kind", wanted.kinds)):
        if values:
            yield Q(**{f"{name}__in": values})
    if wanted.tags:
        yield _has(Tagging, tag__in=wanted.tags)
    yield from (_has(Tagging, tag=tag) for tag in wanted.all_tags)
    if wanted.without_tags:
        yield ~_has(Tagging, tag__in=wanted.without_tags)
    if wanted.reasons:
        yield _has(Cycle, number=OuterRef("cycle"), reason__in=wanted.reasons)
    if wanted.sources:
        yield In(Lower("source"), [source.lower() for source in wanted.sources])
    if wanted.owners:
        yield Q(owner__in=wanted.owners) | (Q(owner=None) if NOBODY in wanted.owners else Q())
    if wanted.field:
        yield _has(ProfileValue, key=wanted.field, value__unaccent__icontains=wanted.contains)
    if wanted.silent_days:
        yield Q(last_message_at__lt=_ago(wanted.silent_days)) | ~has_a_chat()
    if wanted.active_days:
        yield Q(last_message_at__gte=_ago(wanted.active_days)) & has_a_chat()


def _of_purchases(wanted: Filters) -> Iterator[Any]:
    sold: dict[str, Any] = {"voided": False, "type__in": [Sale.Type.FIRST, Sale.Type.REPEAT]}
    if wanted.bought_words:
        sold["description__unaccent__icontains"] = wanted.bought_words
    if wanted.bought == "no":
        yield ~_has(Sale, **sold)
    elif wanted.bought or wanted.bought_words or wanted.days_since_purchase:
        yield _has(Sale, **sold)
    if wanted.days_since_purchase:
        yield ~_has(Sale, **sold, at__gte=_ago(wanted.days_since_purchase))


def _of_appointments(wanted: Filters) -> Iterator[Any]:
    to_come = _has(Appointment, status=Status.BOOKED, starts_at__gt=timezone.now())
    if wanted.appointment in ("to_come", "none_to_come"):
        yield to_come if wanted.appointment == "to_come" else ~to_come
    elif wanted.appointment:
        yield _has(Appointment, status=wanted.appointment)
    if wanted.days_since_visit:  # many desks never mark who came
        kept = [Status.BOOKED, Status.ATTENDED]
        yield _has(Appointment, status__in=kept)
        yield ~_has(Appointment, status__in=kept, starts_at__gte=_ago(wanted.days_since_visit))
