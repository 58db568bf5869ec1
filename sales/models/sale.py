"""The ledger, which every figure of sales and revenue adds up."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from leads.models import BusinessRow, Lead
from sales.models.order import Order


class Sale(BusinessRow):
    """It keeps the seller and source of its day, and outlives its lead. Only `ledger.correct` changes one."""

    class Type(models.TextChoices):
        FIRST = "first", _("First purchase")
        REPEAT = "repeat", _("Repeat purchase")
        REFUND = "refund", _("Refund")  # a line of its own, below zero, so that the sale's period stays as it was

    lead = models.ForeignKey(Lead, models.SET_NULL, null=True, blank=True, verbose_name=_("lead"))
    cycle = models.PositiveIntegerField(default=1)
    order = models.ForeignKey(Order, models.SET_NULL, null=True, blank=True, verbose_name=_("sales order"))
    type = models.CharField(_("type"), max_length=6, choices=Type, default=Type.FIRST)
    at = models.DateTimeField(_("date"), default=timezone.now)
    description = models.CharField(_("what was sold"), max_length=200, blank=True)
    amount = models.DecimalField(_("amount"), max_digits=12, decimal_places=2, null=True, blank=True)
    seller = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("seller")
    )
    source = models.CharField(_("source"), max_length=60, blank=True)
    ad = models.JSONField(default=dict, blank=True)  # its `id` and `title`
    campaign = models.ForeignKey(
        "conversations.Campaign", models.SET_NULL, null=True, blank=True, verbose_name=_("campaign")
    )
    voided = models.BooleanField(_("recorded by mistake"), default=False)
    corrections = models.JSONField(default=list, blank=True)  # each has `at`, `by`, and the values it replaced, `was`

    class Meta:
        verbose_name = _("sale")
        verbose_name_plural = _("sales")
        default_related_name = "sales"
        ordering = ["-at", "-id"]
        indexes = [models.Index(fields=["business", "at"], name="sale_period")]
        constraints = [models.UniqueConstraint(fields=["order", "type"], name="order_sold_once")]

    def __str__(self) -> str:
        return gettext("Sale %(number)s") % {"number": self.pk}
