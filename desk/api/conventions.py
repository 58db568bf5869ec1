"""What every route of the API does alike."""

from typing import Any

from django.core import exceptions
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import APIException, ParseError, ValidationError
from rest_framework.pagination import PageNumberPagination
from rest_framework.response import Response

from conversations.channels.whatsapp.payloads import clean
from leads.models import Business
from sales import orders
from sales.booking import appointments


class Pages(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200


def explain(error: Exception, context: dict[str, Any]) -> Response | None:
    """An operation's refusal is a 400 with its reason, or a 409 when a row had moved on, or stock or time is gone."""
    from rest_framework.views import exception_handler  # which reads the setting that names this module

    if isinstance(error, exceptions.ValidationError):
        refusal = APIException(" ".join(error.messages))
        is_gone = isinstance(error, orders.Unavailable | appointments.Unavailable)
        refusal.status_code = 409 if is_gone or getattr(error, "code", "") == "stale" else 400
        error = refusal
    elif isinstance(error, RecursionError):
        error = ParseError(_("The body is nested too deeply."))
    if response := exception_handler(error, context):
        response.data = clean(response.data)  # a refusal may quote half of a surrogate pair, which UTF-8 cannot hold
    return response


@csrf_exempt
def no_route(request: HttpRequest) -> HttpResponse:
    """Django's own redirect for a missing slash would turn a POST into a GET, which succeeds and changes nothing."""
    if request.path.endswith("/"):
        return JsonResponse({"detail": _("There is no such route. They are listed at /api/v1/schema/.")}, status=404)
    return redirect(request.get_full_path(force_append_slash=True), permanent=True, preserve_request=True)


def business_meant(businesses: list[Business], slug: str | None) -> Business:
    """The one named, or else the only one; the demo does not count beside another."""
    own = [business for business in businesses if not business.is_demo] or businesses
    found = [business for business in businesses if business.slug == slug] if slug else own
    if len(found) != 1:
        slugs = ", ".join(business.slug for business in businesses)
        raise ValidationError({"business": [_("Name one of your businesses: %(slugs)s.") % {"slugs": slugs}]})
    return found[0]
