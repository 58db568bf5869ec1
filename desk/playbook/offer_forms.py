"""An offer as one form: its terms, its permitted prices, and whom it suits."""

from typing import Any

from django import forms
from django.db import transaction
from django.db.models import Max
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from desk import inputs
from desk.playbook.forms import field_labels
from desk.playbook.parts import ConditionForm, SpecForm, rows_of
from leads import catalogue, labels
from leads.models import Business, Offer
from leads.offers import OfferSpec, PriceSpec
from leads.pricing import PermittedPrice, permitted_prices
from leads.vocabulary import PriceCondition


class TermsForm(SpecForm):
    shape = OfferSpec
    wide = ("name", "description", "link", "aliases", "active")
    field_order = ["name", "price", "unit", "position"]

    name = forms.CharField(label=_("Name"), max_length=200)
    price = inputs.Money(label=_("List price"), required=True)
    unit = forms.CharField(
        label=_("Unit (optional)"),
        required=False,
        max_length=60,
        help_text=_("What follows the price, such as “a month”."),
    )
    description = inputs.Text(label=_("Description"), help_text=_("The pitch, in a sentence or two."))
    link = inputs.Link(label=_("Link to buy"), max_length=500)
    aliases = inputs.Lines(label=_("Other names"), help_text=_("What leads call it, one a line."))
    position = forms.IntegerField(
        label=_("Order"),
        min_value=0,
        max_value=1_000_000,
        help_text=_("Of the offers that suit a lead equally, the first is chosen."),
    )
    active = forms.BooleanField(label=_("On sale"), required=False)


class PriceForm(SpecForm):
    shape = PriceSpec
    wide = ("condition",)

    condition = forms.ChoiceField(label=_("Condition"), choices={"": "—", **labels.PRICE_CONDITIONS})
    amount = inputs.Money(label=_("Total"), help_text=_("Empty means the list price."))
    percent_off = inputs.Percent(label=_("Or percent off"))
    instalments = forms.IntegerField(label=_("Instalments"), min_value=1, max_value=480, initial=1)
    note = forms.CharField(label=_("Wording"), required=False, max_length=200, help_text=_("Such as “by Pix”."))

    def clean(self) -> None:
        values = self.cleaned_data
        if values.get("amount") is not None and values.get("percent_off") is not None:
            self.add_error("percent_off", _("Give a total or a percentage, not both."))
        if values.get("condition") == PriceCondition.INSTALMENTS and values.get("instalments") == 1:
            self.add_error("instalments", _("Say in how many instalments."))
        super().clean()


class OfferForm:
    def __init__(self, business: Business, offer: Offer | None, data: QueryDict | None = None) -> None:
        self.business, self.offer = business, offer
        self._others = Offer.objects.filter(business=business).exclude(pk=offer.pk if offer else 0)
        stored: dict[str, Any]
        if offer:
            stored = offer.spec.model_dump() | {"position": offer.position, "active": offer.active}
        else:
            last = self._others.aggregate(last=Max("position", default=0))["last"]
            stored = {"position": last + 1, "active": True, "prices": [], "suits": []}
        # A condition may name a field that only the draft has, or that the playbook has lost since.
        draft = catalogue.draft_playbook(business)
        fields = [*catalogue.playbook_of(business).fields, *(draft.spec.fields if draft else [])]
        known = {condition["field"]: condition["field"] for condition in stored["suits"]} | field_labels(fields)
        self.terms = TermsForm(data, initial=stored)
        self.prices = rows_of(PriceForm, "prices", data, stored["prices"])
        self.suits = rows_of(ConditionForm, "suits", data, stored["suits"], labels=known)

    def computed_prices(self) -> list[PermittedPrice]:
        """Of the stored offer, or of as much as has been typed rightly."""
        if not self.terms.is_bound:
            return permitted_prices(self.offer.spec, concession=True) if self.offer else []
        if self.terms.has_error("price"):
            return []
        typed = self.terms.cleaned_data
        ways = [form.spec for form in self.prices.filled if form.is_valid()]
        spec = OfferSpec(name="-", price=typed["price"], unit=typed.get("unit", ""), prices=ways)
        return permitted_prices(spec, concession=True)

    def is_valid(self) -> bool:
        if self.terms.is_valid() and self._others.filter(name__iexact=self.terms.spec.name).exists():
            self.terms.add_error("name", _("Another offer has this name."))
        return all(part.is_valid() for part in (self.terms, self.prices, self.suits))

    @transaction.atomic
    def save(self) -> None:
        spec = self.terms.spec.model_copy(update={"prices": self.prices.specs, "suits": self.suits.specs})
        if self.offer:  # an offer is saved by its name, and a renamed one must keep its leads
            Offer.objects.filter(pk=self.offer.pk).update(name=spec.name)
        saved = catalogue.save_offer(self.business, spec, self.terms.cleaned_data["position"])
        Offer.objects.filter(pk=saved.pk).update(active=self.terms.cleaned_data["active"])
