"""Setting up the calendar of a professional or a room."""

import re
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold.widgets import (
    UnfoldAdminCheckboxSelectMultipleWidget,
    UnfoldAdminTextareaWidget,
    UnfoldAdminTextInputWidget,
)

from desk import inputs
from desk.access import user_of
from desk.playbook.forms import HoursForm
from desk.playbook.parts import SpecForm, rows_of
from desk.rows.admin import BusinessAdmin
from desk.rows.forms import RowForm
from desk.settings.keys import Secret, mark_as_stored
from leads.catalogue import playbook_of
from sales.booking import diaries, feeds
from sales.booking.calendars import save_calendar, services_of
from sales.booking.slots import CalendarSpec
from sales.models import Calendar
from salesagent import addresses


class BreakForm(HoursForm):
    opens = inputs.Clock(label=_("From"))
    closes = inputs.Clock(label=_("Until"))


class CalendarForm(SpecForm, RowForm):
    schema = CalendarSpec
    parts = {"hours": _("Hours"), "breaks": _("Breaks")}
    may_be_private = False

    services: Any = forms.ModelMultipleChoiceField(
        None,
        label=_("Services"),
        required=False,
        help_text=_("An offer is listed here once it has its minutes, under Playbook > Offers."),
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
    )
    days_off = inputs.Days(
        rows=2,
        label=_("Days off"),
        help_text=_("One date a line, or a first and a last: 24/12/2027 - 02/01/2028."),
        widget=UnfoldAdminTextareaWidget,
    )
    notice_hours = inputs.Number(
        label=_("Least notice, in hours"), required=True, initial=2, widget=UnfoldAdminTextInputWidget
    )
    follows = Secret(
        label=_("Address to read busy times from"),
        required=False,
        help_text=_("In Google Calendar: Settings > your calendar > Secret address in iCal format."),
    )
    unfollow = forms.BooleanField(label=_("Stop reading it"), required=False)
    is_shared = forms.BooleanField(
        label=_("Give this calendar a secret address"),
        required=False,
        help_text=_("Whoever has it sees the appointments, with names and phones. Untick and save to revoke it."),
    )

    class Meta:
        model = Calendar
        fields = ["name", "place", "gap_minutes", "notice_hours", "horizon_days", "active"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        calendar, services = self.instance, services_of(self.business)
        self.fields["services"].queryset = services  # type: ignore[attr-defined]
        if calendar.busy_url:
            mark_as_stored(self.fields["follows"])
        stored = calendar.spec if calendar.pk else CalendarSpec(name="-", hours=playbook_of(self.business).hours)
        taken = services.filter(calendars=calendar) if calendar.pk else []
        self.initial.update(hours=stored.hours, breaks=stored.breaks, days_off=stored.days_off)
        self.initial.update(services=list(taken), is_shared=bool(calendar.feed_token))
        data: Any = self.data or None
        self.hours = rows_of(HoursForm, "hours", data, map(dict, stored.hours), most=50)
        self.breaks = rows_of(BreakForm, "breaks", data, map(dict, stored.breaks), most=50)

    def clean_name(self) -> str:
        name = self.cleaned_data["name"]
        if self.business.calendars.filter(name__iexact=name).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Another calendar has this name."))
        return name

    def clean_services(self) -> list[Any]:
        return list(self.cleaned_data["services"])

    def clean_follows(self) -> str:
        url = re.sub(r"(?i)^webcals?://", "https://", self.cleaned_data["follows"])
        if url and not re.match(r"(?i)https?://", url):
            raise forms.ValidationError(inputs.Link.default_error_messages["invalid"])
        try:
            if url:
                addresses.resolve(url, may_be_private=self.may_be_private)
        except addresses.Unreachable as refusal:
            raise forms.ValidationError(gettext(str(refusal))) from None
        return url

    def clean(self) -> None:
        if not (self.hours.is_valid() and self.breaks.is_valid()):
            self.add_error(None, _("Not saved. Correct what is marked in red."))
            return
        typed = self.cleaned_data
        typed |= {"hours": self.hours.specs, "breaks": self.breaks.specs}
        if not self.errors and typed["notice_hours"] >= 24 * typed["horizon_days"] > 0:
            self.add_error("notice_hours", _("This is longer than the days that can be booked, so nothing is free."))
        super().clean()


class CalendarAdmin(BusinessAdmin):
    pages = ("add", "change")
    list_display = ["name", "services", "place", "active"]
    intro = _("The agent offers only the times that are free in these. One that is no longer needed is switched off.")
    add_label = _("Add a calendar")
    empty_message = _("No calendars yet, so a wish to book goes to staff. Add one for each professional or room.")

    form = CalendarForm
    fields = ["name", "services", "place", "days_off", ("gap_minutes", "notice_hours", "horizon_days"), "active"]
    exclude = ["days_off"]  # from the model's validation: the spec judges it
    change_form_before_template = "desk/agenda/stranded.html"
    change_form_after_template = "desk/agenda/calendar_rows.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Calendar]:
        return super().get_queryset(request).prefetch_related("offers")

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, *args, **kwargs)
        form.may_be_private = user_of(request).is_superuser
        return form

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any) -> Any:
        # Read again, since a form that was refused has left its values on the row.
        if stored := context["original"] and self.get_object(request, str(context["original"].pk)):
            context["stranded"] = list(diaries.stranded(stored))
            if stored.feed_token:
                path = reverse("calendar_feed", args=[stored.feed_token])
                context["feed_url"] = (
                    settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
                )
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Calendar, form: Any, change: bool) -> None:
        typed = form.cleaned_data
        save_calendar(obj, form.spec, typed["services"])
        (feeds.share if typed["is_shared"] else feeds.revoke)(obj)
        if typed["follows"] or typed["unfollow"]:
            feeds.follow(obj, typed["follows"], may_be_private=form.may_be_private)

    def response_change(self, request: HttpRequest, obj: Calendar, *args: Any) -> HttpResponse:
        """It stays on the page when that has something new to show."""
        response = super().response_change(request, obj, *args)
        if obj.active and not (obj.hours and obj.offers.exists()):
            messages.warning(request, _("Nobody can book this calendar until it has hours and a service."))
        has_new_address = "is_shared" in request.POST and not obj.feed_token
        return redirect(self.url("change", obj)) if has_new_address or any(diaries.stranded(obj)) else response

    response_add = response_change

    @admin.display(description=_("services"))
    def services(self, calendar: Calendar) -> str:
        return ", ".join(calendar.spec.offers)
