"""The API's routes for campaigns, which are for managers."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.channels import registry, templates
from conversations.models import Campaign, Channel
from conversations.outbound.campaigns import control, results, wording
from desk.access import businesses_of, manages
from desk.api.appointments import AsGiven, at_business
from desk.api.conventions import business_meant
from desk.api.orders import LARGEST_ID
from desk.api.views import Routes
from leads.models import Business, Lead, Offer

CAMPAIGN_STATUSES = Campaign.Status.choices
MOST_LEADS = 100_000


class CampaignSerializer(s.ModelSerializer):
    business = s.CharField(source="business.slug")
    channel = s.CharField(source="channel.slug")

    class Meta:
        model = Campaign
        fields: tuple[str, ...] = (
            *(
                "id",
                "business",
                "name",
                "status",
                "pause_reason",
                "channel",
                "text",
                "template",
                "starts_at",
                "ends_at",
            ),
        )


class CampaignResultSerializer(CampaignSerializer):
    counts = s.SerializerMethodField(
        help_text="Of leads: by what came of it, and by the reason that they were left out."
    )
    revenue = s.SerializerMethodField()

    class Meta(CampaignSerializer.Meta):
        fields = (*CampaignSerializer.Meta.fields, "counts", "revenue")

    def get_counts(self, campaign: Campaign) -> dict[str, int]:
        return results.counts(campaign)

    def get_revenue(self, campaign: Campaign) -> str:
        return f"{results.revenue(campaign):.2f}"


class NewCampaignSerializer(s.Serializer):
    name = s.CharField(max_length=100)
    text = s.CharField(default="", allow_blank=True, max_length=wording.LONGEST)
    leads = s.ListField(child=s.IntegerField(min_value=1, max_value=LARGEST_ID), default=list, max_length=MOST_LEADS)
    segment = s.CharField(default="", max_length=100, help_text="A saved segment's name, instead of `leads`.")
    business = s.SlugField(required=False, help_text="Needed with a segment, when you work for several.")
    channel = s.CharField(default="", max_length=70, help_text="The number's short name, when there are several.")
    template = s.CharField(default="", max_length=200, help_text="One of Meta's, instead of `text`.")
    language = s.CharField(default="", max_length=20, help_text="The template's. By default the business's.")
    parameters = s.ListField(child=s.CharField(max_length=1000), default=list, max_length=50)
    brief = s.CharField(default="", allow_blank=True, max_length=1500)
    offers = s.ListField(child=s.CharField(max_length=200), default=list, max_length=1000, help_text="Names or SKUs.")
    percent_off = s.DecimalField(4, 2, min_value=Decimal("0.01"), required=False)
    price = s.DecimalField(12, 2, min_value=Decimal(0), required=False)
    offer_days = s.IntegerField(min_value=1, max_value=365, required=False)
    starts_at = AsGiven(required=False, help_text="With no offset, in the business's time zone.")
    ends_at = AsGiven(required=False, help_text="With no offset, in the business's time zone.")


class CampaignRoutes(Routes):
    queryset = Campaign.objects.none()

    def get_serializer_class(self) -> type[CampaignSerializer]:
        return CampaignSerializer if self.action == "list" else CampaignResultSerializer

    def get_queryset(self) -> QuerySet[Campaign]:
        managed = [business for business in businesses_of(self.user) if manages(self.user, business)]
        return Campaign.objects.filter(business__in=managed).select_related("business", "channel").defer("leads")

    @extend_schema(request=NewCampaignSerializer, responses={201: CampaignSerializer})
    def create(self, request: Request) -> Response:
        """Start one. It is refused when none of its leads may get it."""
        given = self.given(NewCampaignSerializer)
        slug = given.pop("business", None) or (given["leads"] and self.lead_of(given["leads"][0]).business.slug)
        business = business_meant([*businesses_of(self.user)], slug)
        if not manages(self.user, business):
            raise PermissionDenied
        given |= {key: at_business(business, given[key]) for key in ("starts_at", "ends_at") if key in given}
        starts_at = given.pop("starts_at", None)
        given |= _audience(business, given) | _number(business, given) | _offers(business, given["offers"])
        with transaction.atomic():
            control.start(campaign := business.campaigns.create(author=self.user, **given), starts_at)
        return Response(CampaignSerializer(campaign).data, 201)

    def _changed(self, change: Callable[[Campaign], None]) -> Response:
        change(campaign := self.get_object())
        return Response(CampaignResultSerializer(campaign).data)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def pause(self, request: Request, pk: str) -> Response:
        return self._changed(control.pause)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def resume(self, request: Request, pk: str) -> Response:
        return self._changed(control.resume)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def cancel(self, request: Request, pk: str) -> Response:
        """Those who have had it keep its offer."""
        return self._changed(control.cancel)


def _audience(business: Business, given: dict[str, Any]) -> dict[str, Any]:
    segment = business.segments.filter(name__iexact=given["segment"]).first()
    if given["segment"] and (given["leads"] or not segment):
        raise s.ValidationError({"segment": [_("Give the name of a saved segment, or else leads.")]})
    known = set(Lead.objects.filter(business=business, pk__in=given["leads"]).values_list("pk", flat=True))
    if unknown := next((pk for pk in given["leads"] if pk not in known), None):
        raise s.ValidationError({"leads": [_("You have no lead with the id %(id)s.") % {"id": unknown}]})
    return {"segment": segment, "leads": sorted(known)}


def _number(business: Business, given: dict[str, Any]) -> dict[str, Any]:
    named = Channel.objects.filter(business=business, slug=given["channel"])
    listing = Channel.objects.filter(business=business, templates__name=given["template"])
    channel = named.first() if given["channel"] else listing.first() or registry.number_to_write_from(business)
    if channel is None:
        raise s.ValidationError({"channel": [_("A campaign needs a WhatsApp number.")]})
    spec = templates.named(channel, given["template"], given["language"] or business.language)
    return {"channel": channel, "language": spec.language if spec else ""}


def _offers(business: Business, names: list[str]) -> dict[str, Any]:
    offers = Offer.objects.filter(Q(name__in=names) | Q(sku__in=names), business=business)
    found = {key: pk for pk, *keys in offers.values_list("pk", "sku", "name") for key in keys if key in names}
    if found.keys() != set(names):
        raise s.ValidationError({"offers": [_("The business has no offer of this name.")]})
    return {"offers": sorted(set(found.values()))}
