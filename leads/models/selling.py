"""What a business sells, and how."""

from collections.abc import Iterable
from decimal import Decimal

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leads import labels
from leads.models.business import BusinessRow
from leads.offers import OfferSpec, PriceSpec
from leads.playbook import PlaybookSpec


class Playbook(BusinessRow):
    """One version. The draft has no number; of the published ones, which never change, the highest is in force."""

    number = models.PositiveIntegerField(_("version"), null=True)
    content = models.JSONField(default=dict)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("playbook")
        constraints = [
            models.UniqueConstraint(fields=["business", "number"], nulls_distinct=False, name="playbook_version_once")
        ]

    @property
    def spec(self) -> PlaybookSpec:
        return PlaybookSpec.model_validate(self.content)


class Offer(BusinessRow):
    name = models.CharField(_("name"), max_length=200)
    price = models.DecimalField(_("price"), max_digits=12, decimal_places=2, validators=[MinValueValidator(0)])
    unit = models.CharField(
        _("unit"), max_length=60, blank=True, help_text=_("What follows the price, such as “a month”.")
    )
    description = models.TextField(_("description"), blank=True, help_text=_("The pitch, in a sentence or two."))
    aliases = models.JSONField(_("other names"), default=list, blank=True)
    link = models.URLField(_("link to buy"), max_length=500, blank=True)
    suits = models.JSONField(_("whom it suits"), default=list, blank=True)
    position = models.PositiveIntegerField(
        _("order"), default=0, help_text=_("Of the offers that suit a lead equally, the first is chosen.")
    )
    active = models.BooleanField(_("on sale"), default=True)

    class Meta:
        verbose_name = _("offer")
        verbose_name_plural = _("offers")
        ordering = ["position", "id"]
        constraints = [models.UniqueConstraint(fields=["business", "name"], name="offer_name_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def spec(self) -> OfferSpec:
        return self.spec_with(self.prices.all())

    def spec_with(self, prices: Iterable["Price"]) -> OfferSpec:
        own = {name: getattr(self, name) for name in OfferSpec.model_fields if name != "prices"}
        return OfferSpec(**own, prices=[PriceSpec.model_validate(p, from_attributes=True) for p in prices])


class Price(BusinessRow):
    offer = models.ForeignKey(Offer, models.CASCADE, related_name="prices")
    condition = models.CharField(_("condition"), max_length=12, choices=labels.PRICE_CONDITIONS)
    amount = models.DecimalField(
        _("total"), max_digits=12, decimal_places=2, null=True, blank=True, validators=[MinValueValidator(0)]
    )
    percent_off = models.DecimalField(
        _("or % off"),
        max_digits=4,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(Decimal("0.01"))],
    )
    instalments = models.PositiveSmallIntegerField(
        _("instalments"), default=1, validators=[MinValueValidator(1), MaxValueValidator(480)]
    )
    note = models.CharField(_("wording"), max_length=200, blank=True, help_text=_("Such as “by Pix”."))

    class Meta:
        verbose_name = _("permitted price")
        verbose_name_plural = _("permitted prices")
        ordering = ["id"]

    def __str__(self) -> str:
        return self.get_condition_display()
