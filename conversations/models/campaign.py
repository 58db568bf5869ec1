"""One message to many leads, and what became of it for each."""

import uuid
from typing import Any

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.models.channel import Channel
from conversations.models.message import SHARED_FOLDER, Message
from leads.models import BusinessRow, LeadRow, Segment
from salesagent.storage import discard


def file_path(campaign: "Campaign", _name: str) -> str:
    return f"{SHARED_FOLDER}{campaign.business_id}/{uuid.uuid4().hex}"


class Campaign(BusinessRow):
    """From `draft` to `running`, which may be `paused` and resumed, and ends `finished` or `cancelled`.

    It is for `leads`, or a `segment`, or whoever its `rule` comes true for, within the segment if it has one.
    """

    class Status(models.TextChoices):
        DRAFT = "draft", _("Draft")
        RUNNING = "running", _("Running")
        PAUSED = "paused", _("Paused")
        FINISHED = "finished", _("Finished")
        CANCELLED = "cancelled", _("Cancelled")

    class Rule(models.TextChoices):
        PURCHASE = "purchase", _("their last purchase")
        VISIT = "visit", _("their last attended appointment")
        LOST = "lost", _("they were lost")

    name = models.CharField(_("name"), max_length=100)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.DRAFT)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    channel = models.ForeignKey(Channel, models.RESTRICT, verbose_name=_("WhatsApp number"))

    leads = ArrayField(models.BigIntegerField(), default=list, blank=True)  # until they are recipients
    segment = models.ForeignKey(Segment, models.RESTRICT, null=True, blank=True, verbose_name=_("segment"))
    rule = models.CharField(_("after"), max_length=8, choices=Rule, blank=True)
    rule_days = models.PositiveSmallIntegerField(
        _("days"), null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(3650)]
    )
    rule_reason = models.CharField(max_length=200, blank=True)

    text = models.TextField(_("message"), blank=True)
    file = models.FileField(upload_to=file_path, blank=True)
    file_name = models.CharField(max_length=255, blank=True)
    template = models.CharField(max_length=200, blank=True)
    language = models.CharField(max_length=200, blank=True)  # the template's
    parameters = models.JSONField(default=list, blank=True)

    brief = models.TextField(_("brief for the agent"), blank=True)
    # Ids rather than a relation: none means every offer, which deleting one must not bring about.
    offers = ArrayField(models.BigIntegerField(), default=list, blank=True)
    percent_off = models.DecimalField(max_digits=4, decimal_places=2, null=True, blank=True)
    price = models.DecimalField(max_digits=12, decimal_places=2, null=True, blank=True)
    offer_days = models.PositiveSmallIntegerField(
        _("days that the offer lasts"),
        default=30,
        validators=[MinValueValidator(1), MaxValueValidator(365)],
        help_text=_("Counted from each lead's message."),
    )
    ends_at = models.DateTimeField(null=True, blank=True)

    created_at = models.DateTimeField(default=timezone.now)
    edited_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(null=True, blank=True)
    enrolled_at = models.DateTimeField(null=True, blank=True)  # when its recipients were last listed
    resumed_at = models.DateTimeField(null=True, blank=True)  # trouble before this is not counted again
    pause_reason = models.TextField(blank=True)  # when it paused by itself

    class Meta:
        verbose_name = _("campaign")
        verbose_name_plural = _("campaigns")
        default_related_name = "campaigns"
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_scheduled(self) -> bool:
        return self.status == self.Status.RUNNING and self.starts_at is not None and self.starts_at > timezone.now()

    @property
    def has_ended(self) -> bool:
        return self.ends_at is not None and self.ends_at <= timezone.now()


@receiver(post_delete, sender=Campaign)
def _discard_file(instance: Campaign, **_kwargs: Any) -> None:
    discard(instance.file)


class Recipient(LeadRow):
    """It waits until it has either `sent_at` or `skipped`."""

    class Skipped(models.TextChoices):
        OPTED_OUT = "opted_out", _("Asked for no more messages")
        STOPPED = "stopped", _("Turned off marketing messages in WhatsApp")
        IGNORED = "ignored", _("Ignored contacts")
        NO_PHONE = "no_phone", _("No phone")
        NO_CONSENT = "no_consent", _("Never wrote to you, and no consent is recorded")
        WITH_A_PERSON = "with_a_person", _("With a person, or waiting for one")
        RECENT = "recent", _("Had another campaign lately")
        WINDOW = "window", _("Last wrote over 24 hours ago, so Meta takes only a template")
        NO_VALUE = "no_value", _("Has no value for one of the template's parameters")

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False)
    skipped = models.CharField(max_length=14, choices=Skipped, blank=True)
    message = models.OneToOneField(Message, models.SET_NULL, null=True, blank=True, related_name="recipient")
    sent_at = models.DateTimeField(null=True, blank=True)  # when it went into the outbox
    until = models.DateTimeField(null=True, blank=True)  # what the lead does before this counts for the campaign
    answered = models.BooleanField(default=False)

    class Meta:
        default_related_name = "recipients"
        constraints = [models.UniqueConstraint(fields=["campaign", "lead"], name="campaign_sent_once")]
        indexes = [
            models.Index(fields=["campaign", "id"], condition=Q(sent_at=None, skipped=""), name="recipient_waiting"),
            models.Index(fields=["campaign", "sent_at"], name="recipient_sent"),
        ]
