"""A message as recall knows it."""

from babel.dates import format_date
from django.db import models

from leads.models import LeadRow
from salesagent.searchable import Searchable, search_indexes


class Entry(LeadRow, Searchable):
    """`text` is masked. Only evaluation's entries have no message."""

    search_scope = "lead"
    embeds_opening = False

    message = models.OneToOneField("conversations.Message", models.CASCADE, null=True, related_name="+")
    speaker = models.CharField(max_length=6)  # lead, agent or seller
    name = models.CharField(max_length=200, blank=True)  # the speaker's, for "what did Carla tell me?"
    at = models.DateTimeField()
    text = models.TextField()
    importance = models.PositiveSmallIntegerField(default=1)  # 1 to 3

    class Meta:
        default_related_name = "entries"
        indexes = [*search_indexes("entry", "lead"), models.Index(fields=["lead", "at", "id"], name="entry_order")]

    def search_text(self) -> str:
        return self.text

    def search_labels(self) -> str:
        day = format_date(self.business.local_time(self.at), "d MMMM y", self.business.language.replace("-", "_"))
        return f"{self.name} {day}"
