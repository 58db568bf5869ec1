"""The form that makes or changes an order. All of it travels with each post, and nothing is stored until the last."""

from functools import cached_property
from typing import Any, Self

from django import forms
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from conversations.crm import orders
from desk.inputs import Money
from desk.orders.items import named
from leads.basket import Basket, Wanted
from leads.models import Lead
from leads.progress import Progress
from sales import quotes
from sales.models import Order
from sales.models.order import WAYS_TO_PAY
from sales.orders import payments_of
from sales.pricing import MOST_LINES, MOST_UNITS, PricedOrder, Status
from sales.quotes import Agreed

Values = dict[str, Any]


class LineForm(forms.Form):
    """Every line posts the same names, in the order of the page."""

    offer = forms.CharField(max_length=200, strip=False, widget=forms.HiddenInput)
    variant = forms.CharField(max_length=200, strip=False, required=False, widget=forms.HiddenInput)
    quantity = forms.IntegerField(label=_("Quantity"), min_value=1, max_value=MOST_UNITS)
    price = Money(label=_("Agreed price, each"))

    @property
    def name(self) -> str:
        return f"{self.data['offer']} ({self.data['variant']})" if self.data["variant"] else self.data["offer"]

    @property
    def wanted(self) -> Wanted:
        offer, variant, quantity = (self.cleaned_data[name] for name in ("offer", "variant", "quantity"))
        return Wanted(offer=offer, options=(variant,) if variant else (), quantity=quantity)


class OrderForm(forms.Form):
    place = forms.CharField(
        label=_("Deliver to"),
        required=False,
        max_length=200,
        widget=forms.TextInput({"list": "places"}),
        help_text=_("Leave it empty if nothing is delivered."),
    )
    fee = Money(label=_("Delivery fee"), help_text=_("Leave it empty for the zone's fee."))
    pay = forms.ChoiceField(label=_("Way to pay"), choices=WAYS_TO_PAY)
    tell = forms.BooleanField(label=_("Send the order to the lead, with its Pix code if it has one"), required=False)
    replaces = forms.IntegerField(required=False, min_value=1, max_value=2**63 - 1, widget=forms.HiddenInput)
    # What the page showed: how many orders the lead had placed, and the digest of this one.
    orders_seen = forms.IntegerField(widget=forms.HiddenInput)
    digest = forms.CharField(required=False)

    def __init__(self, lead: Lead, data: Values, lines: list[Values]) -> None:
        super().__init__(data)
        self.lead, self.lines = lead, [LineForm(line, auto_id=False) for line in lines]
        self.left_out: list[str] = []

    @classmethod
    def posted(cls, lead: Lead, data: QueryDict) -> Self:
        """With the line that the pressed button adds or removes."""
        names = list(LineForm.base_fields)
        rows = zip(*(data.getlist(name)[: MOST_LINES + 1] for name in names), strict=False)
        lines = [dict(zip(names, row, strict=True)) for n, row in enumerate(rows) if str(n) != data.get("remove")]
        if item := named(lead.business, data.get("add", "")):
            same = next((line for line in lines if (line["offer"], line["variant"]) == item), None)
            if same is None:
                lines.append({"offer": item[0], "variant": item[1], "quantity": "1", "price": ""})
            elif same["quantity"].isdecimal():
                same["quantity"] = str(int(same["quantity"][:9]) + 1)
        return cls(lead, data.dict(), lines)

    @classmethod
    def starting_from(cls, lead: Lead, order: Order | None) -> Self:
        """Of a draft, at today's prices. An unpaid order keeps its own, as agreed ones where today's differ."""
        pay = (order and order.pay) or ("pix" if payments_of(lead.business).sends_pix else "other")
        data: Values = {"pay": pay, "tell": True, "orders_seen": orders.placed_by(lead).count()}
        if order is None:
            return cls(lead, data, [])
        is_draft, rows = order.status == Status.DRAFT, list(order.lines.select_related("offer", "variant"))
        old = lead.orders.filter(pk=(order.replaces_id or 0) if is_draft else order.pk, status=Status.AWAITING_PAYMENT)
        data |= {"place": order.place, "replaces": old.values_list("pk", flat=True).first()}
        lines: list[Values] = [
            {
                "offer": row.offer.name if row.offer else row.offer_name,
                "variant": row.variant.label if row.variant else row.variant_label,
                "quantity": row.quantity,
            }
            for row in rows
        ]
        form = cls(lead, data, lines)
        if is_draft:
            basket = Progress.model_validate(lead.progress).basket or Basket()
            unsettled = (problem.wanted for problem in quotes.quote(lead, basket, Agreed()).problems)
            form.left_out = [f"{each.quantity} × {' '.join([each.offer, *each.options])}" for each in unsettled]
            return form
        today = form.priced or PricedOrder(())
        prices = {(line.offer, line.variant): line.unit_price for line in today.lines}
        for line, row in zip(lines, rows, strict=True):
            line["price"] = None if prices.get((line["offer"], line["variant"])) == row.unit_price else row.unit_price
        return cls(lead, data | {"fee": None if today.fee == order.fee else order.fee}, lines)

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(line.is_valid() for line in self.lines)])

    @cached_property
    def priced(self) -> PricedOrder | None:
        """As it stands, unless a field cannot be read."""
        readable = self.errors.keys() <= {"__all__"} and all(line.is_valid() for line in self.lines)
        return quotes.quote(self.lead, *self._terms()) if readable else None

    @property
    def problems(self) -> list[str]:
        """All that stands in the way of placing it."""
        found = [f"{line.name}: {line[name].label}: {e[0]}" for line in self.lines for name, e in line.errors.items()]
        if any(field.errors for field in self.hidden_fields()):
            found.append(str(_("This form is damaged. Open it again.")))
        elif not found:
            found += [f"{field.label}: {field.errors[0]}" for field in self.visible_fields() if field.errors]
        try:
            if self.priced and self.lines:
                quotes.refuse_problems(self.priced)
        except ValidationError as refusal:
            found += refusal.messages
        return list(dict.fromkeys([*map(str, self.non_field_errors()), *found]))

    @property
    def replaces_number(self) -> int | None:
        return None if self["replaces"].errors else self.cleaned_data["replaces"]

    def save(self, by: User) -> Order:
        """Of a valid form. Raises ValidationError."""
        given = self.cleaned_data
        seen = orders.Seen(given["orders_seen"], given["digest"])
        return orders.place_as_seen(self.lead, *self._terms(), seen, by=by, tell=given["tell"])

    def _terms(self) -> tuple[Basket, Agreed]:
        given, lines = self.cleaned_data, [line.cleaned_data for line in self.lines]
        wanted = tuple(line.wanted for line in self.lines)
        prices = {(line["offer"], line["variant"]): line["price"] for line in lines if line["price"] is not None}
        basket = Basket(lines=wanted, place=given["place"], pay=given["pay"], replaces=given["replaces"])
        return basket, Agreed(prices, given["fee"])
