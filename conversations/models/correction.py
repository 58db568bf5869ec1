"""What staff say that a lead's message really conveyed."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from conversations.models.message import Message
from leads import labels
from leads.models import LeadRow


class Correction(LeadRow):
    """It holds no copy of the message's words, so none outlives an edit or a deletion."""

    message = models.OneToOneField(Message, models.CASCADE, related_name="correction")
    signal = models.CharField(max_length=24, choices=labels.SIGNALS)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_related_name = "corrections"
        indexes = [models.Index(fields=["business", "-at"], name="correction_latest")]
