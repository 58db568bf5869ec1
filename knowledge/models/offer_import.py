"""A sheet of offers on its way in."""

from typing import Any
from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leads.models import BusinessRow
from salesagent.storage import discard


def sheet_path(job: "OfferImport", name: str) -> str:
    return f"sheets/{job.business_id}/{uuid4().hex}"


class OfferImport(BusinessRow):
    """checking -> previewed -> importing -> done. Checking and importing can end in failed."""

    class Status(models.TextChoices):
        CHECKING = "checking", _("Reading")
        PREVIEWED = "previewed", _("Waiting for you")
        IMPORTING = "importing", _("Importing")
        DONE = "done", _("Imported")
        FAILED = "failed", _("Failed")

    name = models.CharField(max_length=255)
    file = models.FileField(upload_to=sheet_path, blank=True)  # until it is done or has failed
    language = models.CharField(max_length=10, default="en")  # of the report
    status = models.CharField(max_length=10, choices=Status, default=Status.CHECKING)
    next_line = models.PositiveIntegerField(default=0)  # `report` covers the products that start before it
    progress = models.PositiveSmallIntegerField(default=0)  # percent
    choices = models.JSONField(default=dict)  # the columns' meanings as of the preview, which the import keeps to
    report = models.JSONField(default=dict)
    error = models.TextField(blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    overdue_at = models.DateTimeField(null=True)  # when the sweep takes the work over
    uploaded_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_related_name = "offer_imports"
        indexes = [models.Index(fields=["overdue_at"], condition=Q(overdue_at__isnull=False), name="import_overdue")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_running(self) -> bool:
        return self.status in (self.Status.CHECKING, self.Status.IMPORTING)


@receiver(post_delete, sender=OfferImport)
def _discard_file(instance: OfferImport, **kwargs: Any) -> None:
    # A signal, because a cascade from the business calls nothing else.
    discard(instance.file)
