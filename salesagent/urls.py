from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

urlpatterns = [
    path("", RedirectView.as_view(url="/admin/")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("desk.api.urls")),
    path("calendar/", include("desk.agenda.feed")),
    path("webhook/", include("conversations.urls")),
]
