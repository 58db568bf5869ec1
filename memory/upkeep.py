"""Finding the leads whose memory is behind. Every query is served by an index, and none reads messages."""

from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from leads.models import Business, Lead
from memory.models import Bookmark, Entry, Fact
from memory.recall import refresh
from memory.summarising import retries_due
from memory.transcript import BEGINNING
from salesagent.db import fetch_all
from salesagent.indexing import unembedded

GATHERING_SECONDS = 15  # a lively chat's turns are indexed together; the immediate tier holds them meanwhile
GRACE = timedelta(seconds=30)  # for the task to do its work
LOOKS_BACK = timedelta(days=7)  # a lead who has been quiet for longer catches up at the next message
EMBEDDING_SECONDS = 20
_MOST_LEADS = 200
_MARK_BEHIND = """
INSERT INTO memory_bookmark AS mark (business_id, lead_id, at) VALUES (%(business)s, %(lead)s, %(at)s)
ON CONFLICT (lead_id) DO UPDATE SET at = excluded.at WHERE mark.at > excluded.at RETURNING id
"""


def mark_caught_up(lead: Lead) -> None:
    mark = Bookmark(business_id=lead.business_id, lead=lead, at=lead.last_message_at)
    Bookmark.objects.bulk_create([mark], update_conflicts=True, unique_fields=["lead"], update_fields=["at"])


def mark_behind(lead: Lead) -> bool:
    """Says whether that is news, in which case upkeep has yet to be asked for. The caller holds the lead's lock."""
    return bool(fetch_all(_MARK_BEHIND, {"business": lead.business_id, "lead": lead.pk, "at": BEGINNING}))


def embed(lead: Lead) -> None:
    """Give the lead's facts and messages their vectors. Call it outside any transaction."""
    language = lead.business.language
    own = [model.objects.filter(lead=lead) for model in (Fact, Entry)]
    behind = (Exists(unembedded(rows) | rows.exclude(terms_language=language)) for rows in own)
    for rows, is_behind in zip(own, Lead.objects.filter(pk=lead.pk).values_list(*behind).first() or (), strict=False):
        if is_behind and not refresh(rows, language, EMBEDDING_SECONDS):
            return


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
