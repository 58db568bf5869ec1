"""The forms that book, move and block. Their times are in the business's zone, which the middleware has set."""

from collections import defaultdict
from datetime import date, datetime
from functools import cached_property
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.forms.utils import from_current_timezone
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.crm import appointments
from desk.inputs import Clock
from leads.models import Business, Lead, Offer
from sales.booking import diaries
from sales.booking.steps import Status
from sales.models import Appointment, Calendar

Values = dict[str, Any]
DAYS_OFFERED = 6


def _in_our_time(day: date) -> None:
    if not 2000 <= day.year < 2100:
        raise ValidationError(_("Check the year."))


class Day(forms.DateField):
    widget = forms.DateInput({"type": "date", "max": "2099-12-31"}, "%Y-%m-%d")
    default_validators = [_in_our_time]


class Moment(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local", "max": "2099-12-31T23:59"}, "%Y-%m-%dT%H:%M")
    default_validators = [_in_our_time]


class PlaceForm(forms.Form):
    """Where in the agenda a link leads."""

    day = Day(label=_("Day"), required=False)
    calendar = forms.ModelChoiceField(Calendar.objects.none(), label=_("Calendar"), required=False)

    def __init__(self, business: Business, data: Any) -> None:
        super().__init__(data)
        self.fields["calendar"].queryset = business.calendars.all()  # type: ignore[attr-defined]
        self.is_valid()
        self.date = self.cleaned_data.get("day") or business.local_time().date()
        self.chosen: Calendar | None = self.cleaned_data.get("calendar")


class BlockForm(forms.Form):
    calendars = forms.ModelMultipleChoiceField(
        Calendar.objects.none(), label=_("Calendars"), widget=forms.CheckboxSelectMultiple
    )
    starts_at = Moment(label=_("Begins"))
    ends_at = Moment(label=_("Ends"))
    note = forms.CharField(label=_("Note"), required=False, max_length=200, help_text=_("Leads never see it."))

    def __init__(self, business: Business, data: Any, initial: Values) -> None:
        super().__init__(data, initial=initial)
        self.fields["calendars"].queryset = business.calendars.filter(active=True)  # type: ignore[attr-defined]


class SeenForm(forms.Form):
    """The appointment as the page showed it."""

    status = forms.CharField(widget=forms.HiddenInput)
    starts_at = Moment(widget=forms.HiddenInput)


class TimeForm(forms.Form):
    """A free time, or any other. It is always bound, and asks for a time only when it is saved."""

    calendar = forms.ModelChoiceField(
        Calendar.objects.none(), label=_("Calendar"), required=False, empty_label=_("Any")
    )
    day = Day(label=_("Day"), required=False)
    slot = forms.RegexField(r"^\d{1,10}-\d{1,18}$", label=_("Free times"), required=False)  # its start and calendar
    time = Clock(
        label=_("Or another time"),
        required=False,
        help_text=_("It may be outside the hours, or blocked. Only another appointment stands in its way."),
    )
    tell = forms.BooleanField(label=_("Tell the lead"), required=False)

    def __init__(self, business: Business, data: Values, calendars: QuerySet[Calendar]) -> None:
        super().__init__(data)
        self.business = business
        self.fields["calendar"].queryset = calendars  # type: ignore[attr-defined]
        self.calendars = list(calendars.prefetch_related("offers"))

    def service(self) -> tuple[list[Calendar], int, list[int]]:
        """The calendars that take it, its minutes, and the appointments whose time counts as free."""
        raise NotImplementedError

    @cached_property
    def _slots(self) -> dict[date, dict[Calendar, list[int]]]:
        self.is_valid()
        able, minutes, ignoring = self.service()
        wanted = [each for each in able if each.active and self.cleaned_data.get("calendar") in (None, each)]
        zone, slots = timezone.get_current_timezone(), defaultdict[date, dict[Calendar, list[int]]](dict)
        for calendar, diary in zip(wanted, diaries.read(self.business, wanted, ignoring), strict=True):
            for start in diary.slots(minutes):
                slots[datetime.fromtimestamp(start, zone).date()].setdefault(calendar, []).append(start)
        return dict(slots)

    @cached_property
    def shown_day(self) -> date:
        """The first with a free time, until one is chosen."""
        first = min(self._slots, default=timezone.localdate())
        return self.cleaned_data.get("day") or first

    @property
    def free_times(self) -> list[tuple[Calendar, list[tuple[str, str]]]]:
        """Of the day that is shown, each as a value of `slot` and a label."""
        zone = timezone.get_current_timezone()
        return [
            (calendar, [(f"{start}-{calendar.pk}", f"{datetime.fromtimestamp(start, zone):%H:%M}") for start in starts])
            for calendar, starts in self._slots.get(self.shown_day, {}).items()
        ]

    @property
    def free_days(self) -> list[date]:
        """Those nearest to the day that is shown."""
        return sorted(sorted(self._slots, key=lambda day: (abs(day - self.shown_day), day))[:DAYS_OFFERED])

    def choice(self) -> tuple[datetime, Calendar, bool]:
        """Of a valid form: the start, the calendar, and whether it is another time. Raises ValidationError."""
        given, able = self.cleaned_data, self.service()[0]
        if bool(given["slot"]) == (given["time"] is not None):
            raise ValidationError(_("Pick one of the free times, or else type another."))
        if given["slot"]:
            second, number = map(int, given["slot"].split("-"))
            calendar = next((each for each in able if each.pk == number), None)
            starts_at = datetime.fromtimestamp(second, timezone.get_current_timezone())
        elif not given["day"] or given["day"] < timezone.localdate():
            raise ValidationError(_("Choose today or a later day."))
        else:
            calendar = given["calendar"] or (able[0] if len(able) == 1 else None)
            starts_at = from_current_timezone(datetime.combine(given["day"], given["time"].replace(second=0)))
        if calendar is None or calendar not in able:
            raise ValidationError(_("Choose a calendar that takes this service."))
        return starts_at, calendar, not given["slot"]


class BookingForm(TimeForm):
    offer = forms.ModelChoiceField(Offer.objects.none(), label=_("Service"), empty_label=None)
    who = forms.CharField(label=_("For someone else"), required=False, max_length=100, help_text=_("Their name."))
    note = forms.CharField(label=_("Note"), required=False, max_length=200)

    def __init__(self, lead: Lead, data: Values) -> None:
        super().__init__(lead.business, data, lead.business.calendars.filter(active=True))
        self.lead = lead
        self.fields["offer"].queryset = services_of(lead.business)  # type: ignore[attr-defined]

    @classmethod
    def starting_at(cls, lead: Lead, place: PlaceForm) -> "BookingForm":
        """With the service that the lead is after, or else the calendar's first."""
        services = services_of(lead.business).values_list("pk", flat=True)
        ids = list(services.filter(calendars=place.chosen) if place.chosen else services)
        offer = lead.offer_id if lead.offer_id in ids else next(iter(ids), None)
        calendar, day = place.chosen and place.chosen.pk, place.cleaned_data.get("day")
        return cls(lead, {"offer": offer, "calendar": calendar, "day": day, "tell": True})

    def service(self) -> tuple[list[Calendar], int, list[int]]:
        offer = self.cleaned_data.get("offer")
        return [each for each in self.calendars if offer in each.offers.all()], offer.minutes if offer else 0, []

    def save(self, by: User) -> Appointment:
        """Raises ValidationError. A form that is sent twice makes one appointment."""
        starts_at, calendar, any_time = self.choice()
        offer, who, note, tell = (self.cleaned_data[name] for name in ("offer", "who", "note", "tell"))
        terms = {"calendar": calendar, "who": who, "note": note}
        try:
            return appointments.book(self.lead, offer, starts_at, by=by, tell=tell, any_time=any_time, **terms)
        except ValidationError:
            same = self.lead.appointments.filter(status=Status.BOOKED, offer=offer, starts_at=starts_at, author=by)
            if made := same.filter(**terms).first():
                return made
            raise


class MoveForm(TimeForm):
    seen = Moment(widget=forms.HiddenInput)

    def __init__(self, appointment: Appointment, data: Values) -> None:
        business, offer = appointment.lead.business, appointment.offer_id or 0
        able = business.calendars.filter(Q(pk=appointment.calendar_id) | Q(active=True, offers=offer))
        super().__init__(business, data, able.distinct())
        self.appointment = appointment

    @classmethod
    def starting_at(cls, appointment: Appointment) -> "MoveForm":
        day = max(timezone.localdate(appointment.starts_at), timezone.localdate())
        data = {"calendar": appointment.calendar_id, "day": day, "seen": appointment.starts_at.isoformat()}
        return cls(appointment, data | {"tell": True})

    def service(self) -> tuple[list[Calendar], int, list[int]]:
        return self.calendars, self.appointment.minutes, [self.appointment.pk]

    def save(self, by: User) -> Appointment:
        """Raises ValidationError."""
        starts_at, calendar, any_time = self.choice()
        terms = {name: self.cleaned_data[name] for name in ("tell", "seen")}
        appointments.move(self.appointment, starts_at, by=by, calendar=calendar, any_time=any_time, **terms)
        return self.appointment


def services_of(business: Business) -> QuerySet[Offer]:
    """What can be booked."""
    offers = Offer.objects.filter(business=business, active=True, minutes__isnull=False)
    return offers.filter(pk__in=business.calendars.filter(active=True).values("offers"))
