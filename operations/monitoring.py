"""`/healthz` and `/metrics`."""

from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import generate_latest
from rest_framework.authtoken.models import Token

from operations import health
from operations.metrics import Figures

Handler = Callable[[HttpRequest], HttpResponseBase]


def monitoring(get_response: Handler) -> Handler:
    """The first middleware, since balancers and scrapers call a machine by its address, which is no allowed host."""
    views: dict[str, Handler] = {"/healthz": healthz, "/metrics": metrics}

    def middleware(request: HttpRequest) -> HttpResponseBase:
        return views.get(request.path_info.removesuffix("/"), get_response)(request)

    return middleware


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    parts = request.GET.getlist("only") or list(health.PARTS)
    if not set(parts) <= set(health.PARTS):
        return JsonResponse({"detail": f"`only` takes {', '.join(health.PARTS)}."}, status=400)
    up = health.parts_up()
    return JsonResponse({part: "ok" if part in up else "down" for part in parts}, status=200 if up >= {*parts} else 503)


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    try:
        if not _may_read_metrics(request.headers.get("Authorization", "").partition(" ")[2].strip()):
            detail = "Send METRICS_TOKEN, or a superuser's API token, as `Authorization: Bearer ...`."
            return JsonResponse({"detail": detail}, status=401, headers={"WWW-Authenticate": "Bearer"})
        return HttpResponse(generate_latest(Figures()), "text/plain; version=0.0.4; charset=utf-8")
    except (OperationalError, InterfaceError):
        return JsonResponse({"detail": "The database is unavailable."}, status=503)


def _may_read_metrics(token: str) -> bool:
    if not token or not token.isprintable():
        return False
    superusers = Token.objects.filter(user__is_superuser=True, user__is_active=True)
    return constant_time_compare(token, settings.METRICS_TOKEN) or superusers.filter(key=token).exists()
