from django.urls import path, re_path
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.routers import DefaultRouter

from desk.api.appointments import AppointmentRoutes, SlotRoutes
from desk.api.campaigns import CampaignRoutes
from desk.api.conventions import no_route
from desk.api.offers import OfferRoutes
from desk.api.orders import OrderRoutes
from desk.api.sales import SaleRoutes
from desk.api.views import DocumentRoutes, LeadRoutes

router = DefaultRouter()
router.include_format_suffixes = False
router.register("leads", LeadRoutes, "api-lead")
router.register("offers", OfferRoutes, "api-offer")
router.register("orders", OrderRoutes, "api-order")
router.register("sales", SaleRoutes, "api-sale")
router.register("slots", SlotRoutes, "api-slot")
router.register("appointments", AppointmentRoutes, "api-appointment")
router.register("campaigns", CampaignRoutes, "api-campaign")
router.register("documents", DocumentRoutes, "api-document")

urlpatterns = [
    path("schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    *router.urls,
    re_path("", no_route, name="api-no-route"),
]
