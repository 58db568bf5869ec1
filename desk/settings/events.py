"""What a provider sent that could not be understood."""

import json
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from conversations.inbound import receive
from conversations.models import RawEvent
from desk.rows.admin import BusinessAdmin
from salesagent.text import storable

LONGEST_INDENTED = 50_000


class RawEventAdmin(BusinessAdmin):
    pages = ("change", "delete")
    row_actions = {"process": _("Process again")}
    list_display = ["problem", "number", "received_at", "buttons"]
    list_select_related = ["channel"]
    ordering = ["-received_at"]
    intro = _(
        "What WhatsApp sent that could not be understood is kept here, since it may hold a lead's message. "
        "Process it again after an update."
    )
    empty_message = _("Every event was understood.")
    fields = readonly_fields = ["problem", "number", "received_at", "content"]
    delete_warning = _("Delete this event? Any message in it is lost.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[RawEvent]:
        return super().get_queryset(request).defer("body")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def process(self, request: HttpRequest, event: RawEvent) -> None:
        if receive.process_again(event):
            messages.success(request, _("The event was understood this time."))
        else:
            messages.error(request, _("It still cannot be understood. %(reason)s") % {"reason": event})

    @admin.display(description=_("reason"))
    def problem(self, event: RawEvent) -> str:
        return str(event)

    @admin.display(description=_("WhatsApp number"))
    def number(self, event: RawEvent) -> str:
        return event.channel.slug

    @admin.display(description=_("body"))
    def content(self, event: RawEvent) -> str:
        return format_html('<pre class="desk-code">{}</pre>', _readable(event.body))


def _readable(body: str) -> str:
    """Indenting multiplies the size of a deeply nested body, so a long one is shown as it is."""
    if len(body) > LONGEST_INDENTED:
        return body
    try:
        return storable(json.dumps(json.loads(body), indent=2, ensure_ascii=False))
    except RecursionError:
        return body
