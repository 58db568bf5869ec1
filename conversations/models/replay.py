"""Past turns, run again against a draft playbook."""

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.models.turn import Turn
from leads import labels
from leads.models import BusinessRow, LeadRow
from leads.playbook import PlaybookSpec


class Replay(BusinessRow):
    content = models.JSONField()  # the draft as it stood at the start
    guided = models.BooleanField()
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_related_name = "replays"

    @property
    def spec(self) -> PlaybookSpec:
        return PlaybookSpec.model_validate(self.content)


class Retake(LeadRow):
    """One turn of a replay. It is waiting while `change` is empty, and never changes once that is set."""

    class Change(models.TextChoices):
        """In the order in which a manager should look at them."""

        STAGE = "stage", _("Another stage")
        GUARD = "guard", _("Check result")
        FAILED = "failed", _("Could not be replayed")
        AIM = "aim", _("Another aim")
        WORDING = "wording", _("Other wording")
        SAME = "same", _("Same reply")

    replay = models.ForeignKey(Replay, models.CASCADE)
    turn = models.ForeignKey(Turn, models.CASCADE)
    attempts = models.PositiveSmallIntegerField(default=0)
    claimed_at = models.DateTimeField(null=True, blank=True)
    change = models.CharField(max_length=8, choices=Change, blank=True)

    # Named as in Turn, so that one template shows both sides.
    mode = models.CharField(max_length=6, choices=labels.MODES, blank=True)
    fallback_reason = models.TextField(blank=True)
    stage = models.CharField(max_length=12, choices=labels.STAGES, blank=True)
    reply = models.TextField(blank=True)
    blocked_drafts = models.JSONField(default=list)
    node_trace = models.JSONField(default=list, encoder=DjangoJSONEncoder)
    cost = models.DecimalField(max_digits=12, decimal_places=8, null=True, blank=True)  # US dollars

    class Meta:
        default_related_name = "retakes"
        indexes = [models.Index(fields=["replay"], condition=Q(change=""), name="retake_waiting")]
