from django.urls import path
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.routers import SimpleRouter

from conversations.desk.api.views import DocumentRoutes, LeadRoutes

router = SimpleRouter()
router.register("leads", LeadRoutes, "api-lead")
router.register("documents", DocumentRoutes, "api-document")

urlpatterns = [path("schema/", SpectacularJSONAPIView.as_view(), name="api-schema"), *router.urls]
