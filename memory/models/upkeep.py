"""How far memory's upkeep has come, and what it cost."""

from django.db import models
from django.utils import timezone

from leads.models import LeadRow


class Bookmark(LeadRow):
    """The lead's `last_message_at` when memory last caught up. With none, or an older one, upkeep is due."""

    at = models.DateTimeField()

    class Meta:
        default_related_name = "bookmarks"
        constraints = [models.UniqueConstraint(fields=["lead"], name="one_bookmark")]


class Spend(LeadRow):
    """One model call made outside a turn. An unknown cost is null."""

    at = models.DateTimeField(default=timezone.now)
    purpose = models.CharField(max_length=20)
    model = models.CharField(max_length=200)
    prompt_tokens = models.PositiveIntegerField(default=0)
    completion_tokens = models.PositiveIntegerField(default=0)
    cost = models.DecimalField(max_digits=12, decimal_places=8, null=True)  # US dollars
    error = models.TextField(blank=True)

    class Meta:
        default_related_name = "spends"
        indexes = [models.Index(fields=["business", "at"], name="spend_period")]
