"""Background work on knowledge. Running any of it twice is harmless."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import Any

from celery import shared_task

from knowledge import documents, grouping, ingestion, vectors
from knowledge.offer_sheets import jobs
from leads.models import Business
from salesagent.celery import enqueue

# A long document's vectors must not keep the next upload waiting; the sweep carries on with them.
_EMBED_SECONDS = 20
_places = threading.BoundedSemaphore(2)


def _task(work: Callable[..., None]) -> Any:
    """A task that waits in the queue while two others run. The worker's other threads are for memory and alerts."""

    @shared_task
    @wraps(work)
    def task(*ids: int) -> None:
        if _places.acquire(blocking=False):
            try:
                work(*ids)
            finally:
                _places.release()
        elif ids:  # a sweep comes round again by itself
            enqueue(task.name, *ids, countdown=2)

    return task


@_task
def ingest(document_id: int) -> None:
    ingestion.ingest(document_id, _EMBED_SECONDS)


@_task
def import_offers(job_id: int) -> None:
    jobs.run(job_id)


@_task
def embed(business_id: int) -> None:
    for business in Business.objects.filter(pk=business_id):
        vectors.refresh(business, _EMBED_SECONDS)


@_task
def group_gaps(business_id: int) -> None:
    for business in Business.objects.filter(pk=business_id):
        grouping.group_gaps(business)


@_task
def sweep() -> None:
    documents.read_outdated()
    ingestion.ingest_overdue()
    jobs.run_overdue()
    grouping.group_all()
    vectors.refresh_all(_EMBED_SECONDS)
