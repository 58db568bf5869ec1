"""An order's Pix charge at Mercado Pago."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from leads.models import BusinessRow
from sales.models.order import Order


class Charge(BusinessRow):
    """`new` goes to `open` once the provider has made it, or to `failed`. `open` goes to `paid` or `closed`, and
    `closed` to `paid` if the money comes all the same. One that is not wanted any more goes from `new` to `closed`.

    It names no person and outlives an erased order, so that it can still be cancelled.
    """

    class Status(models.TextChoices):
        NEW = "new"
        OPEN = "open"
        PAID = "paid"
        CLOSED = "closed"
        FAILED = "failed"

    order = models.OneToOneField(Order, models.SET_NULL, null=True, blank=True, related_name="charge")
    status = models.CharField(max_length=6, choices=Status, default=Status.NEW)
    provider_id = models.CharField(max_length=100, blank=True)

    # What is asked of the provider. A second try must ask exactly the same.
    key = models.UUIDField(default=uuid4)
    reference = models.CharField(max_length=64)
    amount = models.DecimalField(max_digits=12, decimal_places=2)
    payer_email = models.EmailField(blank=True)
    valid_hours = models.PositiveSmallIntegerField()

    sends_code = models.BooleanField(default=False)  # the lead is waiting for it
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")

    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, blank=True, default=timezone.now)  # of the next call to the provider
    claimed_at = models.DateTimeField(null=True, blank=True)
    attempts = models.PositiveIntegerField(default=0)

    class Meta:
        default_related_name = "charges"
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="charge_due"),
            models.Index(fields=["business", "provider_id"], name="charge_notified"),
        ]
