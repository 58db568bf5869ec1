"""Where a business delivers, and how it is paid."""

from decimal import Decimal

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from leads.models import BusinessRow
from sales.pix import in_ascii
from sales.terms import ZoneSpec, words_of
from salesagent.db import SecretField

# A token goes into a header, which takes nothing else.
_ONE_WORD = RegexValidator(r"\A[!-~]{1,500}\Z", _("Paste it whole, with no spaces or accents."))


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

    def clean(self) -> None:
        """A place in two zones would have two fees."""
        others = Zone.objects.filter(business=self.business_id).exclude(pk=self.pk or 0)
        taken = {words_of(place): zone for zone in others for place in (zone.name, *zone.places)}
        for field, places in (("name", [self.name]), ("places", self.places or [])):
            if place := next((place for place in places if words_of(place) in taken), None):
                message = _("“%(place)s” is already in the zone “%(zone)s”. A place has one fee.")
                raise ValidationError({field: message % {"place": place, "zone": taken[words_of(place)]}})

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

    token = SecretField(_("access token"), blank=True, validators=[_ONE_WORD])  # this and the next two: Mercado Pago
    webhook_secret = SecretField(_("secret signature"), blank=True, validators=[_ONE_WORD])
    payer_email = models.EmailField(_("payer's e-mail"), blank=True)

    class Meta:
        verbose_name = verbose_name_plural = _("payments")
        constraints = [models.UniqueConstraint(fields=["business"], name="payments_once")]

    def clean(self) -> None:
        if self.pix_key and (
            empty := [name for name in ("pix_name", "pix_city") if not in_ascii(getattr(self, name), 9)]
        ):
            raise ValidationError(dict.fromkeys(empty, _("A Pix code needs this, in Latin letters.")))
        if self.sends_pix and self.business.currency != "BRL":
            message = _("Pix pays only in reais (BRL), and this business sells in %(currency)s.")
            raise ValidationError(message % {"currency": self.business.currency})

    @property
    def sends_pix(self) -> bool:
        return bool(self.pix_key or self.token)
