"""The API's routes for the ledger."""

from typing import Any

from django.db.models import Q, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from desk.access import businesses_of, manages
from desk.api.orders import LARGEST_ID
from desk.api.views import Routes
from sales import ledger
from sales.models import Sale


class SaleSerializer(s.ModelSerializer):
    business = s.CharField(source="business.slug")
    seller = s.CharField(source="seller.username", allow_null=True)
    kind = s.CharField(source="type", help_text="first, repeat or refund. A refund's amount is below zero.")

    class Meta:
        model = Sale
        fields = (
            "id",
            "business",
            "lead",
            "order",
            "kind",
            "at",
            "description",
            "amount",
            "seller",
            "source",
            "campaign",
        )


class SaleFilterSerializer(s.Serializer):
    business = s.SlugField(required=False)
    lead = s.IntegerField(required=False, min_value=1, max_value=LARGEST_ID)
    since = s.DateTimeField(required=False, source="at__gte")
    before = s.DateTimeField(required=False, source="at__lt")


class SaleRoutes(Routes):
    queryset = Sale.objects.none()
    serializer_class = SaleSerializer

    def get_queryset(self) -> QuerySet[Sale]:
        wanted = self.given(SaleFilterSerializer, self.request.query_params) if self.action == "list" else {}
        slug = wanted.pop("business", None)
        businesses = list(businesses_of(self.user).filter(Q(slug=slug) if slug else Q()))
        visible = Q(business__in=[each for each in businesses if manages(self.user, each)])
        visible |= Q(business__in=businesses, seller=self.user, lead__owner=self.user)
        return ledger.counted(Sale.objects.filter(visible, **wanted)).select_related("business", "seller")

    @extend_schema(parameters=[SaleFilterSerializer])
    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """Newest first. A seller gets only their own."""
        return super().list(request, *args, **kwargs)
