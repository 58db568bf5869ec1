"""The API's routes for orders."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.crm import orders
from desk.api.views import Routes
from leads.basket import Basket, Wanted
from leads.models import Business, Offer, Variant
from sales.models import Order, OrderLine
from sales.models.order import STATUSES, WAYS_TO_PAY
from sales.pricing import MOST_LINES, MOST_UNITS, Status

ORDER_STATUSES = [*STATUSES.items()]
LARGEST_ID = 2**63 - 1


class OrderLineSerializer(s.ModelSerializer):
    offer = s.CharField(source="offer_name")
    variant = s.CharField(source="variant_label", allow_blank=True)

    class Meta:
        model = OrderLine
        fields = ("sku", "offer", "variant", "quantity", "list_price", "unit_price")


class OrderSerializer(s.ModelSerializer):
    business = s.CharField(source="business.slug")
    lines = OrderLineSerializer(many=True)

    class Meta:
        model = Order
        fields = (
            *("id", "business", "lead", "status", "lines", "place", "fee", "total", "pay", "pix_code", "is_test"),
            *("replaces", "cancel_reason", "placed_at", "expires_at", "claimed_at", "paid_at"),
        )


class OrderFilterSerializer(s.Serializer):
    business = s.SlugField(required=False)
    lead = s.IntegerField(required=False, min_value=1, max_value=LARGEST_ID)
    status = s.ChoiceField(ORDER_STATUSES, required=False, help_text="Drafts are listed only when asked for.")


class NewLineSerializer(s.Serializer):
    sku = s.CharField(max_length=100, help_text="An offer's or a variant's.")
    quantity = s.IntegerField(min_value=1, max_value=MOST_UNITS)

    def to_internal_value(self, data: Any) -> Any:
        try:
            return super().to_internal_value(data)
        except s.ValidationError as refusal:
            faults = refusal.detail
            if isinstance(faults, dict) and faults.keys() == {"quantity"}:
                message = _("The quantity of “%(sku)s” must be a whole number from 1 to 9999.")
                raise s.ValidationError({"quantity": [message % {"sku": data["sku"]}]}) from None
            raise


class NotifySerializer(s.Serializer):
    notify = s.BooleanField(default=False, help_text="Tell the lead on WhatsApp, if they can be written to.")


class NewOrderSerializer(NotifySerializer):
    lead = s.IntegerField(min_value=1, max_value=LARGEST_ID)
    lines = s.ListField(child=NewLineSerializer(), min_length=1, max_length=MOST_LINES)
    place = s.CharField(default="", allow_blank=True, max_length=200, help_text="Of delivery. Empty for none.")
    pay = s.ChoiceField([*WAYS_TO_PAY.items()], required=False)


class OrderRoutes(Routes):
    queryset = Order.objects.none()
    serializer_class = OrderSerializer

    def get_queryset(self) -> QuerySet[Order]:
        wanted = self.given(OrderFilterSerializer, self.request.query_params) if self.action == "list" else {}
        rows = Order.objects.filter(lead__in=self.leads(wanted.pop("business", None)), **wanted)
        if self.action == "list" and "status" not in wanted:
            rows = rows.exclude(status=Status.DRAFT)
        return rows.select_related("business").prefetch_related("lines")

    @extend_schema(parameters=[OrderFilterSerializer])
    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """Newest first."""
        return super().list(request, *args, **kwargs)

    @extend_schema(request=NewOrderSerializer, responses={201: OrderSerializer})
    def create(self, request: Request) -> Response:
        """Place an order at the catalogue's prices, and hold its stock. 409 when there is not enough."""
        given = self.given(NewOrderSerializer)
        lead = self.lead_of(given["lead"])
        basket = Basket(lines=_wanted(lead.business, given["lines"]), place=given["place"], pay=given.get("pay", ""))
        order = orders.place_order(lead, basket, by=self.user, tell=given["notify"])
        return Response(OrderSerializer(order).data, 201)

    @extend_schema(request=NotifySerializer)
    @action(["post"], detail=True)
    def paid(self, request: Request, pk: str) -> Response:
        """It takes the items off the shelf and wins the lead. Repeating it changes nothing."""
        orders.confirm_payment(order := self.get_object(), by=self.user, tell=self.given(NotifySerializer)["notify"])
        return Response(OrderSerializer(order).data)

    @extend_schema(request=NotifySerializer)
    @action(["post"], detail=True)
    def cancel(self, request: Request, pk: str) -> Response:
        """It frees the stock of an unpaid order. Repeating it changes nothing."""
        order = self.get_object()
        if order.status == Status.DRAFT:
            raise s.ValidationError({"detail": _("A draft was never placed, so it cannot be cancelled.")})
        orders.cancel_order(order, by=self.user, tell=self.given(NotifySerializer)["notify"])
        return Response(OrderSerializer(order).data)


def _wanted(business: Business, lines: list[dict[str, Any]]) -> tuple[Wanted, ...]:
    skus = [line["sku"] for line in lines]
    offers = Offer.objects.filter(business=business, active=True, sku__in=skus).values_list(
        "sku", "name", "variants__label"
    )
    variants = Variant.objects.filter(business=business, offer__active=True, sku__in=skus)
    items: dict[str, list[tuple[str, str | None]]] = {}
    for sku, name, label in offers:
        items.setdefault(sku, []).append((name, label))
    items |= {sku: [(name, label)] for sku, name, label in variants.values_list("sku", "offer__name", "label")}
    unknown, several = (
        _("Nothing on sale has the SKU “%(sku)s”."),
        _("“%(sku)s” has several variants. Give the SKU of one."),
    )
    if faults := [
        (several if sku in items else unknown) % {"sku": sku} for sku in skus if len(items.get(sku, ())) != 1
    ]:
        raise s.ValidationError({"lines": faults})
    found = ((*items[line["sku"]][0], line["quantity"]) for line in lines)
    return tuple(Wanted(offer=name, options=(label,) if label else (), quantity=units) for name, label, units in found)
