"""Turning a document's upload into the passages in service."""

import json
import logging
import tempfile
from collections.abc import Iterable
from datetime import timedelta
from itertools import islice

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from knowledge import vectors
from knowledge.column_choices import Purpose, choices_for
from knowledge.documents import finish_reading
from knowledge.models import Document, Passage
from knowledge.private_columns import says_it_is_for_staff
from knowledge.reading.blocks import Place
from knowledge.reading.findings import Findings
from knowledge.reading.passages import Draft
from knowledge.reading.process import MAX_SECONDS
from salesagent.celery import enqueue
from salesagent.sheets import Column
from salesagent.storage import discard
from salesagent.uploads import Refused

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
_LEASE = timedelta(seconds=2 * MAX_SECONDS)
_PASSAGES_PER_INSERT = 400


def ingest(document_id: int, embed_seconds: float | None = None) -> None:
    """Read the waiting upload, if any, then embed for about `embed_seconds` at most (0: not at all; None: to the end).

    On return the document is ready or failed, even if a worker is reading it too: both read, and the first one stores.
    """
    document = _claim(document_id)
    if document is None:
        return
    if document.upload:
        _read_upload(document)
    if embed_seconds != 0:
        vectors.refresh(document.business, embed_seconds)


def ingest_overdue() -> None:
    """Read the uploads whose task was lost, or whose worker died."""
    overdue = Document.objects.filter(overdue_at__lte=timezone.now())
    for document_id in overdue.order_by("overdue_at").values_list("pk", flat=True):
        try:
            if overdue.filter(pk=document_id).exists():
                ingest(document_id, embed_seconds=0)
        except Exception:  # one document must not hold up the rest; its attempts are counted
            log.exception("Reading document %s crashed", document_id)


@transaction.atomic
def _claim(document_id: int) -> Document | None:
    document = Document.objects.select_for_update().filter(pk=document_id).first()
    if document is None or not document.upload:
        return document
    now = timezone.now()
    if document.status == Document.Status.READING and document.overdue_at and document.overdue_at > now:
        return document
    if document.attempts >= MAX_ATTEMPTS:
        finish_reading(document, "interrupted")
        return document
    # Counted before the work, since a killed worker counts nothing afterwards.
    document.attempts += 1
    document.status, document.progress, document.overdue_at = Document.Status.READING, 0, now + _LEASE
    document.save()
    return document


def _read_upload(document: Document) -> None:
    # Matches nothing once the upload has been read by someone else, replaced or deleted.
    current = Document.objects.filter(pk=document.pk, upload=document.upload.name)
    try:
        with document.upload.open("rb") as file:
            content = file.read()
    except FileNotFoundError:
        _fail(current, "interrupted")
        return
    found, choices = _Progress(current), choices_of(document)
    # Passages wait on disk, so that memory does not grow with the document and no transaction waits for the parser.
    with tempfile.TemporaryFile("w+") as spool:
        try:
            for draft in found.read(document.name, content, document.business.language, choices):
                print(json.dumps(vars(draft)), file=spool)
        except Refused as refusal:
            _fail(current, refusal.code)
            return
        spool.seek(0)
        _put_in_service(current, (Draft.from_json(json.loads(line)) for line in spool), found)


def choices_of(document: Document) -> dict[str, str]:
    return choices_for(document.business, Purpose.DOCUMENTS) | document.choices


class _Progress(Findings):
    """Also shows how far the reading is."""

    def __init__(self, current: QuerySet[Document]) -> None:
        super().__init__()
        self.current, self.shown = current, 0

    def note(self, found: Place | Column) -> None:
        super().note(found)
        if isinstance(found, Place) and (percent := int(found.done * 100)) > self.shown:
            self.shown = percent
            self.current.update(progress=percent)


@transaction.atomic
def _fail(current: QuerySet[Document], error: str) -> None:
    if document := current.select_for_update().first():
        finish_reading(document, error)


@transaction.atomic
def _put_in_service(current: QuerySet[Document], drafts: Iterable[Draft], found: Findings) -> None:
    document = current.select_for_update().first()
    if document is None:
        return
    if document.is_unchecked:
        document.staff_only = document.is_unchecked = bool(found.confidential or says_it_is_for_staff(document.name))
    last_old = document.passages.aggregate(last=Max("pk"))["last"]
    passages = (
        Passage(business=document.business, document=document, position=position, **vars(draft))
        for position, draft in enumerate(() if document.staff_only or found.chat else drafts)
    )
    while batch := list(islice(passages, _PASSAGES_PER_INSERT)):
        vectors.prepare(document.business, batch)
        Passage.objects.bulk_create(batch)
    if last_old:
        document.passages.filter(pk__lte=last_old).delete()
    discard(document.file)
    if found.chat and not (document.is_chat and document.digest == document.upload_digest):
        document.propose_at = timezone.now()
        enqueue("operations.tasks.propose_answers", document.pk)
    document.file, document.digest, document.upload = document.upload.name, document.upload_digest, ""
    document.scanned_pages, document.doubts = list(map(int, found.doubts.pop("scanned", []))), dict(found.doubts)
    document.columns, document.is_chat = list(map(vars, found.columns.values())), bool(found.chat)
    finish_reading(document)
