"""Something lasting about a lead."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leads.models import LeadRow
from salesagent.searchable import Searchable, search_indexes


class Fact(LeadRow, Searchable):
    """It comes from a message or from staff. Once it has `ended_at` it is history: replaced, or `removed` by staff."""

    search_scope = "lead"
    embeds_opening = False

    key = models.CharField(_("subject"), max_length=60)
    value = models.CharField(_("fact"), max_length=300)
    evidence = models.TextField(blank=True)  # the lead's own words
    message = models.ForeignKey("conversations.Message", models.CASCADE, null=True, related_name="+")
    importance = models.PositiveSmallIntegerField(default=2)  # 1 to 3
    by_staff = models.BooleanField(default=False)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)
    removed = models.BooleanField(default=False)
    removed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_related_name = "facts"
        indexes = search_indexes("fact", "lead")
        constraints = [
            models.UniqueConstraint(fields=["lead", "key"], condition=Q(ended_at=None), name="one_current_fact")
        ]

    @property
    def subject(self) -> str:
        return self.key.replace("_", " ")

    def search_text(self) -> str:
        return f"{self.subject}: {self.value}"

    def search_labels(self) -> str:
        return self.evidence
