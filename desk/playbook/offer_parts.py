"""The rows of an offer's form: its permitted prices, its variants and its pictures."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from desk import inputs
from desk.playbook.parts import SpecForm
from leads import labels, pictures
from leads.models import Offer, Variant
from leads.offers import MOST_STOCK, PriceSpec, VariantSpec
from leads.vocabulary import PriceCondition
from salesagent.uploads import MAX_BYTES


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


def stock_meant(typed: dict[str, Any], row: Offer | Variant | None) -> int | None:
    """A figure that was left as shown must not put back what was sold while the page was open."""
    return row.stock if row and typed.get("stock") == typed.get("stock_shown") else typed.get("stock")


class VariantForm(SpecForm):
    schema = VariantSpec

    id = forms.IntegerField(required=False, widget=forms.HiddenInput)
    attributes = inputs.Pairs(label=_("Options"), placeholder=_("Size: M"))
    sku = forms.CharField(label=_("SKU"), required=False, max_length=100)
    price = inputs.Money(label=_("Price"))
    stock = forms.IntegerField(label=_("Stock"), required=False, min_value=0, max_value=MOST_STOCK)
    stock_shown = forms.IntegerField(required=False, widget=forms.HiddenInput)
    private = inputs.Pairs(label=_("For staff only"))

    @staticmethod
    def values_of(row: Variant) -> dict[str, Any]:
        return dict(row.spec) | {"id": row.pk, "stock_shown": row.stock, "private": row.private}


class PictureForm(forms.Form):
    """One that the offer has."""

    name = forms.CharField(widget=forms.HiddenInput, strip=False)

    def __init__(self, *args: Any, by_name: dict[str, Any], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.picture = by_name.get(self["name"].value())


class _SeveralFiles(forms.FileInput):
    allow_multiple_selected = True


class NewPictures(forms.FileField):
    """Gives each file ready to store, by name."""

    widget = _SeveralFiles({"accept": "image/jpeg,image/png,image/webp,image/gif,application/pdf"})

    def clean(self, data: Any, initial: Any = None) -> dict[str, pictures.Prepared]:
        return {file.name: pictures.prepare(file.name, file.read(MAX_BYTES + 1)) for file in data or []}
