"""What happened to a lead. In each row, no author means the agent."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leads import labels
from leads.models.lead import LeadRow
from leads.models.selling import Offer


class Happening(LeadRow):
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class StageChange(Happening):
    cycle = models.PositiveIntegerField()
    origin = models.CharField(max_length=12, choices=labels.STAGES)
    target = models.CharField(max_length=12, choices=labels.STAGES)
    reason = models.CharField(max_length=20, choices=labels.MOVE_REASONS)
    note = models.TextField(blank=True)
    turn = models.ForeignKey("conversations.Turn", models.SET_NULL, null=True, blank=True)

    class Meta:
        default_related_name = "stage_changes"
        ordering = ["id"]
        indexes = [models.Index(fields=["business", "at"], name="stage_change_period")]


class Cycle(Happening):
    """The result of one pass through the funnel. `reason` is an EndReason, or one of the playbook's loss reasons."""

    number = models.PositiveIntegerField()
    outcome = models.CharField(max_length=12, choices=labels.OUTCOMES)
    reason = models.CharField(max_length=200, blank=True)
    offer = models.ForeignKey(Offer, models.SET_NULL, null=True, blank=True)
    amount = models.DecimalField(max_digits=12, decimal_places=2, null=True, blank=True)

    class Meta:
        default_related_name = "cycles"
        ordering = ["id"]
        indexes = [models.Index(fields=["business", "at"], name="cycle_period")]


class Objection(Happening):
    cycle = models.PositiveIntegerField()
    kind = models.CharField(max_length=12, choices=labels.OBJECTIONS)
    turn = models.ForeignKey("conversations.Turn", models.SET_NULL, null=True, blank=True)
    resolved_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_related_name = "objections"
        ordering = ["id"]
        indexes = [models.Index(fields=["business", "at"], name="objection_period")]


class LeadEvent(Happening):
    """A line of the lead's timeline."""

    class Type(models.TextChoices):
        STAGE = "stage", _("Stage changed")
        OUTCOME = "outcome", _("Outcome set")
        HANDOFF = "handoff", _("Handed to a person")
        HAND_BACK = "hand_back", _("Handed back to the agent")
        READY = "ready", _("Ready to close")
        PROFILE = "profile", _("Profile edited")
        KIND = "kind", _("Kind changed")
        OWNER = "owner", _("Owner changed")
        CONSENT = "consent", _("Consent changed")
        MERGE = "merge", _("Merged with another lead")
        NOTE = "note", _("Private note")
        ORDER = "order", _("Order changed")
        SALE = "sale", _("Sale recorded")
        APPOINTMENT = "appointment", _("Appointment changed")
        FOLLOW_UP = "follow_up", _("Follow-up cancelled")
        TASK = "task", _("Task done")
        ADDRESS = "address", _("Number removed")

    type = models.CharField(max_length=12, choices=Type)
    data = models.JSONField(default=dict)
    # Set once staff and outside programs have been told, where the type calls for it.
    announced = models.BooleanField(default=False)

    class Meta:
        default_related_name = "events"
        ordering = ["id"]
        indexes = [
            models.Index(fields=["business", "type", "at"], name="lead_event_period"),
            models.Index(fields=["id"], condition=models.Q(announced=False), name="lead_event_unannounced"),
        ]
