"""Choosing a bulk action for the ticked leads, or the whole of a list, and watching it."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from conversations.models import BulkChange
from desk.access import access_of, manager_page, member_action, member_page, page, team_of, user_of
from desk.leads import bulk
from leads import labels, tags
from leads.changes import name_of
from leads.models import Business, Lead

Action = BulkChange.Action
TITLE = _("Bulk actions")


class BulkForm(forms.Form):
    """Each action's value is in the field of its name."""

    action = forms.ChoiceField(label=_("What to do"))
    tag = forms.CharField(label=_("Tags"), required=False, max_length=500, help_text=_("Separate several by commas."))
    untag = forms.ChoiceField(label=_("Tag"), required=False)
    assign = forms.ChoiceField(label=_("Owner"), required=False)
    stage = forms.ChoiceField(label=_("Stage"), required=False, choices=labels.STAGES)
    kind = forms.ChoiceField(label=_("Kind"), required=False, choices=labels.KINDS)
    export = forms.ChoiceField(label=_("Format"), required=False, choices={"xlsx": "Excel (XLSX)", "csv": "CSV"})

    def __init__(self, business: Business, data: Any, *, is_manager: bool) -> None:
        super().__init__(data)
        choices = {
            "action": [choice for choice in Action.choices if is_manager or choice[0] != Action.EXPORT],
            "untag": [(tag.name, tag.name) for tag in business.tags.all()],
            "assign": [*((user.pk, name_of(user)) for user in team_of(business)), ("", _("Nobody"))],
        }
        for name, listed in choices.items():
            self.fields[name].choices = listed  # type: ignore[attr-defined]

    def clean(self) -> None:
        action = self.cleaned_data.get("action")
        if action and action != Action.ASSIGN and not tags.names_in(self.cleaned_data.get(action, "")):
            self.add_error(action, forms.Field.default_error_messages["required"])


@member_action
def new(request: HttpRequest, business: Business) -> HttpResponse:
    """The address carries the list's filters."""
    try:
        leads = admin.site.get_model_admin(Lead).get_changelist_instance(request).queryset
    except IncorrectLookupParameters:
        messages.error(request, _("These filters could not be read."))
        return redirect("admin:leads_lead_changelist")
    if ticked := request.POST.getlist("lead"):
        leads = leads.filter(pk__in=[pk[:18] for pk in ticked if pk.isdecimal()])
    ids = list(leads.order_by("pk").values_list("pk", flat=True))
    if not ids:
        messages.error(request, _("This list has no leads."))
        return redirect("admin:leads_lead_changelist")
    return redirect("admin:bulk", business.bulk_changes.create(author=user_of(request), leads=ids).pk)


def _own(request: HttpRequest, business: Business, pk: int) -> BulkChange:
    changes = business.bulk_changes.all()
    return get_object_or_404(
        changes if access_of(request).is_manager else changes.filter(author=user_of(request)), pk=pk
    )


@member_page
def show(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    change = _own(request, business, pk)
    form = BulkForm(business, request.POST or None, is_manager=access_of(request).is_manager)
    if "stop" in request.POST:
        bulk.stop(change)
    elif form.is_valid():
        bulk.start(change, form.cleaned_data["action"], form.cleaned_data[form.cleaned_data["action"]])
    elif "progress" in request.GET:
        return TemplateResponse(request, "desk/leads/bulk_state.html", {"change": change})
    else:
        first = Lead.objects.filter(business=business, pk__in=change.leads[:5])
        return page(
            request,
            "desk/leads/bulk.html",
            TITLE,
            change=change,
            form=form,
            first=first,
            is_manager=access_of(request).is_manager,
        )
    return redirect("admin:bulk", pk)


@manager_page
def download(request: HttpRequest, business: Business, pk: int) -> FileResponse:
    change = get_object_or_404(business.bulk_changes.exclude(file=""), pk=pk)
    name = f"leads-{business.slug}-{business.local_time():%Y-%m-%d}.{'csv' if change.value == 'csv' else 'xlsx'}"
    return FileResponse(change.file.open("rb"), as_attachment=True, filename=name)
