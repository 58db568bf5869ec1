"""The admin site: Unfold, with the desk's pages and navigation."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLResolver, include, path
from unfold.sites import UnfoldAdminSite

from desk.access import access_of
from desk.navigation import tabs


class DeskSite(UnfoldAdminSite):
    def extra_urls(self) -> list[URLResolver]:
        return [path("", include("desk.urls"))]

    def extra_context(self, context: dict[str, Any], request: HttpRequest) -> dict[str, Any]:
        if not self.has_permission(request):
            return context
        access = access_of(request)
        subheader = access.business.name if access.business else ""
        return context | tabs(request) | {"access": access, "business": access.business, "site_subheader": subheader}

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:index")
