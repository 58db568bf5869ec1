"""What was said, and what is still to be said."""

import mimetypes
import re
import uuid
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVectorField
from django.db import models, transaction
from django.db.models import Func, Q, Value
from django.db.models.functions import Left
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.channels.whatsapp.events import MessageKind
from conversations.models.channel import Channel, Conversation
from conversations.models.turn import Turn
from leads.models import LeadRow
from salesagent.text import fold

KINDS = {
    MessageKind.TEXT.value: _("Text"),
    MessageKind.AUDIO.value: _("Voice note"),
    MessageKind.IMAGE.value: _("Picture"),
    MessageKind.VIDEO.value: _("Video"),
    MessageKind.DOCUMENT.value: _("Document"),
    MessageKind.STICKER.value: _("Sticker"),
    MessageKind.LOCATION.value: _("Location"),
    MessageKind.CONTACT.value: _("Contact card"),
    MessageKind.UNSUPPORTED.value: _("A kind of message that cannot be shown here"),
}
SHARED_FOLDER = "campaigns/"  # whose files many messages show, and none owns

# An index needs functions that never change, which `unaccent` is not.
_ACCENTED = "áàâãäéèêëíìîïóòôõöúùûüçñÁÀÂÃÄÉÈÊËÍÌÎÏÓÒÔÕÖÚÙÛÜÇÑ"
_PLAIN = Func(Left("text", 20_000), Value(_ACCENTED), Value(fold(_ACCENTED)), function="translate")
WORDS = Func(_PLAIN, template="to_tsvector('simple', %(expressions)s)", output_field=SearchVectorField())


def file_path(message: "Message", _name: str) -> str:
    return f"messages/{message.business_id}/{uuid.uuid4().hex}"


class Message(LeadRow):
    """A lead's message goes from `pending` to `received` once a turn, or staff, has it.

    An outgoing one goes `queued`, `sending`, `sent`, `delivered`, `read`. From `queued` it may be `cancelled`; from
    `sending` it may return to `queued`, or end `failed` or `unknown`. A receipt or an echo resolves `unknown`.
    """

    class Author(models.TextChoices):
        LEAD = "lead", _("Lead")
        AGENT = "agent", _("Agent")
        SELLER = "seller", _("Seller")

    class Purpose(models.TextChoices):
        REPLY = "reply", _("Reply")
        HANDOFF_NOTICE = "handoff_notice", _("Hand-off notice")
        OPT_OUT_CONFIRMATION = "opt_out_confirmation", _("Opt-out confirmation")
        FOLLOW_UP = "follow_up", _("Follow-up")
        RECEIPT = "receipt", _("Summary or receipt")
        REMINDER = "reminder", _("Reminder")
        CAMPAIGN = "campaign", _("Campaign")
        AUTOMATIC = "automatic", _("Automatic message")

    # The lead is not waiting for these, so they go paced, behind replies and outside quiet hours.
    UNPROMPTED = (Purpose.FOLLOW_UP, Purpose.REMINDER, Purpose.CAMPAIGN)

    class Status(models.TextChoices):
        PENDING = "pending", _("Not answered yet")
        RECEIVED = "received", _("Received")
        QUEUED = "queued", _("Queued")
        SENDING = "sending", _("Sending")
        SENT = "sent", _("Sent")
        DELIVERED = "delivered", _("Delivered")
        READ = "read", _("Read")
        FAILED = "failed", _("Failed")
        UNKNOWN = "unknown", _("May not have been sent")
        CANCELLED = "cancelled", _("Cancelled")

    conversation = models.ForeignKey(Conversation, models.CASCADE)
    channel = models.ForeignKey(Channel, models.RESTRICT, db_index=False)
    provider_id = models.CharField(max_length=200, blank=True)
    author = models.CharField(max_length=6, choices=Author)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    purpose = models.CharField(max_length=20, choices=Purpose, blank=True)
    status = models.CharField(max_length=10, choices=Status)
    error = models.TextField(blank=True)  # why it failed or was cancelled, in words for staff
    # The turn that answered a lead's message, or that wrote the agent's.
    turn = models.ForeignKey(Turn, models.SET_NULL, null=True, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    request_key = models.CharField(max_length=64, blank=True)  # the composer's, so that a repeat is not sent

    kind = models.CharField(max_length=12, choices=KINDS, default=MessageKind.TEXT.value)
    text = models.TextField(blank=True)
    file = models.FileField(upload_to=file_path, blank=True)
    file_name = models.CharField(max_length=255, blank=True)
    mime_type = models.CharField(max_length=120, blank=True)
    media = models.JSONField(null=True, blank=True)  # the provider's reference, while the file is still to be fetched
    quoted = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    details = models.JSONField(default=dict, blank=True)
    reaction = models.CharField(max_length=32, blank=True)

    at = models.DateTimeField(default=timezone.now)  # when it was written
    stored_at = models.DateTimeField(default=timezone.now)
    claimed_at = models.DateTimeField(null=True, blank=True)  # when its last send, or the fetch of its file, began
    fetch_at = models.DateTimeField(null=True, blank=True)  # when a fetch that failed is tried again
    edited_at = models.DateTimeField(null=True, blank=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = _("message")
        verbose_name_plural = _("messages")
        default_related_name = "messages"
        constraints = [
            models.UniqueConstraint(
                fields=["channel", "provider_id"], condition=~Q(provider_id=""), name="message_stored_once"
            )
        ]
        indexes = [
            models.Index(fields=["lead", "at", "id"], name="message_transcript"),
            models.Index(fields=["lead"], condition=Q(status="pending"), name="message_pending"),
            models.Index(fields=["conversation"], condition=Q(status__in=["queued", "sending"]), name="message_outbox"),
            models.Index(
                fields=["business", "claimed_at"],
                condition=Q(status__in=["sent", "failed", "unknown"], claimed_at__isnull=False),
                name="message_undelivered",
            ),
            models.Index(
                fields=["business", "stored_at"],
                condition=Q(status="cancelled", purpose__in=["receipt", "reminder"]),
                name="message_untold",
            ),
            models.Index(fields=["id"], condition=Q(media__isnull=False), name="message_to_fetch"),
            models.Index(fields=["channel"], condition=Q(status="cancelled", purpose="campaign"), name="message_held"),
            GinIndex(WORDS, name="message_words"),
        ]

    @property
    def reference(self) -> str:
        """Our own mark on a send. Meta returns it with each receipt, which identifies a send whose answer was lost."""
        return f"out-{self.pk}"

    @staticmethod
    def pk_in(reference: str) -> int | None:
        found = re.fullmatch(r"out-([0-9]{1,18})", reference)
        return int(found[1]) if found else None

    @property
    def download_name(self) -> str:
        """With an extension, which WhatsApp gives only to documents."""
        name = " ".join(self.file_name.split()) or f"{self.kind}-{self.pk}"
        claimed = self.mime_type.split(";")[0].strip().lower()
        extension = {"audio/ogg": ".ogg", "image/webp": ".webp"}.get(claimed) or mimetypes.guess_extension(claimed)
        return name if "." in name else name + (extension or "")

    def discard_file(self) -> None:
        """Remove the file from storage once the transaction commits."""
        if self.file and not str(self.file.name).startswith(SHARED_FOLDER):
            transaction.on_commit(partial(self.file.storage.delete, self.file.name))
        self.file, self.file_name = "", ""


@receiver(post_delete, sender=Message)
def _delete_file(instance: Message, **_kwargs: Any) -> None:
    instance.discard_file()


class FollowUp(LeadRow):
    """A message that a lead is due: the agent's one, or any of staff's. `step` counts the playbook's steps."""

    due_at = models.DateTimeField(_("when"), db_index=True)
    step = models.PositiveSmallIntegerField(null=True, blank=True)
    text = models.TextField(_("message"), blank=True)
    by_staff = models.BooleanField(default=False)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        default_related_name = "follow_ups"
        ordering = ["due_at", "id"]
        constraints = [models.UniqueConstraint(fields=["lead"], condition=Q(by_staff=False), name="agents_follow_up")]
