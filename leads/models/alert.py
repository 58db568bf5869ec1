"""Lasting problems that staff should know about."""

from django.db import models
from django.utils import timezone

from leads.models.business import BusinessRow


class Alert(BusinessRow):
    """It exists while the problem lasts. `key` names the problem, so that it is told once."""

    key = models.CharField(max_length=100)
    text = models.TextField()
    raised_at = models.DateTimeField(default=timezone.now)
    announced = models.BooleanField(default=False)

    class Meta:
        default_related_name = "alerts"
        constraints = [models.UniqueConstraint(fields=["business", "key"], name="alert_once")]
