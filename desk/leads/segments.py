"""Saved filters over leads."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from unfold import widgets

from conversations.crm.segments import NOBODY, Filters
from conversations.models import Campaign
from desk import inputs
from desk.access import team_of
from desk.inbox.forms import loss_reasons
from desk.rows.admin import BusinessAdmin
from desk.rows.forms import RowForm
from desk.wording import field_label
from leads import labels
from leads.catalogue import playbook_of
from leads.changes import name_of
from leads.models import Segment


def _any_of(label: Any, choices: Any = (), coerce: Any = str) -> forms.Field:
    boxes = forms.CheckboxSelectMultiple({"class": "desk-boxes"})
    return forms.TypedMultipleChoiceField(label=label, choices=choices, coerce=coerce, required=False, widget=boxes)


def _one_of(label: Any, choices: Any) -> forms.Field:
    return forms.ChoiceField(
        label=label, choices={"": "—"} | choices, required=False, widget=widgets.UnfoldAdminSelectWidget
    )


def _days(label: Any) -> forms.Field:
    box = widgets.UnfoldAdminIntegerFieldWidget
    return forms.IntegerField(label=label, required=False, min_value=1, max_value=36_500, widget=box)


def _words(label: Any) -> forms.Field:
    return forms.CharField(label=label, required=False, max_length=100, widget=widgets.UnfoldAdminTextInputWidget)


class SegmentForm(RowForm):
    tags = _any_of(_("Has any of these tags"), coerce=int)
    all_tags = _any_of(_("Has all of these tags"), coerce=int)
    without_tags = _any_of(_("Has none of these tags"), coerce=int)
    kinds = _any_of(_("Kind"), labels.KINDS)
    stages = _any_of(_("Stage"), labels.STAGES)
    outcomes = _any_of(_("Outcome"), labels.OUTCOMES)
    reasons = _any_of(_("Reason"))
    owners = _any_of(_("Owner"), coerce=int)
    sources = inputs.Lines(
        rows=2,
        label=_("Source"),
        help_text=_("One a line. WhatsApp ads are “ad”."),
        widget=widgets.UnfoldAdminTextareaWidget,
    )
    field = _one_of(_("Profile field"), {})
    contains = _words(_("Its value contains"))
    silent_days = _days(_("No message in the last … days"))
    active_days = _days(_("A message in the last … days"))
    bought = _one_of(_("Purchases"), {"yes": _("Has bought"), "no": _("Has never bought")})
    bought_words = _words(_("What was sold contains"))
    days_since_purchase = _days(_("Last purchase over … days ago"))
    appointment = _one_of(
        _("Appointments"),
        {
            "to_come": _("Has one to come"),
            "none_to_come": _("Has none to come"),
            "attended": _("Has attended one"),
            "missed": _("Has missed one"),
        },
    )
    days_since_visit = _days(_("Last appointment over … days ago"))

    class Meta:
        model = Segment
        fields = ["name"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        business, playbook = self.business, playbook_of(self.business)
        stored = Filters.model_validate(self.instance.filters).model_dump()
        self.initial.update(stored)
        tags = dict(business.tags.values_list("pk", "name"))
        choices: dict[str, Any] = {"tags": tags, "all_tags": tags, "without_tags": tags}
        choices["reasons"] = labels.END_REASONS | dict(loss_reasons(business))
        choices["owners"] = {NOBODY: _("Nobody")} | {user.pk: name_of(user) for user in team_of(business)}
        choices["field"] = {"": "—"} | {field.key: field_label(playbook, field.key) for field in playbook.fields}
        for name, listed in choices.items():
            # What it was saved with stays on show, or else saving again would widen it unsaid.
            gone = {
                value: value for value in ([stored[name]] if name == "field" else stored[name]) if value not in listed
            }
            self.fields[name].choices = listed | gone  # type: ignore[attr-defined]

    def clean_name(self) -> str:
        others = self.business.segments.exclude(pk=self.instance.pk)
        if others.filter(name__iexact=self.cleaned_data["name"]).exists():
            raise ValidationError(_("There is one with this name already."))
        return self.cleaned_data["name"]

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("contains") and not given.get("field"):
            self.add_error("field", _("Choose the field that this value is of."))
        if given.get("bought") == "no" and given.get("days_since_purchase"):
            self.add_error("bought", _("Someone who never bought has no last purchase."))
        if not self.errors:
            self.instance.filters = Filters.model_validate(given).model_dump(exclude_defaults=True)


class SegmentAdmin(BusinessAdmin):
    list_display = ["name", "its_leads", "buttons"]
    intro = _("A segment is a saved filter. It always holds the leads who meet all of its conditions today.")
    add_label = _("Add a segment")
    empty_message = _("No segments yet.")
    delete_warning = _("Delete this segment? Its leads stay.")
    form = SegmentForm
    fieldsets = [
        (None, {"fields": ["name"]}),
        (_("Tags"), {"fields": ["tags", "all_tags", "without_tags"]}),
        (_("Funnel"), {"fields": ["kinds", "stages", "outcomes", "reasons", "owners", "sources"]}),
        (_("Profile"), {"fields": ["field", "contains", "silent_days", "active_days"]}),
        (_("Purchases"), {"fields": ["bought", "bought_words", "days_since_purchase"]}),
        (_("Appointments"), {"fields": ["appointment", "days_since_visit"]}),
    ]

    def _leads_of(self, segment: Segment) -> str:
        return f"{reverse('admin:leads_lead_changelist')}?segment={segment.pk}"

    @admin.display(description=_("leads"))
    def its_leads(self, segment: Segment) -> str:
        return format_html('<a class="desk-link" href="{}">{}</a>', self._leads_of(segment), _("See its leads"))

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        campaigns = self.get_object(request, object_id).campaigns
        if campaign := campaigns.exclude(status__in=[Campaign.Status.FINISHED, Campaign.Status.CANCELLED]).first():
            messages.error(request, _("The campaign “%(name)s” uses this segment.") % {"name": campaign})
            return redirect(self.url("changelist"))
        if request.method == "POST":
            campaigns.update(segment=None)
        return super().delete_view(request, object_id)

    def response_post_save_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return redirect(self._leads_of(obj))
