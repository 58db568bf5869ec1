"""A stretch of a chat, told briefly."""

from django.db import models
from django.db.models import Q

from leads.models import LeadRow


class Summary(LeadRow):
    """It stands for the messages later than `after`, up to and including `until`. Rows of a kind leave no gaps.

    A batch is the recent past until a milestone covers it, and is then kept so that the milestone can be made again.
    While `text` is empty, the digest of `points` stands in.
    """

    class Kind(models.TextChoices):
        BATCH = "batch"
        MILESTONE = "milestone"

    kind = models.CharField(max_length=10, choices=Kind)
    after = models.DateTimeField()
    since = models.DateTimeField()  # when its first message was written
    until = models.DateTimeField()
    batches = models.PositiveIntegerField(default=1)
    points = models.JSONField(default=list)  # each [weight, text], in the order of the chat
    text = models.TextField(blank=True)  # the model's
    material = models.TextField(blank=True)  # the texts that a milestone's own is still to be made from
    revision = models.PositiveIntegerField(default=0)  # raised to refuse a text that is being written meanwhile
    attempts = models.PositiveSmallIntegerField(default=0)
    retry_at = models.DateTimeField(null=True)

    class Meta:
        default_related_name = "summaries"
        indexes = [
            models.Index(fields=["lead", "kind", "until"], name="summary_order"),
            models.Index(fields=["retry_at"], condition=Q(retry_at__isnull=False), name="summary_to_retry"),
        ]

    def reset(self) -> None:
        """Drop the model's text, and any that it is writing just now. Saves nothing."""
        self.text, self.material, self.attempts, self.retry_at = "", "", 0, None
        self.revision += 1
