"""Where knowledge comes from: uploaded documents and typed answers."""

from pathlib import PurePath
from typing import Any
from uuid import uuid4

from django.core.validators import MaxLengthValidator
from django.db import models
from django.db.models import Q
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from knowledge.reading.findings import warning_of
from knowledge.reading.privacy import PRIVATE
from leads.models import BusinessRow
from salesagent.storage import discard
from salesagent.uploads import REASONS


def storage_path(document: "Document", name: str) -> str:
    # Nothing of what the user typed but the suffix, which was checked against the known formats.
    return f"documents/{document.business_id}/{uuid4().hex}{PurePath(name).suffix.lower()}"


class Document(BusinessRow):
    """`file` is the version in service, and `upload` the one waiting to be read, which then takes its place.

    The status is that of the latest upload: queued -> reading -> ready or failed. A failed one leaves `file` as it was.
    """

    class Status(models.TextChoices):
        QUEUED = "queued", _("Queued")
        READING = "reading", _("Reading")
        READY = "ready", _("Ready")
        FAILED = "failed", _("Failed")

    name = models.CharField(_("name"), max_length=255)
    file = models.FileField(_("file"), upload_to=storage_path, blank=True, editable=False)
    digest = models.CharField(max_length=64, blank=True, editable=False)
    scanned_pages = models.JSONField(default=list, editable=False)  # of `file`: pictures with no text
    doubts = models.JSONField(default=dict, editable=False)  # of `file`: the other places that cannot be trusted
    columns = models.JSONField(default=list, editable=False)  # of `file`: each a `sheets.Column`
    choices = models.JSONField(default=dict, editable=False)  # what a manager said of them
    is_outdated = models.BooleanField(default=False, editable=False)  # `file` was read by an earlier release's rules
    upload = models.FileField(upload_to=storage_path, blank=True, editable=False)
    upload_digest = models.CharField(max_length=64, blank=True, editable=False)
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.QUEUED)
    progress = models.PositiveSmallIntegerField(_("progress"), default=0)  # percent of the upload read
    error = models.CharField(max_length=20, blank=True)  # a key of REASONS
    attempts = models.PositiveSmallIntegerField(default=0, editable=False)
    overdue_at = models.DateTimeField(null=True, editable=False)  # when the sweep takes the upload over
    uploaded_at = models.DateTimeField(_("uploaded at"), default=timezone.now)
    sendable = models.BooleanField(_("the agent may send this file to leads"), default=False)
    staff_only = models.BooleanField(_("for staff only"), default=False)  # it then has no passages, as a chat has none
    is_unchecked = models.BooleanField(default=False, editable=False)  # if it looks private, a manager is asked first
    edition_of = models.ForeignKey("self", models.SET_NULL, null=True, editable=False, related_name="+")
    is_chat = models.BooleanField(default=False, editable=False)
    propose_at = models.DateTimeField(null=True, editable=False)  # when a chat is due to be read for its answers

    class Meta:
        verbose_name = _("document")
        verbose_name_plural = _("documents")
        default_related_name = "documents"
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["business", "name"], name="document_name_once")]
        indexes = [models.Index(fields=["overdue_at"], condition=Q(overdue_at__isnull=False), name="document_overdue")]

    def __str__(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        return PurePath(self.name).stem

    @property
    def error_message(self) -> str:
        return str(REASONS.get(self.error, ""))

    @property
    def warning(self) -> str:
        """What the version in service holds and the agent cannot read."""
        return warning_of({"scanned": self.scanned_pages} | self.doubts)

    @property
    def private_columns(self) -> list[str]:
        return [column["name"] for column in self.columns if column["meaning"] == PRIVATE]


@receiver(post_delete, sender=Document)
def _discard_files(instance: Document, **kwargs: Any) -> None:
    # A signal, because a cascade from the business calls nothing else.
    discard(instance.file)
    discard(instance.upload)


class Answer(BusinessRow):
    """Typed by staff. Save it with `knowledge.answers.save_answer`, which keeps its passage in step."""

    LONGEST_QUESTION = 300
    LONGEST_TEXT = 2000

    question = models.CharField(_("question"), max_length=LONGEST_QUESTION)
    text = models.TextField(_("answer"), validators=[MaxLengthValidator(LONGEST_TEXT)])
    updated_at = models.DateTimeField(_("updated at"), auto_now=True)

    class Meta:
        verbose_name = _("question and answer")
        verbose_name_plural = _("questions and answers")
        default_related_name = "answers"

    def __str__(self) -> str:
        return self.question


class Proposal(BusinessRow):
    """A question and answer drawn from an exported chat. No lead is told it until a manager saves it as an Answer."""

    document = models.ForeignKey(Document, models.SET_NULL, null=True, blank=True)
    question = models.CharField(_("question"), max_length=Answer.LONGEST_QUESTION)
    text = models.TextField(_("answer"))

    class Meta:
        verbose_name = _("proposed answer")
        verbose_name_plural = _("proposed answers")
        default_related_name = "proposals"
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["business", "question"], name="proposal_once")]

    def __str__(self) -> str:
        return self.question
