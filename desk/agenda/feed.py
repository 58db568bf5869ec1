"""A calendar's appointments, for whoever has its secret address."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from sales.booking import feeds
from sales.models import Calendar


@require_safe
@never_cache
def feed(request: HttpRequest, token: str) -> HttpResponse:
    calendar = get_object_or_404(Calendar, feed_token=token)
    return HttpResponse(feeds.feed_of(calendar), content_type="text/calendar; charset=utf-8")


urlpatterns = [path("<slug:token>.ics", feed, name="calendar_feed")]
