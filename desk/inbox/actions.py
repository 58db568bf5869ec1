"""The buttons and forms about a lead. Each reads its input and calls one operation."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from conversations.crm import fields, handoff, numbers, orders, replies, staff
from conversations.models import Message
from conversations.outbound import followups
from desk.access import (
    go_back,
    lead_or_404,
    member_action,
    member_page,
    reporting,
    user_of,
    visible_leads,
    visible_rows,
)
from desk.inbox import forms
from desk.templatetags.desk import day_and_time
from leads import changes, profile, staff_tasks
from leads.catalogue import playbook_of
from leads.models import Business, Lead
from leads.vocabulary import Outcome


@dataclass(frozen=True)
class Action:
    run: Callable[[Lead, User, dict[str, Any]], object]
    form: type[forms.LeadForm] = forms.LeadForm
    done: Any = ""  # a text, or a function from what `run` returned to one


def _note(lead: Lead, by: User, given: dict[str, Any]) -> None:
    if given["file"]:
        raise ValidationError(_("A note cannot have a file."))
    changes.add_note(lead, given["text"], by=by, key=given["key"])


def _reply(lead: Lead, by: User, given: dict[str, Any]) -> None:
    if gap := fields.unfilled(given["text"], playbook_of(lead.business)):
        raise ValidationError(_("Fill in %(field)s before you send this.") % {"field": gap})
    if (saved := given.pop("saved")) and not given["file"]:
        with saved.file.open("rb") as file:
            given["file"] = ContentFile(file.read(), saved.file_name)
    replies.send_message(lead, **given, by=by)


def _scheduled(when: datetime) -> str:
    return _("Follow-up scheduled for %(when)s.") % {"when": day_and_time(when)}


ACTIONS = {
    "take-over": Action(lambda lead, by, given: handoff.take_over(lead, by=by)),
    "hand-back": Action(
        lambda lead, by, given: handoff.hand_back(lead, by=by), done=_("The agent is answering again.")
    ),
    "no-reply": Action(lambda lead, by, given: staff.stop_waiting(lead)),
    "reply": Action(_reply, forms.ReplyForm),
    "note": Action(_note, forms.TextForm),
    "follow-up": Action(
        lambda lead, by, given: followups.schedule(lead, **given, by=by), forms.FollowUpForm, _scheduled
    ),
    "cancel-follow-up": Action(
        lambda lead, by, given: followups.cancel(lead, **given, by=by), forms.OneOfForm, _("Follow-up cancelled.")
    ),
    "task": Action(lambda lead, by, given: staff_tasks.add_task(lead, **given, by=by), forms.TaskForm, _("Saved.")),
    "task-done": Action(lambda lead, by, given: staff_tasks.finish_task(lead, **given, by=by), forms.OneOfForm),
    "tag": Action(lambda lead, by, given: staff.change_tags(lead, add=[given["name"]], by=by), forms.TagsForm),
    "untag": Action(lambda lead, by, given: staff.change_tags(lead, remove=[given["name"]], by=by), forms.TagsForm),
    "remove-number": Action(lambda lead, by, given: numbers.remove_number(lead, given["key"], by=by), forms.ValueForm),
    "stage": Action(lambda lead, by, given: changes.move_lead(lead, **given, by=by), forms.StageForm, _("Saved.")),
    "won": Action(lambda lead, by, given: staff.set_outcome(lead, Outcome.WON, **given, by=by), forms.WonForm),
    "lost": Action(lambda lead, by, given: staff.set_outcome(lead, Outcome.LOST, **given, by=by), forms.LostForm),
    "reopen": Action(lambda lead, by, given: staff.set_outcome(lead, Outcome.OPEN, **given, by=by), forms.OutcomeForm),
    "profile": Action(
        lambda lead, by, given: profile.edit_profile(lead, {given["key"]: given["value"]}, by=by, seen=given["seen"]),
        forms.ValueForm,
        _("Saved."),
    ),
    "approve": Action(lambda lead, by, given: profile.approve_value(lead, given["key"], by=by), forms.ValueForm),
    "objection": Action(lambda lead, by, given: staff.add_objection(lead, **given, by=by), forms.ObjectionForm),
    "resolve": Action(lambda lead, by, given: staff.resolve_objection(lead, **given), forms.ObjectionForm),
    "phone": Action(lambda lead, by, given: staff.edit_lead(lead, **given, by=by), forms.PhoneForm, _("Saved.")),
    "kind": Action(lambda lead, by, given: staff.set_kind(lead, **given, by=by), forms.KindForm, _("Saved.")),
    "owner": Action(lambda lead, by, given: changes.set_owner(lead, **given, by=by), forms.OwnerForm, _("Saved.")),
    "drop-draft": Action(lambda lead, by, given: orders.drop_draft(lead)),
    "consent": Action(
        lambda lead, by, given: staff.record_consent(lead, **given, by=by), forms.ConsentForm, _("Saved.")
    ),
    "opt-out": Action(lambda lead, by, given: staff.set_consent(lead, opted_out=True, by=by)),
    "opt-in": Action(lambda lead, by, given: staff.set_consent(lead, opted_out=False, by=by)),
}


@member_action
def lead_action(request: HttpRequest, business: Business, pk: int, name: str) -> HttpResponse:
    lead, user = lead_or_404(request, pk), user_of(request)
    if name not in ACTIONS:
        raise Http404
    action = ACTIONS[name]
    with reporting(request):
        result = action.run(lead, user, action.form(lead, request.POST, request.FILES).values())
        if action.done:
            messages.success(request, action.done(result) if callable(action.done) else action.done)
    passed_on = name == "owner" and not visible_leads(user, business).filter(pk=pk).exists()
    return redirect("admin:inbox") if passed_on else go_back(request)


@member_action
def message_action(request: HttpRequest, _business: Business, pk: int, name: str) -> HttpResponse:
    message = get_object_or_404(visible_rows(request, Message), pk=pk)
    with reporting(request):
        if name == "retry":
            replies.retry_message(message, by=user_of(request))
        elif name == "dismiss":
            replies.dismiss_message(message)
        else:
            raise Http404
    return go_back(request)


@member_action
def draft(request: HttpRequest, _business: Business, pk: int) -> HttpResponse:
    try:
        return JsonResponse({"draft": replies.draft_reply(lead_or_404(request, pk))})
    except ValidationError as refusal:
        return JsonResponse({"error": " ".join(refusal.messages)})


@member_page
def saved_replies(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    values = fields.values_of(lead_or_404(request, pk), changes.name_of(user_of(request)).split()[0])
    rows = [
        {
            "id": row.pk,
            "shortcut": row.shortcut,
            "text": fields.fill(row.text, values, shows_gaps=True),
            "file": row.file_name,
        }
        for row in business.saved_replies.all()
    ]
    return JsonResponse({"replies": rows})
