"""Finding what one lead said, or was told, however long ago."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from heapq import nlargest
from typing import Any

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, Q, QuerySet
from django.utils import timezone

from leads.models import Lead
from memory.models.entry import Entry
from salesagent import indexing
from salesagent.providers.contracts import ProviderFailure
from salesagent.search import Query, rank
from salesagent.searchable import BULKY_FIELDS, Searchable
from salesagent.terms import terms

_HITS = 80
_NEIGHBOURS_EACH_SIDE = 2
# What each of these adds, as a share of a message's relevance.
_NEIGHBOUR = 0.5
_SAME_DAY = 0.3
_NAMED_SPEAKER = 0.6
_IMPORTANCE = 0.1
_RECENCY = 0.1
_RECENCY_HALF_LIFE_DAYS = 30


@dataclass(frozen=True)
class Said:
    """A message as plain data. `text` is already masked, and `importance` runs from 1 to 3."""

    message_id: int | None
    speaker: str
    at: datetime
    text: str
    name: str = ""
    importance: int = 1


def index_lines(lead: Lead, lines: Sequence[Said]) -> list[Entry]:
    """Store lines in place of any from the same messages. Their words find them at once; `refresh` embeds them."""
    entries = [Entry(business=lead.business, lead=lead, **vars(line)) for line in lines]
    for entry in entries:
        entry.index(lead.business.language)
    indexing.reuse_vectors(entries, Entry.objects.filter(lead=lead))
    replaced = [field.name for field in Entry._meta.fields if not field.primary_key and field.name != "signature"]
    return Entry.objects.bulk_create(
        entries, batch_size=400, update_conflicts=True, unique_fields=["message"], update_fields=replaced
    )


def forget(lead: Lead, message_ids: Iterable[int]) -> None:
    Entry.objects.filter(lead=lead, message_id__in=message_ids).delete()


def refresh(rows: QuerySet[Any], language: str, seconds: float | None = None) -> bool:
    """Bring entries or facts of one business up to its language and to the model in use, and say whether all are."""
    indexing.restem(rows.prefetch_related("business"), language)
    try:
        return indexing.embed(rows, seconds)
    except ProviderFailure:
        return False


def recall(lead: Lead, query: Query, limit: int = 6, before: datetime | None = None) -> list[Entry]:
    """The lead's messages that bear on the query, the best first. `before` leaves out those already in the prompt."""
    entries = Entry.objects.filter(lead=lead)
    relevance = {hit.id: hit.score for hit in rank(Entry, lead.pk, query, max(_HITS, limit))}
    # An answer rarely repeats the words of its question, so a message lends relevance to those beside it, and less to
    # the rest of that day's talk.
    beside: dict[int, float] = {}
    that_day: dict[date, float] = {}
    for pk, at, earlier, later in _with_neighbours(entries).filter(pk__in=relevance):
        day = lead.business.local_time(at).date()
        that_day[day] = max(that_day.get(day, 0), relevance[pk])
        for neighbour in earlier + later:
            beside[neighbour] = max(beside.get(neighbour, 0), relevance[pk])

    asked = set(terms(query.text, query.language))
    scores = {}
    for pk, at, name, importance in entries.filter(pk__in={*relevance, *beside}).values_list(
        "pk", "at", "name", "importance"
    ):
        if before is None or at < before:
            day = lead.business.local_time(at).date()
            relevant = relevance.get(pk, 0) + _NEIGHBOUR * beside.get(pk, 0) + _SAME_DAY * that_day.get(day, 0)
            named = not asked.isdisjoint(terms(name, query.language))
            scores[pk] = relevant * _salience(importance, at) * (1 + _NAMED_SPEAKER * named)
    best = nlargest(limit, scores, key=lambda pk: (scores[pk], pk))
    return sorted(entries.filter(pk__in=best).defer(*BULKY_FIELDS), key=lambda entry: best.index(entry.pk))


def recall_rows(rows: QuerySet[Any], lead: Lead, query: Query, limit: int) -> list[Any]:
    """The best of `rows`, whose model is Searchable within a lead and has `importance` and `at`."""
    model: type[Searchable] = rows.model
    relevance = {hit.id: hit.score for hit in rank(model, lead.pk, query, max(_HITS, limit))}
    found = rows.filter(pk__in=relevance).defer(*BULKY_FIELDS)
    return sorted(found, key=lambda row: relevance[row.pk] * _salience(row.importance, row.at), reverse=True)[:limit]


def _salience(importance: int, at: datetime) -> float:
    """A factor near one: importance and recency settle close calls, and never outweigh relevance."""
    days = max((timezone.now() - at).days, 0)
    return (1 + _IMPORTANCE * (importance - 1)) * (1 + _RECENCY * 0.5 ** (days / _RECENCY_HALF_LIFE_DAYS))


def _with_neighbours(entries: QuerySet[Entry]) -> QuerySet[Any]:
    at, pk = OuterRef("at"), OuterRef("pk")
    earlier = entries.filter(Q(at__lt=at) | Q(pk__lt=pk), at__lte=at).order_by("-at", "-pk")
    later = entries.filter(Q(at__gt=at) | Q(pk__gt=pk), at__gte=at).order_by("at", "pk")
    sides = (ArraySubquery(side.values("pk")[:_NEIGHBOURS_EACH_SIDE]) for side in (earlier, later))
    return entries.values_list("pk", "at", *sides)
