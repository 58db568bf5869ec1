"""One run of the graph, with all that is needed to explain its reply."""

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leads import labels
from leads.models import LeadRow, Playbook


class Turn(LeadRow):
    """A turn whose draft was `dropped` changed nothing, and is kept for its cost. An unknown cost is null."""

    at = models.DateTimeField(default=timezone.now)
    mode = models.CharField(_("mode"), max_length=6, choices=labels.MODES)
    fallback_reason = models.TextField(blank=True)
    dropped = models.BooleanField(default=False)
    playbook = models.ForeignKey(Playbook, models.SET_NULL, null=True, blank=True)
    before = models.JSONField(default=dict, encoder=DjangoJSONEncoder)  # the lead as the turn found it
    stage = models.CharField(_("stage"), max_length=12, choices=labels.STAGES)
    reply = models.TextField(blank=True)
    signals = models.JSONField(default=list)
    missing_fields = models.JSONField(default=list)
    sources = models.JSONField(default=list)
    blocked_drafts = models.JSONField(default=list)
    node_trace = models.JSONField(default=list, encoder=DjangoJSONEncoder)
    calls = models.JSONField(default=list, encoder=DjangoJSONEncoder)  # each model call, with its prompt
    prompt_tokens = models.PositiveIntegerField(default=0)
    completion_tokens = models.PositiveIntegerField(default=0)
    cost = models.DecimalField(max_digits=12, decimal_places=8, null=True, blank=True)  # US dollars
    milliseconds = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name = _("turn")
        default_related_name = "turns"
        indexes = [
            # The rows are wide with prompts, so the cost report reads the index alone.
            models.Index(
                fields=["business", "at"],
                include=["lead", "prompt_tokens", "completion_tokens", "cost"],
                name="turn_period",
            ),
            models.Index(fields=["lead", "at"], name="turn_of_lead"),
        ]
