"""Adding, replacing and hiding documents. Deleting the row deletes its passages and its files."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import timedelta
from pathlib import PurePath

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from knowledge import column_choices
from knowledge.models import Document
from knowledge.reading import formats
from knowledge.reading.privacy import PRIVATE
from leads.models import Business
from salesagent.celery import enqueue
from salesagent.storage import discard
from salesagent.text import fold
from salesagent.uploads import one_line

# How long an upload waits for its own task before the sweep reads it.
_PATIENCE = timedelta(seconds=30)
_LONGEST_NAME = 255
_EDITION = re.compile(
    r"\(\d+\)|\bv(?:ersao|ersion)? ?\d+|\b(?:(?:\d\d? ){0,2}20\d\d(?: \d\d?){0,2}|20\d{6})\b"
    r"|\b(?:copia(?: de)?|copy(?: of)?|final|nov[oa]|nuev[oa]|new|atualizad[oa]|actualizad[oa]|updated|revisad[oa])\b"
)


def sendable(business_id: int) -> QuerySet[Document]:
    """Only a PDF with nothing private can be, since the file goes whole."""
    allowed = Document.objects.filter(business=business_id, sendable=True, staff_only=False, is_chat=False)
    pdfs = allowed.filter(name__iendswith=".pdf").exclude(file="")
    return pdfs.exclude(columns__contains=[{"meaning": PRIVATE}]).order_by("name")


def check_file(name: str, content: bytes) -> str:
    """The name to store it by. Raises ValidationError for a file that cannot be read."""
    if len(name := one_line(name)) > _LONGEST_NAME:
        raise ValidationError(gettext("The file's name is too long. Give it a shorter one."))
    formats.check(name, content)
    return name


@transaction.atomic
def add_document(business: Business, name: str, content: bytes, *, staff_only: bool | None = None) -> Document:
    """Queue a file for reading, in place of any of the same name. Raises ValidationError for one that cannot be.

    Without `staff_only`, a new document is for leads and a replaced one stays as it was.
    """
    name, digest = check_file(name, content), hashlib.sha256(content).hexdigest()
    document, _ = Document.objects.select_for_update().get_or_create(business=business, name=name)
    if digest == document.digest and document.upload_digest != digest:  # so a later upload is withdrawn
        finish_reading(document)
    elif digest != document.upload_digest:
        document.uploaded_at = timezone.now()
        _queue(document, content)
    return document if staff_only is None else set_staff_only(document, staff_only)


@transaction.atomic
def add_unchecked(business: Business, name: str, content: bytes) -> Document:
    """A new document that turns out to look private is kept from leads until a manager says otherwise."""
    document = add_document(business, name, content)
    if not (document.file or document.staff_only):
        document.is_unchecked = True
        document.save()
    return document


def _queue(document: Document, content: bytes) -> None:
    discard(document.upload)
    document.upload.save(document.name, ContentFile(content), save=False)
    document.upload_digest, document.overdue_at = hashlib.sha256(content).hexdigest(), timezone.now() + _PATIENCE
    document.status, document.progress, document.error, document.attempts = Document.Status.QUEUED, 0, "", 0
    document.save()
    enqueue("knowledge.tasks.ingest", document.pk)


def read_again(document: Document) -> None:
    """A locked document's latest file. A reading that is under way, by the old rules, is dropped."""
    document.is_outdated = False
    document.save()
    if latest := document.upload or document.file:
        with suppress(FileNotFoundError), latest.open("rb") as file:
            _queue(document, file.read())


def read_outdated() -> None:
    for pk in Document.objects.filter(is_outdated=True).values_list("pk", flat=True):
        with transaction.atomic():
            for document in Document.objects.select_for_update().filter(pk=pk, is_outdated=True):
                read_again(document)


@transaction.atomic
def set_staff_only(document: Document, staff_only: bool) -> Document:
    document = Document.objects.select_for_update().get(pk=document.pk)
    was, document.staff_only = document.staff_only, staff_only
    document.edition_of, document.is_unchecked = None, False
    document.save()
    if staff_only:
        document.passages.all().delete()
    elif was:
        read_again(document)
    return document


@transaction.atomic
def set_columns(document: Document, choices: Mapping[str, str]) -> None:
    """What is made private leaves the agent at once, with the document's other passages until they are read again."""
    document = Document.objects.select_for_update().get(pk=document.pk)
    document.choices |= choices
    if private := {heading: meaning for heading, meaning in choices.items() if meaning == PRIVATE}:
        column_choices.remember(document.business, column_choices.Purpose.DOCUMENTS, private)
        document.passages.all().delete()
    read_again(document)


def earlier_edition(name: str, documents: Iterable[Document]) -> Document | None:
    """By their names alone: "politica (1).pdf" and "Política 2027.docx" are editions of "politica.pdf"."""

    def subject(name: str) -> list[str]:
        return re.findall(r"\w+", _EDITION.sub(" ", re.sub(r"[-_.]", " ", fold(PurePath(name).stem))))

    others = [each for each in documents if not each.staff_only and not each.is_chat]
    if any(each.name == one_line(name) for each in documents):
        return None
    return next((each for each in others if subject(each.name) == subject(name) != []), None)


@transaction.atomic
def add_edition(earlier: Document, name: str, content: bytes) -> Document:
    """It is kept from leads until a manager says whether it replaces the earlier one."""
    document = add_document(earlier.business, name, content, staff_only=True)
    document.edition_of, document.choices = earlier, earlier.choices
    document.save()
    return document


@transaction.atomic
def replace_earlier(document: Document) -> None:
    """Raises ValidationError while the new edition is unread, or if it could not be."""
    document = Document.objects.select_for_update().get(pk=document.pk)
    if not document.file:
        raise ValidationError(gettext("This file has not been read, so the earlier one stays."))
    if (earlier := document.edition_of) and earlier != document:
        Document.objects.filter(pk=document.pk).update(sendable=earlier.sendable)
        earlier.delete()
        set_staff_only(document, False)


def finish_reading(document: Document, error: str = "") -> None:
    """Leave a locked document with no upload waiting."""
    discard(document.upload)
    document.upload, document.upload_digest, document.overdue_at = "", "", None
    document.status = Document.Status.FAILED if error else Document.Status.READY
    document.progress, document.error = 100, error
    document.save()
