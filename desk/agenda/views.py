"""The agenda of a day or a week, and the time that staff block in it."""

from datetime import date, datetime, time

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from desk.access import go_back, inbox_leads, member_action, member_page, page, reporting, user_of
from desk.agenda.forms import BlockForm, PlaceForm
from desk.agenda.sheets import sheets
from leads.hours import DAY
from leads.models import Business
from sales.booking import blocks


def agenda_of(day: date) -> str:
    return reverse("admin:agenda", query={"day": day.isoformat()})


@member_page
@require_safe
def agenda(request: HttpRequest, business: Business) -> HttpResponse:
    place, calendars = PlaceForm(business, request.GET), list(business.calendars.prefetch_related("offers"))
    for name, errors in place.errors.items():
        messages.error(request, f"{place[name].label}: {errors[0]}")
    length = 7 if request.GET.get("show") == "week" else 1
    first = place.date - place.date.weekday() % length * DAY
    chosen = [calendar for calendar in calendars if place.chosen in (None, calendar)]
    return page(
        request,
        "desk/agenda/agenda.html",
        _("Agenda"),
        place=place,
        calendars=[calendar for calendar in calendars if calendar.active],
        sheets=sheets(business, chosen, inbox_leads(user_of(request), business), first, length),
        is_week=length > 1,
        first=first,
        last=first + (length - 1) * DAY,
        earlier=place.date - length * DAY,
        later=place.date + length * DAY,
        today=business.local_time().date(),
    )


@member_page
def block(request: HttpRequest, business: Business) -> HttpResponse:
    place = PlaceForm(business, request.GET)
    hours = {"starts_at": datetime.combine(place.date, time(8)), "ends_at": datetime.combine(place.date, time(18))}
    active = list(business.calendars.filter(active=True))
    only, others = active[:1], active[1:]
    form = BlockForm(
        business, request.POST or None, hours | {"calendars": [place.chosen] if place.chosen or others else only}
    )
    if form.is_valid():
        try:
            booked = blocks.block(**form.cleaned_data)
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            messages.success(request, _("The time is blocked."))
            if booked:
                warning = ngettext(
                    "%(count)s appointment is still booked in that time. Move or cancel it.",
                    "%(count)s appointments are still booked in that time. Move or cancel them.",
                    booked,
                )
                messages.warning(request, warning % {"count": booked})
            return redirect(agenda_of(business.local_time(form.cleaned_data["starts_at"]).date()))
    title = _("Block time")
    return page(request, "desk/agenda/block.html", title, form=form, submit=title, cancel=agenda_of(place.date))


@member_action
def unblock(request: HttpRequest, business: Business) -> HttpResponse:
    """One that a colleague has just removed is as good as done."""
    number = request.POST.get("block", "")
    with reporting(request, _("The time is no longer blocked.")):
        for blocked in business.blocks.filter(pk=int(number) if number.isdecimal() and len(number) < 19 else 0):
            blocks.unblock(blocked)
    return go_back(request, "admin:agenda")
