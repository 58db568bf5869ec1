"""A set-up on its way to being published, and what a business file last held."""

from typing import Any
from uuid import uuid4

from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _

from leads.models import BusinessRow
from salesagent.storage import discard


class Setup(BusinessRow):
    """drafting -> trying -> ready -> publishing -> published. Saving goes back to trying, or to checking if a file is
    to be read another way. No lead is told anything of it until it is published.
    """

    class Kind(models.TextChoices):
        CLINIC = "clinic", _("Clinic or salon: leads book a time")
        SHOP = "shop", _("Shop: leads order and pay")
        SCHOOL = "school", _("School or course: leads enrol")
        BROKER = "broker", _("Property broker: leads search and visit")
        QUOTES = "quotes", _("Service: leads ask for a quote")
        OTHER = "other", _("Something else")

    class Status(models.TextChoices):
        DRAFTING = "drafting", _("Reading your files")
        CHECKING = "checking", _("Reading your files again")
        TRYING = "trying", _("Trying a few questions")
        READY = "ready", _("Waiting for you")
        PUBLISHING = "publishing", _("Publishing")
        PUBLISHED = "published", _("Published")

    kind = models.CharField(max_length=10, choices=Kind)
    language = models.CharField(max_length=10, default="en")  # of the manager's pages
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFTING)
    progress = models.PositiveSmallIntegerField(default=0)  # percent
    draft = models.JSONField(default=dict)  # a `setup.draft.Draft`
    samples = models.JSONField(default=list)  # pairs of a question and the agent's reply
    error = models.TextField(blank=True)
    publish_if_sound = models.BooleanField(default=False)  # once its changed files are read again
    revision = models.PositiveIntegerField(default=0)  # raised by each save, which outdates pages and work under way
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True)  # when a worker may take its step

    class Meta:
        default_related_name = "setups"
        constraints = [models.UniqueConstraint(fields=["business"], name="setup_once")]

    @property
    def can_be_reviewed(self) -> bool:
        return self.status in (self.Status.TRYING, self.Status.READY)


def file_path(file: "SetupFile", name: str) -> str:
    return f"setups/{file.business_id}/{uuid4().hex}"


class SetupFile(BusinessRow):
    class Use(models.TextChoices):
        OFFERS = "offers", _("Sell what it lists")
        DOCUMENTS = "documents", _("Answer leads from it")
        STAFF = "staff", _("Keep it for staff only")

    setup = models.ForeignKey(Setup, models.CASCADE)
    name = models.CharField(max_length=255)
    file = models.FileField(upload_to=file_path)
    use = models.CharField(max_length=10, choices=Use, default=Use.STAFF)
    choices = models.JSONField(default=dict)  # for each use, what columns were said to mean
    # What reading it for its use found.
    is_chat = models.BooleanField(default=False)
    columns = models.JSONField(default=list)
    offers = models.PositiveIntegerField(default=0)
    problems = models.JSONField(default=list)
    error = models.TextField(blank=True)

    class Meta:
        default_related_name = "setup_files"
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def content(self) -> bytes:
        with self.file.open("rb") as file:
            return file.read()


@receiver(post_delete, sender=SetupFile)
def _discard_file(instance: SetupFile, **kwargs: Any) -> None:
    discard(instance.file)


class LoadedFile(BusinessRow):
    """A digest of each value of the business file that was last loaded, so that the next load can tell what changed."""

    digests = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["business"], name="loaded_file_once")]
