"""The admin site: Unfold, with the desk's pages and navigation."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.i18n import set_language
from unfold.sites import UnfoldAdminSite

from desk.access import access_of
from desk.navigation import navigation, sections


class DeskSite(UnfoldAdminSite):
    def extra_urls(self) -> list[URLPattern]:
        own = [path("language/", set_language, name="set_language")]
        return own + [pattern for section in sections() for pattern in getattr(section, "urlpatterns", ())]

    def extra_context(self, context: dict[str, Any], request: HttpRequest) -> dict[str, Any]:
        if not self.has_permission(request):
            return context
        access = access_of(request)
        subheader = access.business.name if access.business else ""
        return (
            context | navigation(request) | {"access": access, "business": access.business, "site_subheader": subheader}
        )

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:index")
