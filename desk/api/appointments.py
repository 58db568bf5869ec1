"""The API's routes for free slots and appointments."""

from datetime import datetime
from itertools import groupby
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.crm import appointments
from desk.access import businesses_of
from desk.api.conventions import business_meant
from desk.api.orders import LARGEST_ID, NotifySerializer
from desk.api.views import Listing, Routes
from leads.models import Business
from sales.booking import diaries
from sales.booking.calendars import service_named
from sales.booking.steps import Status
from sales.models import Appointment, Calendar
from sales.models.calendar import STATUSES

APPOINTMENT_STATUSES = [*STATUSES.items()]
_OFFER, _CALENDAR = "A service's SKU or name.", "A calendar's name."


class AsGiven(s.DateTimeField):
    """It keeps its offset, or its lack of one, for `at_business` to settle."""

    def enforce_timezone(self, value: datetime) -> datetime:
        if not 2000 <= value.year < 3000:
            raise s.ValidationError(_("Give a time in whole minutes, such as 2027-03-04T15:00:00-03:00."))
        return value


class Moment(AsGiven):
    def to_internal_value(self, value: Any) -> datetime:
        moment = super().to_internal_value(value)
        if moment.second or moment.microsecond:
            raise s.ValidationError(_("Give a time in whole minutes, such as 2027-03-04T15:00:00-03:00."))
        return moment


class SlotSerializer(s.Serializer):
    starts_at = Moment()
    ends_at = Moment()
    calendars = s.ListField(child=s.CharField(), help_text="Those that are free then.")


class SlotFilterSerializer(s.Serializer):
    offer = s.CharField(max_length=200, help_text=_OFFER)
    business = s.SlugField(required=False)
    calendar = s.CharField(required=False, max_length=100, help_text=_CALENDAR)
    since = s.DateTimeField(required=False)
    before = s.DateTimeField(required=False)


class AppointmentSerializer(s.ModelSerializer):
    business = s.CharField(source="business.slug")
    offer = s.CharField(source="offer.sku", allow_null=True, allow_blank=True, help_text="The service's SKU.")
    calendar = s.CharField(source="calendar.name")
    starts_at = Moment()
    ends_at = Moment()

    class Meta:
        model = Appointment
        fields = (
            *("id", "business", "lead", "status", "offer", "service", "calendar", "starts_at", "ends_at"),
            *("who", "note", "deposit", "is_test", "booked_at", "confirmed_at"),
        )

    def to_representation(self, instance: Appointment) -> dict[str, Any]:
        local = {name: instance.business.local_time(getattr(instance, name)) for name in ("starts_at", "ends_at")}
        return super().to_representation(instance) | {name: moment.isoformat() for name, moment in local.items()}


class AppointmentFilterSerializer(s.Serializer):
    business = s.SlugField(required=False)
    lead = s.IntegerField(required=False, min_value=1, max_value=LARGEST_ID)
    status = s.ChoiceField(APPOINTMENT_STATUSES, required=False)
    calendar = s.CharField(required=False, max_length=100, source="calendar__name", help_text=_CALENDAR)
    since = s.DateTimeField(required=False, source="starts_at__gte")
    before = s.DateTimeField(required=False, source="starts_at__lt")


class MoveSerializer(NotifySerializer):
    starts_at = Moment(help_text="With no offset, in the business's time zone.")
    calendar = s.CharField(default="", allow_blank=True, max_length=100, help_text=_CALENDAR)


class NewAppointmentSerializer(MoveSerializer):
    lead = s.IntegerField(min_value=1, max_value=LARGEST_ID)
    offer = s.CharField(max_length=200, help_text=_OFFER)
    who = s.CharField(default="", allow_blank=True, max_length=100, help_text="Whom it is for, if not the lead.")
    note = s.CharField(default="", allow_blank=True, max_length=200)


class SlotRoutes(Listing):
    serializer_class = SlotSerializer

    @extend_schema(parameters=[SlotFilterSerializer])
    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """When a service can be booked, the earliest first."""
        wanted = self.given(SlotFilterSerializer, request.query_params)
        business = business_meant([*businesses_of(self.user)], wanted.get("business"))
        offer, only = service_named(business, wanted["offer"]), _calendar(business, wanted.get("calendar"))
        since, before = (wanted[key].timestamp() if key in wanted else None for key in ("since", "before"))
        free = (
            (start, calendar.name)
            for start, calendar in diaries.free_slots(offer)
            if (only is None or calendar == only)
            and (since is None or since <= start)
            and (before is None or start < before)
        )
        slots: Any = [(start, [name for _start, name in same]) for start, same in groupby(free, lambda slot: slot[0])]
        zone, length = ZoneInfo(business.time_zone), 60 * (offer.minutes or 0)
        page = [
            {
                "starts_at": datetime.fromtimestamp(start, zone),
                "ends_at": datetime.fromtimestamp(start + length, zone),
                "calendars": names,
            }
            for start, names in self.paginate_queryset(slots) or ()
        ]
        return self.get_paginated_response(SlotSerializer(page, many=True).data)


class AppointmentRoutes(Routes):
    queryset = Appointment.objects.none()
    serializer_class = AppointmentSerializer

    def get_queryset(self) -> QuerySet[Appointment]:
        wanted = self.given(AppointmentFilterSerializer, self.request.query_params) if self.action == "list" else {}
        rows = Appointment.objects.filter(lead__in=self.leads(wanted.pop("business", None)), **wanted)
        return rows.select_related("business", "calendar", "offer")

    @extend_schema(parameters=[AppointmentFilterSerializer])
    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """By their start, the earliest first."""
        return super().list(request, *args, **kwargs)

    @extend_schema(request=NewAppointmentSerializer, responses={201: AppointmentSerializer})
    def create(self, request: Request) -> Response:
        """Book a service, on the first calendar that is free unless one is named. 409 when the time is not free."""
        given = self.given(NewAppointmentSerializer)
        lead = self.lead_of(given["lead"])
        offer, calendar = service_named(lead.business, given["offer"]), _calendar(lead.business, given["calendar"])
        terms = {"calendar": calendar, "who": given["who"], "note": given["note"], "tell": given["notify"]}
        row = appointments.book(lead, offer, at_business(lead.business, given["starts_at"]), by=self.user, **terms)
        return Response(AppointmentSerializer(row).data, 201)

    @extend_schema(request=MoveSerializer)
    @action(["post"], detail=True)
    def move(self, request: Request, pk: str) -> Response:
        """409 when the new time is not free, and then the old one stands. Repeating it changes nothing."""
        row, given = self.get_object(), self.given(MoveSerializer)
        to, calendar = at_business(row.business, given["starts_at"]), _calendar(row.business, given["calendar"])
        appointments.move(row, to, by=self.user, calendar=calendar, tell=given["notify"])
        return Response(AppointmentSerializer(row).data)

    @extend_schema(request=NotifySerializer)
    @action(["post"], detail=True)
    def cancel(self, request: Request, pk: str) -> Response:
        """It frees the time. Repeating it changes nothing."""
        appointments.cancel(row := self.get_object(), by=self.user, tell=self.given(NotifySerializer)["notify"])
        return Response(AppointmentSerializer(row).data)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def attended(self, request: Request, pk: str) -> Response:
        """From the appointment's day on. It does not win the lead."""
        appointments.mark(row := self.get_object(), Status.ATTENDED, by=self.user)
        return Response(AppointmentSerializer(row).data)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def missed(self, request: Request, pk: str) -> Response:
        """Once it has begun. The lead gets one offer to rebook."""
        appointments.mark(row := self.get_object(), Status.MISSED, by=self.user)
        return Response(AppointmentSerializer(row).data)


def at_business(business: Business, moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(business.time_zone))


def _calendar(business: Business, name: str | None) -> Calendar | None:
    calendar = business.calendars.filter(name=name, active=True).first() if name else None
    if name and calendar is None:
        raise s.ValidationError(
            {"calendar": [_("No calendar that takes bookings is named “%(name)s”.") % {"name": name}]}
        )
    return calendar
