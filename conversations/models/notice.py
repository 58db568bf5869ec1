"""Telling staff and outside programs what happened."""

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leads.models import BusinessRow, Lead
from salesagent.db import SecretField


class Subscription(BusinessRow):
    """An address that is posted each change of stage, handler and outcome."""

    url = models.URLField(_("address"), max_length=500)
    secret = SecretField()
    # Only a superuser may have the server call an address inside its own network.
    may_be_private = models.BooleanField(default=False)


class Notice(BusinessRow):
    """One e-mail, WhatsApp alert or outgoing webhook. It is due until it is sent or given up on."""

    class Via(models.TextChoices):
        EMAIL = "email", _("E-mail")
        WHATSAPP = "whatsapp", "WhatsApp"
        WEBHOOK = "webhook", "Webhook"

    lead = models.ForeignKey(Lead, models.CASCADE, null=True, blank=True)
    subscription = models.ForeignKey(Subscription, models.CASCADE, null=True, blank=True)
    via = models.CharField(max_length=8, choices=Via)
    topic = models.CharField(max_length=20)
    recipient = models.CharField(max_length=254, blank=True)
    body = models.TextField()
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, blank=True, default=timezone.now)
    sent_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_related_name = "notices"
        indexes = [models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="notice_due")]
