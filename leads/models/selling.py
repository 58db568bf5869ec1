"""What a business sells, and how."""

from decimal import Decimal
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leads import labels
from leads.models.business import BusinessRow
from leads.offers import OfferSpec, PriceSpec, VariantSpec
from leads.playbook import PlaybookSpec
from salesagent.storage import discard

_STOCK = _("Units on the shelf, including those in unpaid orders. Leave it empty if you do not count them.")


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
    sku = models.CharField(_("SKU"), max_length=100, blank=True)
    category = models.CharField(_("category"), max_length=200, blank=True)
    attributes = models.JSONField(_("attributes"), default=dict, blank=True)
    # Cost, supplier and the like. They are no part of the spec, which is all that the agent gets.
    private = models.JSONField(_("for staff only"), default=dict, blank=True)
    stock = models.PositiveIntegerField(_("stock"), null=True, blank=True, help_text=_STOCK)
    listed_stock = models.PositiveIntegerField(null=True, editable=False)  # as a file or sheet last stated it
    minutes = models.PositiveSmallIntegerField(
        _("minutes"), null=True, blank=True, help_text=_("How long it takes, for a service that can be booked.")
    )
    deposit = models.DecimalField(_("deposit"), max_digits=12, decimal_places=2, null=True, blank=True)

    class Meta:
        verbose_name = _("offer")
        verbose_name_plural = _("offers")
        ordering = ["position", "id"]
        constraints = [
            models.UniqueConstraint(fields=["business", "name"], name="offer_name_once"),
            models.UniqueConstraint(fields=["business", "sku"], condition=~Q(sku=""), name="offer_sku_once"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def spec(self) -> OfferSpec:
        rows = {
            "prices": [PriceSpec.model_validate(price, from_attributes=True) for price in self.prices.all()],
            "variants": [variant.spec for variant in self.variants.all()],
            "pictures": [picture.name for picture in self.pictures.all()],
        }
        return OfferSpec.model_validate(
            {name: getattr(self, name) for name in OfferSpec.model_fields.keys() - rows.keys()} | rows
        )


class Variant(BusinessRow):
    offer = models.ForeignKey(Offer, models.CASCADE, related_name="variants")
    sku = models.CharField(_("SKU"), max_length=100, blank=True)
    # Pairs of a name and a value, since PostgreSQL would sort the keys of an object and so reorder the label.
    options = models.JSONField(_("options"), default=list, blank=True)
    label = models.CharField(max_length=200, editable=False)  # the spec's
    position = models.PositiveIntegerField(default=0, editable=False)
    private = models.JSONField(_("for staff only"), default=dict, blank=True)
    price = models.DecimalField(
        _("price"), max_digits=12, decimal_places=2, null=True, blank=True, validators=[MinValueValidator(0)]
    )
    stock = models.PositiveIntegerField(_("stock"), null=True, blank=True, help_text=_STOCK)
    listed_stock = models.PositiveIntegerField(null=True, editable=False)  # as a file or sheet last stated it

    class Meta:
        verbose_name = _("variant")
        verbose_name_plural = _("variants")
        ordering = ["position", "id"]
        constraints = [
            models.UniqueConstraint(fields=["offer", "label"], name="variant_label_once"),
            models.UniqueConstraint(fields=["business", "sku"], condition=~Q(sku=""), name="variant_sku_once"),
        ]

    def __str__(self) -> str:
        return self.label

    @property
    def spec(self) -> VariantSpec:
        return VariantSpec(sku=self.sku, attributes=dict(self.options), price=self.price, stock=self.stock)


def picture_path(picture: "Picture", name: str) -> str:
    return f"pictures/{picture.business_id}/{uuid4().hex}"


class Picture(BusinessRow):
    """A JPEG or PNG of an offer, or a PDF such as its floor plan. The agent may send it to any lead."""

    offer = models.ForeignKey(Offer, models.CASCADE, related_name="pictures")
    name = models.CharField(_("name"), max_length=500)  # its file's name, or the address that it came from
    file = models.FileField(_("file"), upload_to=picture_path)
    mime_type = models.CharField(max_length=40, editable=False)
    digest = models.CharField(max_length=64, blank=True, editable=False)
    position = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = _("picture")
        verbose_name_plural = _("pictures")
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return self.name


@receiver(post_delete, sender=Picture)
def _discard_file(instance: Picture, **kwargs: Any) -> None:
    # A signal, because a cascade from the offer or the business calls nothing else.
    discard(instance.file)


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
