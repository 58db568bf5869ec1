"""An appointment's page, its buttons, and the pages that book or move one."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from conversations.crm import appointments, replies
from desk.access import (
    go_back,
    inbox_leads,
    lead_or_404,
    member_action,
    member_page,
    page,
    reporting,
    user_of,
    visible_rows,
)
from desk.agenda.forms import BookingForm, MoveForm, PlaceForm, SeenForm, services_of
from desk.orders.views import Ticked, warn_if_untold
from desk.search import search_leads
from desk.wording import author_of, describe
from leads.catalogue import playbook_of
from leads.models import Business, Lead
from sales.booking.steps import Status
from sales.models import Appointment

MOST_LEADS = 12
ACTIONS: dict[str, tuple[Callable[[Appointment, User, Ticked], None], Any]] = {
    "attended": (lambda row, by, ticked: appointments.mark(row, Status.ATTENDED, by=by), _("Marked as attended.")),
    "missed": (
        lambda row, by, ticked: appointments.mark(row, Status.MISSED, by=by, offer_again=ticked("offer_again")),
        _("Marked as missed."),
    ),
    "cancel": (
        lambda row, by, ticked: appointments.cancel(row, by=by, tell=ticked("tell")),
        _("Appointment cancelled"),
    ),
}


def _appointment_or_404(request: HttpRequest, pk: int) -> Appointment:
    rows = visible_rows(request, Appointment).select_related("lead__business", "calendar", "deposit")
    return get_object_or_404(rows, pk=pk)


@member_page
@require_safe
def detail(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    appointment, playbook = _appointment_or_404(request, pk), playbook_of(business)
    lead = appointment.lead
    events = lead.events.filter(data__appointment=pk).select_related("author")
    return page(
        request,
        "desk/agenda/appointment.html",
        _("Appointment"),
        appointment=appointment,
        lead=lead,
        history=[(event.at, describe(event, business, playbook), author_of(event)) for event in events],
        cannot_tell=replies.obstacle_to_receipts(lead),
    )


@member_action
def action(request: HttpRequest, _business: Business, pk: int, name: str) -> HttpResponse:
    appointment, seen = _appointment_or_404(request, pk), SeenForm(request.POST)
    if name not in ACTIONS:
        raise Http404
    run, done = ACTIONS[name]
    with reporting(request, done):
        if not seen.is_valid():
            raise ValidationError(_("This form is damaged. Open it again."))
        with appointments.while_still(appointment, **seen.cleaned_data):
            run(appointment, user_of(request), request.POST.__contains__)
        warn_if_untold(request, appointment.lead)
    return go_back(request, "admin:agenda")


@member_page
@require_safe
def choose_lead(request: HttpRequest, business: Business) -> HttpResponse:
    words = request.GET.get("q", "").strip()
    leads = search_leads(inbox_leads(user_of(request), business), business, words)
    found = list(leads.order_by("-last_message_at")[: MOST_LEADS + 1])
    context: dict[str, Any] = {"words": words, "leads": found[:MOST_LEADS], "more": len(found) > MOST_LEADS}
    return page(
        request, "desk/agenda/lead.html", _("New appointment"), place=PlaceForm(business, request.GET), **context
    )


@member_page
def new(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    lead, title = lead_or_404(request, pk), _("New appointment")
    if not services_of(business).exists():
        return page(request, "desk/agenda/no_service.html", title)
    if request.method == "POST":
        form = BookingForm(lead, request.POST.dict())
    else:
        form = BookingForm.starting_at(lead, PlaceForm(business, request.GET))
    return _edit(request, lead, form, title, _("Appointment booked"))


@member_page
def move(request: HttpRequest, _business: Business, pk: int) -> HttpResponse:
    row = _appointment_or_404(request, pk)
    if row.status != Status.BOOKED:
        messages.error(request, gettext("That appointment is no longer booked, so nothing was changed."))
        return redirect("admin:appointment", pk)
    form = MoveForm(row, request.POST.dict()) if request.method == "POST" else MoveForm.starting_at(row)
    return _edit(request, row.lead, form, _("Move the appointment"), _("Appointment moved"))


def _edit(request: HttpRequest, lead: Lead, form: BookingForm | MoveForm, title: Any, done: Any) -> HttpResponse:
    """Only the `confirm` button stores anything. Any other post draws the form again, with that day's free times."""
    if form.is_valid() and "confirm" in request.POST:
        try:
            appointment = form.save(user_of(request))
        except ValidationError as refusal:
            if isinstance(form, MoveForm) and getattr(refusal, "code", "") == "stale":
                messages.error(request, refusal.message)
                return redirect("admin:appointment", form.appointment.pk)
            form.add_error(None, refusal.messages)
        else:
            messages.success(request, done)
            warn_if_untold(request, lead)
            return redirect("admin:appointment", appointment.pk)
    cannot_tell = replies.obstacle_to_receipts(lead)
    return page(request, "desk/agenda/form.html", title, lead=lead, form=form, cannot_tell=cannot_tell)
