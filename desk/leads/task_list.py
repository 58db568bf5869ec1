"""Every open task: a seller's own, or the whole team's for a manager."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from desk.access import access_of, user_of
from desk.rows.admin import BusinessAdmin
from desk.templatetags.desk import person
from leads.models import Task


class TaskAdmin(BusinessAdmin):
    sellers_may_view = True
    pages = ()
    list_display = ["chat", "text", "due_at", "who", "done"]
    list_display_links = None
    list_select_related = ["lead", "owner"]
    intro = _("A task reminds someone on your team, and the lead is sent nothing. Add one beside the lead's chat.")
    empty_message = _("No open tasks.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        tasks = super().get_queryset(request).filter(done_at=None)
        return tasks if access_of(request).is_manager else tasks.filter(owner=user_of(request))

    @admin.display(description=_("lead"))
    def chat(self, task: Task) -> str:
        return format_html(
            '<a class="desk-link" href="{}">{}</a>', reverse("admin:chat", args=[task.lead_id]), task.lead
        )

    @admin.display(description=_("owner"), ordering="owner")
    def who(self, task: Task) -> str:
        return person(task.owner)

    @admin.display(description="")
    def done(self, task: Task) -> str:
        button = '<button class="desk-button small" formaction="{}" name="pk" value="{}">{}</button>'
        return format_html(
            button, reverse("admin:lead_action", args=[task.lead_id, "task-done"]), task.pk, _("Mark as done")
        )
