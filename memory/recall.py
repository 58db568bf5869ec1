"""Finding what one lead said, or was told, however long ago."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from heapq import nlargest
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import QuerySet

from leads.models import Lead
from memory.models.entry import Entry
from salesagent import indexing
from salesagent.db import fetch_all
from salesagent.providers.contracts import ProviderFailure
from salesagent.search import Query, rank
from salesagent.searchable import BULKY_FIELDS, Searchable
from salesagent.terms import terms

_HITS = 60
_NEIGHBOURS_EACH_SIDE = 2
# What each of these adds, as a share of a message's relevance.
_NEIGHBOUR = 0.5
_SAME_DAY = 0.3
_NAMED_SPEAKER = 0.6
_IMPORTANCE = 0.1
_RECENCY = 0.1
_RECENCY_HALF_LIFE_DAYS = 30

# Each hit, paired with itself and with each of its neighbours.
_AROUND = f"""
SELECT hit.id, near.* FROM memory_entry hit, LATERAL (
    (SELECT id, at, name, importance FROM memory_entry WHERE lead_id = %(lead)s AND (at, id) <= (hit.at, hit.id)
     ORDER BY at DESC, id DESC LIMIT {_NEIGHBOURS_EACH_SIDE} + 1)
    UNION ALL
    (SELECT id, at, name, importance FROM memory_entry WHERE lead_id = %(lead)s AND (at, id) > (hit.at, hit.id)
     ORDER BY at, id LIMIT {_NEIGHBOURS_EACH_SIDE})
) near
WHERE hit.id = ANY(%(hits)s::bigint[])
"""


@dataclass(frozen=True)
class IndexedLine:
    """A message as plain data. `text` is already masked, and `importance` runs from 1 to 3."""

    message_id: int | None
    speaker: str
    at: datetime
    text: str
    name: str = ""
    importance: int = 1


def index_lines(lead: Lead, lines: Sequence[IndexedLine]) -> list[Entry]:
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
    relevance = {hit.id: hit.score for hit in rank(Entry, lead.pk, query, max(_HITS, limit))}
    around = fetch_all(_AROUND, {"lead": lead.pk, "hits": list(relevance)})
    # An answer rarely repeats the words of its question, so a message lends relevance to those beside it, and less to
    # the rest of that day's talk.
    zone = ZoneInfo(lead.business.time_zone)
    beside: dict[int, float] = defaultdict(float)
    that_day: dict[date, float] = defaultdict(float)
    found = {}
    for hit, pk, at, name, importance in around:
        day = at.astimezone(zone).date()
        found[pk] = day, at, name, importance
        if pk == hit:
            that_day[day] = max(that_day[day], relevance[hit])
        else:
            beside[pk] = max(beside[pk], relevance[hit])

    asked = set(terms(query.text, query.language))
    named = {name for name in {row[3] for row in around} if asked.intersection(terms(name, query.language))}
    scores = {
        pk: (relevance.get(pk, 0) + _NEIGHBOUR * beside[pk] + _SAME_DAY * that_day[day])
        * (1 + _NAMED_SPEAKER * (name in named))
        * _salience(importance, at)
        for pk, (day, at, name, importance) in found.items()
        if before is None or at < before
    }
    best = nlargest(limit, scores, key=lambda pk: (scores[pk], pk))
    return sorted(Entry.objects.filter(pk__in=best).defer(*BULKY_FIELDS), key=lambda entry: best.index(entry.pk))


def recall_rows(rows: QuerySet[Any], lead: Lead, query: Query, limit: int) -> list[Any]:
    """The best of `rows`, whose model is Searchable within a lead and has `importance` and `at`."""
    model: type[Searchable] = rows.model
    relevance = {hit.id: hit.score for hit in rank(model, lead.pk, query, max(_HITS, limit))}
    found = rows.filter(pk__in=relevance).defer(*BULKY_FIELDS)
    return sorted(found, key=lambda row: relevance[row.pk] * _salience(row.importance, row.at), reverse=True)[:limit]


def _salience(importance: int, at: datetime) -> float:
    """A factor near one: importance and recency decide close calls, and never outweigh relevance."""
    days = max((datetime.now(UTC) - at).days, 0)
    return (1 + _IMPORTANCE * (importance - 1)) * (1 + _RECENCY * 0.5 ** (days / _RECENCY_HALF_LIFE_DAYS))
