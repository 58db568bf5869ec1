"""What a lead may hold the business to."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from leads.models import LeadRow


class Commitment(LeadRow):
    """`message` is the one that made it: ours for a price or a promise, the lead's for an appointment."""

    class Kind(models.TextChoices):
        PRICE = "price", _("Price quoted")
        PROMISE = "promise", _("Promise")
        APPOINTMENT = "appointment", _("Appointment")

    kind = models.CharField(max_length=12, choices=Kind)
    text = models.TextField()
    offer = models.CharField(max_length=200, blank=True)  # its name then; the offer may since have changed or gone
    amount = models.DecimalField(max_digits=16, decimal_places=2, null=True)
    due_at = models.DateTimeField(null=True)
    message = models.ForeignKey("conversations.Message", models.CASCADE, related_name="+")
    at = models.DateTimeField()

    class Meta:
        default_related_name = "commitments"
        indexes = [models.Index(fields=["lead", "at", "id"], name="commitment_order")]
