"""A campaign's page: who gets it and how it reads, its buttons, and then what came of it."""

import re
from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from conversations.channels import registry
from conversations.crm.replies import attachment
from conversations.models import BulkChange, Campaign, Recipient
from conversations.outbound import pace
from conversations.outbound.campaigns import control, results, running, wording
from desk.access import manager_action, manager_page, page, reporting, user_of
from desk.campaigns.drafts import rule_in_words
from desk.inbox.forms import moment_input
from desk.inbox.markup import to_html
from leads.models import Business, Offer

Status = Campaign.Status
NO_NUMBER = _("A campaign needs a WhatsApp number.")
CHANGES = {"pause": control.pause, "resume": control.resume, "cancel": control.cancel, "end": control.end_offer}


class StartForm(forms.Form):
    at = forms.DateTimeField(label=_("Start at"), required=False, widget=moment_input())
    seen = forms.CharField(required=False)


def _campaign(business: Business, pk: int) -> Campaign:
    return get_object_or_404(business.campaigns.select_related("channel", "segment").defer("leads"), pk=pk)


@manager_action
def for_listed(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    """A draft for the leads of a bulk action."""
    listed = get_object_or_404(BulkChange, business=business, pk=pk)
    if (channel := registry.number_to_write_from(business)) is None:
        messages.error(request, NO_NUMBER)
        return redirect("admin:bulk", pk)
    same = {"status": Status.DRAFT, "author": user_of(request), "leads": listed.leads, "text": "", "template": ""}
    name = _("Campaign of %(day)s") % {"day": date_format(business.local_time(), "SHORT_DATE_FORMAT")}
    draft = business.campaigns.filter(**same).first() or business.campaigns.create(**same, name=name, channel=channel)
    return redirect("admin:conversations_campaign_change", draft.pk)


@manager_page
def detail(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    campaign = _campaign(business, pk)
    shown = _state(campaign)
    if "progress" in request.GET:
        return TemplateResponse(request, "desk/campaigns/state.html", shown)
    shown |= _sample(campaign) | {"form": StartForm()}
    shown["offers"] = Offer.objects.filter(business=business, pk__in=campaign.offers)[:20]
    has_discount = campaign.percent_off or campaign.price is not None
    said = " ".join([campaign.text, *campaign.parameters, campaign.brief])
    shown["lacks_discount"] = not has_discount and re.search(r"\d ?%", said)
    return page(request, "desk/campaigns/campaign.html", campaign.name, **shown)


def _state(campaign: Campaign) -> dict[str, Any]:
    counts = results.counts(campaign)
    done = counts["sent"] + counts["failed"]
    return {
        "campaign": campaign,
        "business": campaign.business,
        "rule": rule_in_words(campaign),
        "counts": counts,
        "done": done,
        "total": done + counts["waiting"],
        "days": -(-counts["waiting"] // campaign.channel.campaigns_a_day),
        "figures": [(name, label, counts[name]) for name, label in results.LABELS.items() if name != "waiting"],
        "skipped": [(name, label, counts[name]) for name, label in Recipient.Skipped.choices if counts[name]],
        "revenue": results.revenue(campaign),
        "held": _why_held(campaign) if campaign.status == Status.RUNNING and counts["waiting"] else "",
    }


def _why_held(campaign: Campaign) -> Any:
    if campaign.business.paused or not campaign.channel.live:
        return _("Nothing goes while the agent is paused, or the number is in testing.")
    if pace.is_quiet(campaign.business) and not campaign.is_scheduled:
        return _("It goes on after the quiet hours.")
    if running.sent_today(campaign.channel) >= campaign.channel.campaigns_a_day:
        return _("The number has reached its daily limit. It goes on by itself as the limit allows.")
    return ""


def _sample(campaign: Campaign) -> dict[str, Any]:
    shown: dict[str, Any] = {"sample": control.sample_of(campaign), "text": to_html(campaign.text)}
    try:
        spec = wording.template_of(campaign)
        if campaign.status == Status.DRAFT:
            wording.check(campaign)
    except ValidationError as refusal:
        return shown | {"problem": refusal.messages[0]}
    shown["text"] = to_html(spec.worded()) if spec else shown["text"]
    with suppress(ValidationError):
        if shown["sample"]:
            shown["text"] = to_html(wording.for_lead(campaign, shown["sample"], spec)[0])
    return shown | {"has_picture": attachment(campaign.file, campaign.file_name).get("kind") == "image"}


@manager_action
def action(request: HttpRequest, business: Business, pk: int, name: str) -> HttpResponse:
    campaign, form = _campaign(business, pk), StartForm(request.POST)
    if name not in (*CHANGES, "start", "test"):
        raise Http404
    with reporting(request, _("The test was sent.") if name == "test" else ""):
        if name == "test":
            control.send_test(campaign, request.POST.get("phone", ""))
        elif name != "start":
            CHANGES[name](campaign)
        elif form.is_valid():
            control.start(campaign, form.cleaned_data["at"], seen=form.cleaned_data["seen"])
        else:
            raise ValidationError(_("Choose a time in the future."))
    return redirect("admin:campaign", pk)


@manager_page
def file(request: HttpRequest, business: Business, pk: int) -> FileResponse:
    campaign = get_object_or_404(business.campaigns.exclude(file="").defer("leads"), pk=pk)
    is_picture = attachment(campaign.file, campaign.file_name)["kind"] == "image"
    return FileResponse(campaign.file.open("rb"), as_attachment=not is_picture, filename=campaign.file_name)
