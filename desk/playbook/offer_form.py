"""An offer as one form: its terms, its permitted prices, and whom it suits."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextareaWidget, UnfoldAdminTextInputWidget

from desk import inputs
from desk.playbook.forms import field_labels
from desk.playbook.parts import ConditionForm, SpecForm, rows_of
from desk.rows.forms import RowForm
from leads import catalogue, labels
from leads.models import Offer
from leads.offers import OfferSpec, PriceSpec
from leads.pricing import PermittedPrice, permitted_prices
from leads.vocabulary import PriceCondition


class PriceForm(SpecForm):
    schema = PriceSpec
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


class OfferForm(SpecForm, RowForm):
    schema = OfferSpec

    price = inputs.Money(label=_("List price"), required=True, widget=UnfoldAdminTextInputWidget)
    description = inputs.Text(
        rows=2,
        label=_("Description"),
        help_text=_("The pitch, in a sentence or two."),
        widget=UnfoldAdminTextareaWidget,
    )
    link = inputs.Link(label=_("Link to buy"), max_length=500, widget=UnfoldAdminTextInputWidget)
    aliases = inputs.Lines(
        rows=2, label=_("Other names"), help_text=_("What leads call it, one a line."), widget=UnfoldAdminTextareaWidget
    )

    class Meta:
        model = Offer
        fields = ["name", "price", "unit", "description", "aliases", "position", "active"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stored = self.instance.spec if self.instance.pk else None
        prices, suits = (self.stored.prices, self.stored.suits) if self.stored else ([], [])
        self.initial.update(link=self.instance.link, prices=prices, suits=suits)
        # A condition may name a field that only the draft has, or that the playbook has lost since.
        draft = catalogue.draft_playbook(self.business)
        fields = [*catalogue.playbook_of(self.business).fields, *(draft.spec.fields if draft else [])]
        known = {condition.field: condition.field for condition in suits} | field_labels(fields)
        data: Any = self.data or None
        self.prices = rows_of(PriceForm, "prices", data, map(dict, prices))
        self.suits = rows_of(ConditionForm, "suits", data, map(dict, suits), labels=known)

    def clean_name(self) -> str:
        name = self.cleaned_data["name"]
        if Offer.objects.filter(business=self.business, name__iexact=name).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Another offer has this name."))
        return name

    def clean(self) -> None:
        if self.prices.is_valid() and self.suits.is_valid():
            self.cleaned_data |= {"prices": self.prices.specs, "suits": self.suits.specs}
        else:
            self.add_error(None, _("Not saved. Correct what is marked in red."))
        super().clean()

    def computed_prices(self) -> list[PermittedPrice]:
        """Of the stored offer, or of as much as has been typed rightly."""
        if not self.is_bound:
            return permitted_prices(self.stored, concession=True) if self.stored else []
        if self.has_error("price"):
            return []
        typed = self.cleaned_data
        ways = [form.spec for form in self.prices.filled if form.is_valid()]
        spec = OfferSpec(name="-", price=typed["price"], unit=typed.get("unit", ""), prices=ways)
        return permitted_prices(spec, concession=True)
