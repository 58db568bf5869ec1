"""What a lead ordered, at the prices agreed."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from leads.models import LeadRow, Offer, Variant
from sales.pricing import Line, PlacedOrder, PricedOrder, Status

STATUSES = {
    Status.DRAFT.value: _("Not confirmed yet"),
    Status.AWAITING_PAYMENT.value: _("Awaiting payment"),
    Status.PAID.value: _("Paid"),
    Status.CANCELLED.value: pgettext_lazy("an order or an appointment", "Cancelled"),
    Status.REFUNDED.value: _("Refunded"),
}
WAYS_TO_PAY = {"pix": _("Pix"), "on_delivery": _("On delivery"), "other": _("To be arranged")}


class Order(LeadRow):
    """A `draft` mirrors the lead's basket, and holds nothing. A placed order's lines and total never change.

    `awaiting_payment` holds stock, and goes to `paid` or `cancelled`; `paid` may go to `refunded`. Staff may also mark
    a `cancelled` one `paid`, when the money came after all. A test order touches no stock, and makes no charge or sale.
    """

    class Reason(models.TextChoices):
        BY_LEAD = "by_lead", _("The lead cancelled it")
        BY_STAFF = "by_staff", _("Staff cancelled it")
        REPLACED = "replaced", _("Another order replaced it")
        EXPIRED = "expired", _("It was not paid in time")

    status = models.CharField(_("status"), max_length=16, choices=STATUSES, default=Status.DRAFT.value)
    is_test = models.BooleanField(_("test order"), default=False)
    is_deposit = models.BooleanField(default=False)  # for an appointment, whose time it holds
    place = models.CharField(_("delivery"), max_length=200, blank=True)
    # Both are null while the fee is unknown.
    fee = models.DecimalField(_("delivery fee"), max_digits=12, decimal_places=2, null=True, blank=True)
    total = models.DecimalField(_("total"), max_digits=12, decimal_places=2, null=True, blank=True)
    pay = models.CharField(_("payment"), max_length=12, choices=WAYS_TO_PAY, blank=True)
    pix_code = models.TextField(_("Pix code"), blank=True)
    replaces = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    cancel_reason = models.CharField(_("reason"), max_length=10, choices=Reason, blank=True)

    placed_at = models.DateTimeField(_("placed at"), default=timezone.now)  # of a draft, when it last changed
    expires_at = models.DateTimeField(_("expires at"), null=True, blank=True)
    claimed_at = models.DateTimeField(_("said to be paid at"), null=True, blank=True)
    paid_at = models.DateTimeField(_("paid at"), null=True, blank=True)

    class Meta:
        verbose_name = _("sales order")
        verbose_name_plural = _("sales orders")
        default_related_name = "orders"
        ordering = ["-id"]
        indexes = [
            models.Index(fields=["business", "status", "-id"], name="order_list"),
            models.Index(fields=["expires_at"], condition=Q(status="awaiting_payment"), name="order_expiry"),
        ]

    def __str__(self) -> str:
        return gettext("Order %(number)s") % {"number": self.pk}

    @property
    def priced(self) -> PricedOrder:
        lines = tuple(line.plain for line in self.lines.all())
        return PricedOrder(lines, place=self.place, fee=self.fee, pay=self.pay, replaces=self.replaces_id)  # type: ignore[arg-type]

    @property
    def plain(self) -> PlacedOrder:
        marks = (bool(self.claimed_at), bool(self.pix_code), self.cancel_reason == self.Reason.EXPIRED)
        is_fixed = bool(self.author_id) or self.is_deposit
        return PlacedOrder(self.pk, Status(self.status), self.priced, self.placed_at, *marks, is_fixed)


class OrderLine(LeadRow):
    """It keeps the names and prices of its day, whatever becomes of the offer."""

    order = models.ForeignKey(Order, models.CASCADE, related_name="lines")
    offer = models.ForeignKey(Offer, models.SET_NULL, null=True, blank=True)
    variant = models.ForeignKey(Variant, models.SET_NULL, null=True, blank=True)
    offer_name = models.CharField(max_length=200)
    variant_label = models.CharField(max_length=200, blank=True)
    sku = models.CharField(max_length=100, blank=True)
    quantity = models.PositiveIntegerField()
    list_price = models.DecimalField(max_digits=12, decimal_places=2)
    unit_price = models.DecimalField(max_digits=12, decimal_places=2)

    class Meta:
        default_related_name = "order_lines"
        ordering = ["id"]

    @property
    def plain(self) -> Line:
        return Line(self.offer_name, self.variant_label, self.sku, self.quantity, self.list_price, self.unit_price)
