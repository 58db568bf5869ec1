"""Background work on knowledge. Running any of it twice is harmless."""

from celery import shared_task

from knowledge import grouping, ingestion, vectors
from leads.models import Business

# A long document's vectors must not keep the next upload waiting; the sweep carries on with them.
_EMBED_SECONDS = 20


@shared_task
def ingest(document_id: int) -> None:
    ingestion.ingest(document_id, _EMBED_SECONDS)


@shared_task
def embed(business_id: int) -> None:
    for business in Business.objects.filter(pk=business_id):
        vectors.refresh(business, _EMBED_SECONDS)


@shared_task
def group_gaps(business_id: int) -> None:
    for business in Business.objects.filter(pk=business_id):
        grouping.group_gaps(business)


@shared_task
def sweep() -> None:
    ingestion.ingest_overdue()
    grouping.group_all()
    vectors.refresh_all(_EMBED_SECONDS)
