"""The address that WhatsApp providers post to. It authenticates, stores and answers; it calls no model."""

import json
from collections.abc import Callable
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.urls import resolve
from rest_framework.exceptions import NotFound
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from conversations.channels import registry
from conversations.channels.whatsapp.cloud import Cloud
from conversations.inbound import receive
from conversations.models import Channel

MAX_BODY_BYTES = 5 * 1024 * 1024  # Meta sends up to 3 MB
MOST_DISCARDED_MEGABYTES = 64


def straight_to_the_view(get_response: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    """Lets a webhook skip the middleware made for browsers. Evolution may know this machine by any name, such as
    Docker's, and neither retries the 400 for an unlisted one nor follows a redirect to HTTPS."""

    def middleware(request: HttpRequest) -> Any:
        if not request.path_info.startswith("/webhook/"):
            return get_response(request)
        request.resolver_match = match = resolve(request.path_info)
        response = match.func(request, **match.kwargs)
        response["Content-Length"] = len((response.render() if isinstance(response, Response) else response).content)
        return response

    return middleware


class _AlwaysJson(BaseContentNegotiation):
    """A provider's Accept header must not cost it an event."""

    def select_renderer(self, request: Request, renderers: object, format_suffix: object = None) -> tuple:
        return JSONRenderer(), JSONRenderer.media_type


class WebhookView(APIView):
    authentication_classes = ()
    permission_classes = ()
    throttle_classes = ()
    content_negotiation_class = _AlwaysJson
    schema = None

    def get(self, request: Request, slug: str) -> HttpResponse:
        """Meta's check that the address is ours."""
        channel = _channel(slug)
        cloud = Cloud(registry.account_of(channel))
        challenge = cloud.challenge(request.query_params) if channel.provider == Channel.Provider.CLOUD else None
        if challenge is None:
            return Response({"detail": "The verify token does not match."}, 403)
        return HttpResponse(challenge, content_type="text/plain")

    def post(self, request: Request, slug: str) -> Response:
        if (body := _body(request)) is None:
            return Response({"detail": "The body is over 5 MB. In Evolution, turn the webhook's base64 off."}, 413)
        channel = _channel(slug)
        if not registry.provider_of(channel).is_authentic(request.headers, body):
            return Response({"detail": "The secret or signature does not match."}, 401)
        try:
            payload = json.loads(body)
        except ValueError:
            return Response({"detail": "The body is not JSON."}, 400)
        except RecursionError:
            return Response({"detail": "The body is nested too deeply."}, 413)
        receive.receive(channel, payload)
        return Response({"detail": "Stored."})

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, OperationalError | InterfaceError):
            return Response({"detail": "The database is unavailable. Try again."}, 503)
        return super().handle_exception(exc)


def _body(request: Request) -> bytes | None:
    """None when it is too large."""
    # Django reads by Content-Length, so it takes a chunked body for an empty one. The server knows where it ends.
    stream = request.META["wsgi.input"] if request.META.get("wsgi.input_terminated") else request
    body = stream.read(MAX_BODY_BYTES + 1)
    if len(body) <= MAX_BODY_BYTES:
        return body
    # Left unread, the rest makes the server hang up, and the sender sees a broken connection instead of the refusal.
    for _ in range(MOST_DISCARDED_MEGABYTES):
        if not stream.read(1024 * 1024):
            break
    return None


def _channel(slug: str) -> Channel:
    channels = Channel.objects.select_related("business").exclude(provider=Channel.Provider.INTERNAL)
    if channel := channels.filter(slug=slug).first():
        return channel
    raise NotFound("No channel has this name.")
