"""One lead: its page, adding it, merging it, and its rights under the LGPD."""

import tempfile

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from conversations.crm import privacy, staff
from desk.access import (
    lead_or_404,
    manager_action,
    manager_page,
    member_page,
    open_lead,
    page,
    user_of,
)
from desk.inbox.panel import panel
from desk.inbox.transcript import MAX_EVENTS, transcript
from desk.wording import author_of, describe
from leads.catalogue import playbook_of
from leads.models import Business


class NewLeadForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=200, required=False)
    phone = forms.CharField(label=_("Phone"), max_length=40, required=False, help_text=_("With the area code."))
    source = forms.CharField(
        label=_("Source"), max_length=60, required=False, help_text=_("Such as “referral” or “trade fair”.")
    )

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["name"] or self.cleaned_data["phone"]):
            raise ValidationError(_("Give a name or a phone."))


def id_in(text: str) -> int:
    if not text.isdecimal() or len(text) > 18:
        raise Http404
    return int(text)


@member_page
@require_safe
def lead_page(request: HttpRequest, _business: Business, object_id: str) -> HttpResponse:
    lead = open_lead(request, id_in(object_id))
    playbook = playbook_of(lead.business)
    events = lead.events.select_related("author").order_by("-pk")[:MAX_EVENTS]
    return page(
        request,
        "desk/leads/lead.html",
        str(lead),
        timeline=[(event, describe(event, lead.business, playbook), author_of(event)) for event in events],
        **panel(lead, playbook),
        **transcript(lead, playbook),
    )


@member_page
def add(request: HttpRequest, business: Business) -> HttpResponse:
    form = NewLeadForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            lead = staff.create_lead(business, by=user_of(request), **form.cleaned_data)
            return redirect("admin:leads_lead_change", lead.pk)
        except ValidationError as refusal:
            form.add_error(None, refusal)
    text, cancel = _("Nothing is sent to the lead."), reverse("admin:leads_lead_changelist")
    return page(request, "desk/form.html", _("Add a lead"), form=form, text=text, cancel=cancel)


@manager_action
def export(request: HttpRequest, _business: Business, pk: int) -> FileResponse:
    lead = lead_or_404(request, pk)
    archive = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    privacy.export_lead(lead, archive)
    archive.seek(0)
    return FileResponse(archive, as_attachment=True, filename=f"lead-{pk}.zip")


@manager_page
def erase(request: HttpRequest, _business: Business, object_id: str) -> HttpResponse:
    lead = lead_or_404(request, id_in(object_id))
    questions = "; ".join(f"“{answer}”" for answer in privacy.answers_from(lead))
    staying = _("These answers in Knowledge stay. Reword any that tells of this person: %(questions)s")
    stays = staying % {"questions": questions} if questions else ""
    if request.method == "POST":
        privacy.erase_lead(lead)
        messages.success(request, _("The lead and everything about them were erased."))
        if stays:
            messages.warning(request, stays)
        return redirect("admin:leads_lead_changelist")
    warning = _("This erases %(lead)s for good: profile, messages, files, memory and history. It cannot be undone.")
    text, cancel = warning % {"lead": lead}, reverse("admin:leads_lead_change", args=[lead.pk])
    if ahead := lead.appointments.filter(status="booked", starts_at__gt=timezone.now()).count():
        text += " " + _("Appointments still to come: %(count)s.") % {"count": ahead}
    if lead.orders.exists() or lead.appointments.exists():
        text += " " + str(_("Their orders and appointments go too, and the lead is not told."))
    if unpaid := ", ".join(str(order) for order in lead.orders.filter(status="awaiting_payment")):
        text += " " + _("Cancel these first, or a payment could come with no order: %(orders)s.") % {"orders": unpaid}
    if lead.sales.exists():
        text += " " + str(_("Their sales stay in the reports, without a name."))
    text = f"{text} {stays}".strip()
    return page(request, "desk/form.html", _("Erase a lead"), text=text, submit=_("Erase"), danger=True, cancel=cancel)
