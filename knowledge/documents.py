"""Adding and replacing documents. Deleting the row deletes its passages and its files."""

import hashlib
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from knowledge.models import Document
from knowledge.reading import formats
from leads.models import Business
from salesagent.celery import enqueue
from salesagent.storage import discard
from salesagent.uploads import one_line

# How long an upload waits for its own task before the sweep reads it.
_PATIENCE = timedelta(seconds=30)
_LONGEST_NAME = 255


def sendable(business_id: int) -> QuerySet[Document]:
    """Only a PDF can be: a sheet would take its private columns along."""
    allowed = Document.objects.filter(business=business_id, sendable=True, name__iendswith=".pdf")
    return allowed.exclude(file="").order_by("name")


@transaction.atomic
def add_document(business: Business, name: str, content: bytes) -> Document:
    """Queue a file for reading, in place of any of the same name. Raises ValidationError for one that cannot be."""
    name = one_line(name)
    if len(name) > _LONGEST_NAME:
        raise ValidationError(gettext("The file's name is too long. Give it a shorter one."))
    formats.check(name, content)
    digest = hashlib.sha256(content).hexdigest()
    document, _ = Document.objects.select_for_update().get_or_create(business=business, name=name)
    if digest == document.upload_digest:
        return document
    if digest == document.digest:  # it is in service already, so a later upload is withdrawn
        finish_reading(document)
        return document
    discard(document.upload)
    document.upload.save(name, ContentFile(content), save=False)
    document.upload_digest = digest
    document.status, document.progress, document.error, document.attempts = Document.Status.QUEUED, 0, "", 0
    document.uploaded_at = timezone.now()
    document.overdue_at = document.uploaded_at + _PATIENCE
    document.save()
    enqueue("knowledge.tasks.ingest", document.pk)
    return document


def finish_reading(document: Document, error: str = "") -> None:
    """Leave a locked document with no upload waiting."""
    discard(document.upload)
    document.upload, document.upload_digest, document.overdue_at = "", "", None
    document.status = Document.Status.FAILED if error else Document.Status.READY
    document.progress, document.error = 100, error
    document.save()
