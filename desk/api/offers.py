"""The API's routes for offers."""

from typing import Any

import pydantic
from django.db import transaction
from django.db.models import Q, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from desk.access import businesses_of, manages
from desk.api.conventions import business_meant
from desk.api.views import Routes
from leads import catalogue, revisions
from leads.models import Business, Offer, Variant
from leads.offers import MOST_STOCK, OfferSpec, VariantSpec
from leads.vocabulary import PriceCondition
from sales import stock
from salesagent.text import storable
from salesagent.uploads import MAX_BYTES

PRICE_CONDITIONS = [condition.value for condition in PriceCondition]
_MONEY: dict[str, Any] = {"max_digits": 12, "decimal_places": 2, "min_value": 0}
_OPTIONAL: dict[str, Any] = {"required": False, "allow_blank": True}


class Pairs(s.DictField):
    child = s.CharField()

    def to_internal_value(self, data: Any) -> dict[str, str]:
        return {storable(name): value for name, value in super().to_internal_value(data).items()}


class ItemSerializer(s.Serializer):
    sku = s.CharField(max_length=100, **_OPTIONAL)
    attributes = Pairs(required=False)
    stock = s.IntegerField(
        required=False, allow_null=True, min_value=0, max_value=MOST_STOCK, help_text="On the shelf."
    )
    available = s.IntegerField(read_only=True, allow_null=True, help_text="Less what unpaid orders hold.")
    private = Pairs(required=False, help_text="Only managers get it.")


class VariantSerializer(ItemSerializer):
    price = s.DecimalField(required=False, allow_null=True, help_text="Null for the offer's.", **_MONEY)


class PriceSerializer(s.Serializer):
    condition = s.ChoiceField(PRICE_CONDITIONS)
    amount = s.DecimalField(required=False, allow_null=True, **_MONEY)
    percent_off = s.DecimalField(4, 2, required=False, allow_null=True)
    instalments = s.IntegerField(required=False, min_value=1, max_value=480)
    note = s.CharField(max_length=200, **_OPTIONAL)


class OfferSerializer(ItemSerializer):
    id = s.IntegerField(read_only=True)
    business = s.SlugField(required=False, help_text="Only for a new offer.")
    name = s.CharField(max_length=200)
    price = s.DecimalField(**_MONEY)
    unit = s.CharField(max_length=60, **_OPTIONAL)
    description = s.CharField(**_OPTIONAL)
    category = s.CharField(max_length=200, **_OPTIONAL)
    link = s.CharField(max_length=500, **_OPTIONAL)
    aliases = s.ListField(child=s.CharField(), required=False)
    active = s.BooleanField(required=False, help_text="Whether it is on sale.")
    prices = s.ListField(child=PriceSerializer(), required=False, max_length=100)
    variants = s.ListField(child=VariantSerializer(), required=False, max_length=revisions.MOST_VARIANTS)
    pictures = s.ListField(
        child=s.CharField(), required=False, help_text="Names, in order. Leave one out to delete it."
    )


class OfferFilterSerializer(s.Serializer):
    business = s.SlugField(required=False)
    sku = s.CharField(required=False, help_text="An offer's or a variant's.")
    category = s.CharField(required=False, source="category__iexact")
    name = s.CharField(required=False, source="name__unaccent__icontains", help_text="Part of it.")
    active = s.BooleanField(required=False, allow_null=True)


class PictureSerializer(s.Serializer):
    file = s.FileField()


class OfferRoutes(Routes):
    queryset = Offer.objects.none()
    serializer_class = OfferSerializer

    def get_queryset(self) -> QuerySet[Offer]:
        given = self.given(OfferFilterSerializer, self.request.query_params) if self.action == "list" else {}
        wanted = {name: value for name, value in given.items() if value is not None}
        slug, sku = wanted.pop("business", None), wanted.pop("sku", None)
        businesses = businesses_of(self.user).filter(Q(slug=slug) if slug else Q())
        offers = Offer.objects.filter(business__in=businesses, **wanted)
        if sku:
            variants = Variant.objects.filter(business__in=businesses, sku__iexact=sku)
            offers = offers.filter(Q(sku__iexact=sku) | Q(pk__in=variants.values("offer")))
        return offers.select_related("business").order_by("pk")

    @extend_schema(parameters=[OfferFilterSerializer])
    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """Oldest first."""
        return self.get_paginated_response(self.shown(*self.paginate_queryset(self.get_queryset()) or []))

    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return Response(self.shown(self.get_object())[0])

    @extend_schema(responses={201: OfferSerializer})
    def create(self, request: Request) -> Response:
        """For managers. A name or a SKU that another offer has is refused."""
        values = self.given(OfferSerializer)
        business = self.managed(business_meant([*businesses_of(self.user)], values.pop("business", None)))
        return self.changed(Offer(business=business), {"active": True} | values, 201)

    def partial_update(self, request: Request, pk: str) -> Response:
        """For managers. A list replaces the stored one, but a variant keeps what is not given of it."""
        self.managed((offer := self.get_object()).business)
        changes = OfferSerializer(data=request.data, partial=True)
        changes.is_valid(raise_exception=True)
        return self.changed(offer, {name: v for name, v in changes.validated_data.items() if name != "business"})

    @transaction.atomic
    def destroy(self, request: Request, pk: str) -> Response:
        """For managers. Orders and sales keep its name and price."""
        revisions.lock(self.managed((offer := self.get_object()).business))
        offer.delete()
        return Response(status=204)

    @extend_schema(request=PictureSerializer)
    @action(["post"], detail=True, parser_classes=[MultiPartParser])
    def pictures(self, request: Request, pk: str) -> Response:
        """For managers. It replaces a picture of the same name."""
        self.managed((offer := self.get_object()).business)
        file = self.given(PictureSerializer)["file"]
        return self.changed(offer, {}, files={file.name: file.read(MAX_BYTES + 1)})

    def managed(self, business: Business) -> Business:
        if not manages(self.user, business):
            raise PermissionDenied
        return business

    def changed(self, offer: Offer, values: dict[str, Any], status: int = 200, **options: Any) -> Response:
        try:
            return Response(self.shown(catalogue.change_offer(offer, values, **options))[0], status)
        except Offer.DoesNotExist:
            raise NotFound from None
        except pydantic.ValidationError as refusal:
            faults = {".".join(map(str, fault["loc"])): [fault["msg"]] for fault in refusal.errors()}
            raise s.ValidationError(faults) from None

    def shown(self, *offers: Offer) -> Any:
        specs, values = dict(zip(offers, catalogue.specs_of(offers), strict=True)), {}
        for business in {offer.business for offer in offers}:
            own, is_manager = [offer for offer in offers if offer.business == business], manages(self.user, business)
            for offer, free in zip(own, stock.available(business, [specs[offer] for offer in own]), strict=True):
                pairs = zip(offer.variants.all(), free.variants, strict=True)
                values[offer] = _item(offer, free, is_manager) | {
                    **{"id": offer.pk, "business": business.slug, "active": offer.active},
                    "variants": [_item(row, spec, is_manager) for row, spec in pairs],
                }
        return OfferSerializer([values[offer] for offer in offers], many=True).data


def _item(row: Offer | Variant, free: OfferSpec | VariantSpec, is_manager: bool) -> dict[str, Any]:
    return dict(free) | {"stock": row.stock, "available": free.stock} | ({"private": row.private} if is_manager else {})
