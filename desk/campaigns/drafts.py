"""The list of campaigns, and the form of one that has not started."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from unfold import widgets
from unfold.views import ChangeList

from conversations.models import Campaign, Channel
from conversations.outbound.campaigns import audience, wording
from desk import inputs
from desk.access import business_of, user_of
from desk.inbox.forms import loss_reasons, moment_input
from desk.leads.saved_replies import FIELDS_HELP
from desk.rows.admin import BusinessAdmin
from desk.rows.forms import RowForm
from desk.templatetags.desk import day_and_time
from leads.models import Offer
from salesagent.storage import discard

SELECT, AREA, BOX = (
    widgets.UnfoldAdminSelectWidget,
    widgets.UnfoldAdminTextareaWidget,
    widgets.UnfoldAdminTextInputWidget,
)
STARTED = _("This campaign has started, so it can no longer be changed or deleted.")


class CampaignForm(RowForm):
    rule_reason = forms.ChoiceField(label=_("Lost because"), required=False, widget=SELECT)
    text = inputs.Text(rows=6, label=_("Message"), help_text=FIELDS_HELP, widget=AREA, max_length=wording.LONGEST)
    upload = forms.FileField(
        label=_("Picture or file"), required=False, max_length=255, widget=widgets.UnfoldAdminFileFieldWidget
    )
    remove = forms.BooleanField(label=_("Remove the file"), required=False, widget=widgets.UnfoldBooleanWidget)
    approved = forms.ChoiceField(label=_("Template"), required=False, widget=SELECT)
    parameters = inputs.Lines(
        rows=3,
        label=_("The template's parameters"),
        help_text=_("One a line, in their order. Each can have fields, as a message can."),
        widget=AREA,
        max_length=wording.LONGEST,
    )
    brief = inputs.Text(
        rows=3,
        label=_("Brief for the agent"),
        help_text=_("What it should know and aim for when a lead answers. It may tell leads any of this."),
        widget=AREA,
        max_length=1500,
    )
    offers = forms.TypedMultipleChoiceField(
        label=_("Offers"),
        help_text=_("With none chosen, a percentage is off everything."),
        coerce=int,
        required=False,
        widget=widgets.UnfoldAdminSelect2MultipleWidget,
    )
    percent_off = inputs.Percent(label=_("Percent off"), min_value=0.01, max_value=99.99, decimal_places=2, widget=BOX)
    price = inputs.Money(label=_("Or a special price"), widget=BOX)
    ends_at = forms.DateTimeField(
        label=_("Ends"),
        help_text=_("Set it if your message names a last day. After it nothing more is sent, and the offer is over."),
        required=False,
        widget=moment_input("desk-input"),
    )

    class Meta:
        model = Campaign
        fields = ["name"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        business, campaign = self.business, self.instance
        fields: dict[str, Any] = self.fields
        numbers = Channel.objects.filter(business=business).exclude(provider=Channel.Provider.INTERNAL).order_by("pk")
        fields["channel"].queryset = numbers
        self.initial.setdefault("channel", numbers.values_list("pk", flat=True).first())
        offers = Offer.objects.filter(business=business)
        fields["offers"].choices = (offers.filter(active=True) | offers.filter(pk__in=campaign.offers)).values_list(
            "pk", "name"
        )
        fields["upload"].help_text = format_html("{}", campaign.file_name)
        reasons = {"": _("Any reason"), audience.ON_PRICE: _("Price: they objected to it")} | dict(
            loss_reasons(business)
        )
        fields["rule_reason"].choices = reasons
        self.templates = {str(row): row for row in business.templates.all()}
        fields["approved"].choices = {"": "—"} | {name: name for name in self.templates}
        fields["approved"].help_text = format_html_join(
            "", "<p><b>{}</b>: {}</p>", ((name, row.spec.worded()) for name, row in self.templates.items())
        )
        self.initial["approved"] = campaign.template and f"{campaign.template} ({campaign.language})"

    def clean(self) -> None:
        given, campaign = self.cleaned_data, self.instance
        if not (campaign.leads or given.get("segment") or given.get("rule")):
            message = _("Choose a segment or a rule. To write to some leads only, tick them in the list of leads.")
            self.add_error("segment", message)
        if bool(given.get("rule")) != bool(given.get("rule_days")):
            self.add_error("rule_days", _("A rule needs both the days and what they are counted from."))
        template = self.templates.get(given.get("approved", ""))
        campaign.template, campaign.language = (template.name, template.language) if template else ("", "")

    def _post_clean(self) -> None:
        super()._post_clean()  # type: ignore[misc]
        campaign, upload = self.instance, self.cleaned_data.get("upload")
        self.old_file = campaign.file if upload or self.cleaned_data.get("remove") else None
        if self.old_file is not None:
            campaign.file, campaign.file_name = upload or "", upload.name if upload else ""
        try:
            if not self.errors:
                wording.check(campaign)
        except ValidationError as refusal:
            self.add_error(None, refusal)
        if self.errors and upload:
            self.add_error("upload", _("Choose the file again."))

    def save(self, commit: bool = True) -> Campaign:
        if self.old_file:
            discard(self.old_file)
        self.instance.edited_at = timezone.now()
        return super().save(commit)


def page_of(campaign: Campaign) -> str:
    return reverse("admin:campaign", args=[campaign.pk])


class Campaigns(ChangeList):
    def url_for_result(self, result: Any) -> str:
        return page_of(result)


class CampaignAdmin(BusinessAdmin):
    list_display = ["name", "state", "for_whom", "start"]
    list_select_related = ["segment"]
    intro = _("Write to many leads at once. When one answers, the agent knows the campaign and sells.")
    add_label = _("New campaign")
    empty_message = _("No campaigns yet.")
    delete_warning = _("Delete this draft?")
    form = CampaignForm

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).defer("leads")

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        rule = _("It then keeps running, and writes once to each lead when their day comes. A segment narrows it.")
        message = ["text", "upload", *["remove"] * bool(obj and obj.file)]
        has_templates = business_of(request).templates.exists()
        chosen = (
            []
            if obj and obj.leads
            else [
                (_("Who gets it"), {"fields": ["segment"]}),
                (_("Or make it a rule"), {"fields": ["rule_days", "rule", "rule_reason"], "description": rule}),
            ]
        )
        return [
            (None, {"fields": ["name", "channel"]}),
            *chosen,
            (_("Message"), {"fields": message, "description": _("A last line on how to stop is added for you.")}),
            (_("Template"), {"fields": ["approved", "parameters"], "classes": [] if has_templates else ["hidden"]}),
            (
                _("When they answer"),
                {"fields": ["brief", "offers", ("percent_off", "price"), ("offer_days", "ends_at")]},
            ),
        ]

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return Campaigns

    @admin.display(description=_("status"))
    def state(self, campaign: Campaign) -> str:
        label = _("Scheduled") if campaign.is_scheduled else campaign.get_status_display()
        return format_html('<span class="desk-badge is-{}">{}</span>', campaign.status, label)

    @admin.display(description=_("rule"))
    def for_whom(self, campaign: Campaign) -> str:
        return rule_in_words(campaign) or "—"

    @admin.display(description=_("start"))
    def start(self, campaign: Campaign) -> str:
        return day_and_time(timezone.localtime(campaign.starts_at)) if campaign.starts_at else "—"

    def _started(self, request: HttpRequest, object_id: str | None) -> HttpResponse | None:
        if object_id and (campaign := self.get_object(request, object_id)).status != Campaign.Status.DRAFT:
            messages.error(request, STARTED)
            return redirect(page_of(campaign))
        return None

    def _changeform_view(self, request: HttpRequest, object_id: str | None, *args: Any) -> HttpResponse:
        """Under the row's lock, when it is a POST."""
        return self._started(request, object_id) or super()._changeform_view(request, object_id, *args)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        return self._started(request, object_id) or super().delete_view(request, object_id)

    def delete_model(self, request: HttpRequest, obj: Campaign) -> None:
        Campaign.objects.filter(pk=obj.pk, status=Campaign.Status.DRAFT).delete()

    def save_model(self, request: HttpRequest, obj: Campaign, form: Any, change: bool) -> None:
        obj.author = obj.author or user_of(request)
        obj.save()

    def response_post_save_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return redirect(page_of(obj))


def rule_in_words(campaign: Campaign) -> str:
    if not campaign.rule:
        return ""
    return _("%(days)s days after %(what)s") % {"days": campaign.rule_days, "what": campaign.get_rule_display()}
