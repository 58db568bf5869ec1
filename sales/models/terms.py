"""Where a business delivers, and how it is paid."""

from decimal import Decimal

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from leads.models import BusinessRow
from sales.terms import ZoneSpec


class Zone(BusinessRow):
    name = models.CharField(_("name"), max_length=100)
    places = models.JSONField(_("places"), default=list, blank=True)
    fee = models.DecimalField(_("fee"), max_digits=8, decimal_places=2, default=0, validators=[MinValueValidator(0)])
    free_above = models.DecimalField(
        _("free from"),
        max_digits=12,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
        help_text=_("An order that comes to this much before discounts pays no fee."),
    )

    class Meta:
        verbose_name = _("delivery zone")
        verbose_name_plural = _("delivery zones")
        default_related_name = "zones"
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["business", "name"], name="zone_name_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def spec(self) -> ZoneSpec:
        return ZoneSpec.model_validate(self, from_attributes=True)


class Payments(BusinessRow):
    """A business with no row has these defaults."""

    pix_key = models.CharField(_("Pix key"), max_length=77, blank=True)
    pix_name = models.CharField(_("account holder"), max_length=100, blank=True)
    pix_city = models.CharField(_("city"), max_length=100, blank=True)
    pix_percent_off = models.DecimalField(
        _("% off by Pix"),
        max_digits=4,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(Decimal("0.01"))],
    )
    on_delivery = models.BooleanField(_("leads may pay on delivery"), default=False)
    hold_hours = models.PositiveSmallIntegerField(
        _("hours that an unpaid order holds its stock"),
        default=24,
        validators=[MinValueValidator(1), MaxValueValidator(720)],
    )

    class Meta:
        verbose_name = verbose_name_plural = _("payments")
        constraints = [models.UniqueConstraint(fields=["business"], name="payments_once")]

    @property
    def sends_pix(self) -> bool:
        return bool(self.pix_key)
