"""Finding the passages that bear on a lead's question."""

from dataclasses import replace

from django.db.models import Subquery, Sum
from django.db.models.functions import Length
from django.db.models.lookups import LessThanOrEqual
from django.utils import translation

from knowledge.chunk import Chunk
from knowledge.models import Passage
from knowledge.reranking import DEPTH, rerank
from knowledge.vectors import report_unavailable
from leads.models import Business
from salesagent.search import Query, prepare_query, rank
from salesagent.searchable import BULKY_FIELDS


def all_passages(business: Business, room: int) -> list[Chunk] | None:
    """The whole knowledge, always in the same order; None when its text is longer than `room`."""
    own = Passage.objects.filter(business=business)
    # No passage is empty, so that many rows settle it however large the knowledge is.
    first = own.filter(pk__in=own.values("pk")[: room + 1]).order_by().values("business")
    size = Subquery(first.annotate(total=Sum(Length("text") + Length("question"))).values("total"))
    fitting = own.filter(LessThanOrEqual(size, room)).defer(*BULKY_FIELDS).select_related("document")
    if not (passages := list(fitting.order_by("document__name", "position", "pk"))):
        return None if own.exists() else []
    with translation.override(business.language.lower()):
        return [passage.as_chunk() for passage in passages]


def retrieve(business: Business, question: str, context: str = "", limit: int = 8) -> list[Chunk]:
    """The best passages, whether or not they answer. `context` is what was said just before, the latest last."""
    if not Passage.objects.filter(business=business).exists():
        return []
    query = prepare_query(question, business.language, context)
    return rerank(query, find_passages(business, query, max(limit, DEPTH)))[:limit]


def find_passages(business: Business, query: Query, limit: int = 5) -> list[Chunk]:
    """The hybrid ranking alone, for a query that is already embedded."""
    if query.text and query.vector is None:
        report_unavailable(business)
    hits = rank(Passage, business.pk, query, limit)
    passages = Passage.objects.defer(*BULKY_FIELDS).select_related("document").in_bulk([hit.id for hit in hits])
    # A document may have been replaced since it was ranked.
    return [
        replace(passages[hit.id].as_chunk(), similarity=hit.similarity, coverage=hit.coverage, passage_id=hit.id)
        for hit in hits
        if hit.id in passages
    ]
