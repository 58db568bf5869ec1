"""What staff keep ready, or have set going."""

import uuid
from typing import Any

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leads.models import BusinessRow, Lead
from salesagent.storage import discard


def file_path(row: BusinessRow, _name: str) -> str:
    return f"desk/{row.business_id}/{uuid.uuid4().hex}"


class SavedReply(BusinessRow):
    shortcut = models.CharField(_("shortcut"), max_length=40, help_text=_("Sellers type / and this to find it."))
    text = models.TextField(_("message"), blank=True)
    file = models.FileField(upload_to=file_path, blank=True)
    file_name = models.CharField(_("file"), max_length=255, blank=True)

    class Meta:
        verbose_name = _("saved reply")
        verbose_name_plural = _("saved replies")
        default_related_name = "saved_replies"
        ordering = ["shortcut"]
        constraints = [models.UniqueConstraint(fields=["business", "shortcut"], name="shortcut_once")]

    def __str__(self) -> str:
        return f"/{self.shortcut}"


class BulkChange(BusinessRow):
    """One action on the leads that were listed when it was asked for. It has no `action` until that is chosen."""

    class Action(models.TextChoices):
        TAG = "tag", _("Add tags")
        UNTAG = "untag", _("Remove tags")
        ASSIGN = "assign", _("Change the owner")
        STAGE = "stage", _("Change stage")
        KIND = "kind", _("Change the kind")
        EXPORT = "export", _("Export")

    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    leads = ArrayField(models.BigIntegerField(), default=list)
    action = models.CharField(max_length=6, choices=Action, blank=True)
    value = models.TextField(blank=True)
    done = models.PositiveIntegerField(default=0)  # of `leads`, from the first
    skipped = models.PositiveIntegerField(default=0)  # changed, merged or erased meanwhile
    error = models.TextField(blank=True)
    file = models.FileField(upload_to=file_path, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, blank=True)  # while there is more to do

    class Meta:
        default_related_name = "bulk_changes"


@receiver(post_delete, sender=SavedReply)
@receiver(post_delete, sender=BulkChange)
def _discard_file(instance: SavedReply | BulkChange, **_kwargs: Any) -> None:
    discard(instance.file)


class ApiAnswer(models.Model):
    """What a POST with an Idempotency-Key was answered. It is erased with the lead that it shows."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    lead = models.ForeignKey(Lead, models.CASCADE, null=True, blank=True, related_name="api_answers")
    key = models.CharField(max_length=255)
    request = models.CharField(max_length=64)  # a digest of its address and body
    status = models.PositiveSmallIntegerField()
    body = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="idempotency_key_once")]
