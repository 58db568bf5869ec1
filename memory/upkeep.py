"""Finding the leads whose memory is behind. Every query is served by an index, and none reads messages."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from leads.models import Business, Lead
from memory.models import Bookmark, Entry, Fact
from memory.recall import refresh
from memory.summarising import retries_due
from memory.transcript import BEGINNING
from salesagent.indexing import unembedded

GATHERING_SECONDS = 15  # a lively chat's turns are indexed together; the immediate tier holds them meanwhile
GRACE = timedelta(seconds=30)  # for the task to do its work
LOOKS_BACK = timedelta(days=7)  # a lead who has been quiet for longer catches up at the next message
EMBEDDING_SECONDS = 20
_MOST_LEADS = 200


def mark_caught_up(lead: Lead) -> None:
    _mark(lead, lead.last_message_at)


def mark_behind(lead: Lead) -> bool:
    """Says whether that is news, in which case upkeep has yet to be asked for. The caller holds the lead's lock."""
    if Bookmark.objects.filter(lead=lead, at__lte=BEGINNING).exists():
        return False
    _mark(lead, BEGINNING)
    return True


def _mark(lead: Lead, at: datetime) -> None:
    mark = Bookmark(business_id=lead.business_id, lead=lead, at=at)
    Bookmark.objects.bulk_create([mark], update_conflicts=True, unique_fields=["lead"], update_fields=["at"])


def embed(lead: Lead) -> None:
    """Give the lead's facts and messages their vectors. Call it outside any transaction."""
    if refresh(Fact.objects.filter(lead=lead), lead.business.language, EMBEDDING_SECONDS):
        refresh(Entry.objects.filter(lead=lead), lead.business.language, EMBEDDING_SECONDS)


def leads_behind() -> list[int]:
    """Those with new messages come first, then summaries to try again, and last what lacks only vectors or terms."""
    now = timezone.now()
    caught_up = Bookmark.objects.filter(lead=OuterRef("pk"), at__gte=OuterRef("last_message_at"))
    active = Lead.objects.filter(~Exists(caught_up), last_message_at__range=(now - LOOKS_BACK, now - GRACE))
    languages = dict(Business.objects.values_list("pk", "language"))
    behind = list(active.filter(business__in=languages).values_list("pk", flat=True)[:_MOST_LEADS])
    behind += _leads_of(retries_due())
    for business, language in languages.items():
        for rows in (Fact.objects.filter(business=business), Entry.objects.filter(business=business)):
            behind += _leads_of(unembedded(rows.filter(terms_language=language)))
            behind += _leads_of(rows.filter(Q(terms_language__lt=language) | Q(terms_language__gt=language)))
    return list(dict.fromkeys(behind))


def _leads_of(rows: QuerySet[Any]) -> list[int]:
    return list(rows.order_by().values_list("lead", flat=True).distinct()[:_MOST_LEADS])
