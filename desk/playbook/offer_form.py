"""An offer as one form: its terms, variants, pictures and permitted prices, and whom it suits."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextareaWidget, UnfoldAdminTextInputWidget

from desk import inputs
from desk.playbook.forms import field_labels
from desk.playbook.offer_parts import NewPictures, PictureForm, PriceForm, VariantForm, stock_meant
from desk.playbook.parts import ConditionForm, SpecForm, rows_of
from desk.rows.forms import RowForm
from leads import catalogue, pictures, revisions
from leads.models import Offer, Variant
from leads.offers import MOST_STOCK, OfferSpec
from leads.pricing import PermittedPrice, permitted_prices


class OfferForm(SpecForm, RowForm):
    """Once valid, `revision` is what to store."""

    schema = OfferSpec
    parts = {"prices": _("Other permitted prices"), "suits": _("Whom it suits")}
    parts |= {"pictures": _("Pictures"), "variant_terms": _("Variants")}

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
    attributes = inputs.Pairs(
        rows=2,
        label=_("Attributes"),
        help_text=_("One a line, such as “Fabric: linen”. Leads can ask and search by them."),
        widget=UnfoldAdminTextareaWidget,
    )
    private = inputs.Pairs(
        rows=2,
        label=_("For staff only"),
        help_text=_("One a line, such as “Cost: 12”. The agent never sees them."),
        widget=UnfoldAdminTextareaWidget,
    )
    stock_shown = forms.IntegerField(required=False, widget=forms.HiddenInput)
    new_pictures = NewPictures(
        label=_("Add pictures"), required=False, help_text=_("JPEG, PNG, WebP, GIF or PDF, up to 25 MB each.")
    )

    deposit = inputs.Money(
        label=_("Deposit"), help_text=_("Paid to keep a booking. Empty for none."), widget=UnfoldAdminTextInputWidget
    )

    class Meta:
        model = Offer
        fields = ["name", "sku", "category", "price", "unit", "stock", "minutes", "deposit", "position", "active"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offer = self.instance
        self.stored = offer.spec if offer.pk else None
        self.stored_variants = list(offer.variants.all()) if offer.pk else []
        stored_pictures = {picture.name: picture for picture in offer.pictures.all()} if offer.pk else {}
        prices, suits = (self.stored.prices, self.stored.suits) if self.stored else ([], [])
        variants = [VariantForm.values_of(row) for row in self.stored_variants]
        self.initial.update(link=offer.link, prices=prices, suits=suits, stock_shown=offer.stock)
        self.initial.update(pictures=list(stored_pictures), variant_terms=_terms(variants))
        # A condition may name a field that only the draft has, or that the playbook has lost since.
        draft = catalogue.draft_playbook(self.business)
        fields = [*catalogue.playbook_of(self.business).fields, *(draft.spec.fields if draft else [])]
        known = {condition.field: condition.field for condition in suits} | field_labels(fields)
        data: Any = self.data or None
        self.prices = rows_of(PriceForm, "prices", data, map(dict, prices))
        self.suits = rows_of(ConditionForm, "suits", data, map(dict, suits), labels=known)
        self.variants = rows_of(VariantForm, "variants", data, variants, most=revisions.MOST_VARIANTS)
        names = ({"name": name} for name in stored_pictures)
        self.pictures = rows_of(PictureForm, "pictures", data, names, by_name=stored_pictures)

    def replaced(self) -> dict[str, Any]:
        """A sale is no colleague's change."""
        return {name: value for name, value in super().replaced().items() if not name.startswith("stock")}

    def clean_name(self) -> str:
        name = self.cleaned_data["name"]
        if Offer.objects.filter(business=self.business, name__iexact=name).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Another offer has this name."))
        return name

    def clean_stock(self) -> int | None:
        if (self.cleaned_data["stock"] or 0) > MOST_STOCK:
            raise forms.ValidationError(_("That is too many."))
        return self.cleaned_data["stock"]

    def clean(self) -> None:
        if not all(rows.is_valid() for rows in (self.prices, self.suits, self.variants, self.pictures)):
            self.add_error(None, _("Not saved. Correct what is marked in red."))
            return
        typed, rows = self.cleaned_data, self._variant_rows()
        filled = list(zip(self.variants.filled, rows, strict=True))
        kept = [form.picture.name for form in self.pictures.filled if form.picture]
        typed |= {
            "prices": self.prices.specs,
            "suits": self.suits.specs,
            "stock": None if filled else stock_meant(typed, self.instance if self.stored else None),
            "variants": [f.spec.model_copy(update={"stock": stock_meant(f.cleaned_data, row)}) for f, row in filled],
            "variant_terms": _terms([form.cleaned_data for form in self.variants.filled]),
            "pictures": list(dict.fromkeys([*kept, *typed.get("new_pictures", ())])),
        }
        for form in self.prices.filled:
            if "price" in typed and form.spec.is_above(typed["price"]):
                form.add_error("amount", _("This is above the list price."))
                self.add_error(None, _("Not saved. Correct what is marked in red."))
        pictures.check_count(typed.get("name", ""), len(typed["pictures"]))
        super().clean()
        if not self.errors:
            self.revision = revisions.revise(self.instance, self.spec, rows)
            for row, form in zip(self.revision.variants, self.variants.filled, strict=True):
                row.private = form.cleaned_data["private"]
            for _revision, reason in revisions.clashes(self.business, [self.revision]):
                self.add_error(None, reason)

    def _variant_rows(self) -> list[Variant | None]:
        """By id. A row that was added on a page sent twice is stored by now, and is found by its SKU or options."""
        unclaimed: dict[int | None, Variant] = {row.pk: row for row in self.stored_variants}
        rows = [unclaimed.pop(form.cleaned_data["id"], None) for form in self.variants.filled]
        alike = revisions.variant_rows(self.instance, self.variants.specs)
        return [row or unclaimed.pop(twin.pk if twin else None, None) for row, twin in zip(rows, alike, strict=True)]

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


def _terms(variants: list[dict[str, Any]]) -> list[list[Any]]:
    return [[values[name] for name in ("attributes", "sku", "price", "private")] for values in variants]
