"""What a provider sent that could not be understood."""

import json

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from conversations.inbound import receive
from conversations.models import RawEvent
from desk.access import manager_action, manager_page, page
from leads.models import Business
from salesagent.text import storable

EVENTS_A_PAGE = 50
LONGEST_INDENTED = 50_000


def _events(business: Business) -> QuerySet[RawEvent]:
    return RawEvent.objects.filter(business=business).select_related("channel").order_by("-received_at", "-pk")


@manager_page
def index(request: HttpRequest, business: Business) -> HttpResponse:
    rows = Paginator(_events(business).defer("body"), EVENTS_A_PAGE).get_page(request.GET.get("page"))
    return page(request, "desk/settings/events.html", _("Unreadable events"), rows=rows)


@manager_page
def detail(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    event = get_object_or_404(_events(business), pk=pk)
    return page(request, "desk/settings/event.html", _("Unreadable event"), event=event, body=_readable(event.body))


def _readable(body: str) -> str:
    """Indenting multiplies the size of a deeply nested body, so a long one is shown as it is."""
    if len(body) > LONGEST_INDENTED:
        return body
    try:
        return storable(json.dumps(json.loads(body), indent=2, ensure_ascii=False))
    except RecursionError:
        return body


@manager_action
def process(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    event = get_object_or_404(_events(business), pk=pk)
    if receive.process_again(event):
        messages.success(request, _("The event was understood this time."))
    else:
        messages.error(request, _("It still cannot be understood. %(reason)s") % {"reason": _(event.reason)})
    return redirect("admin:unread_events")


@manager_action
def delete(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    get_object_or_404(_events(business), pk=pk).delete()
    messages.success(request, _("The event was deleted."))
    return redirect("admin:unread_events")
