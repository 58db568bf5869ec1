"""Calendars, and what fills them."""

from django.conf import settings
from django.contrib.postgres.constraints import ExclusionConstraint
from django.contrib.postgres.fields import BigIntegerRangeField, DateTimeRangeField, RangeOperators
from django.db import models
from django.db.models import F, Func, Q, Value
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from leads.models import BusinessRow, LeadRow, Offer
from sales.booking.slots import CalendarSpec
from sales.booking.steps import Booked, Status
from sales.models.order import Order
from sales.pricing import Status as OrderStatus
from salesagent.db import SecretField

STATUSES = {
    Status.BOOKED.value: _("Booked"),
    Status.CANCELLED.value: pgettext_lazy("an order or an appointment", "Cancelled"),
    Status.ATTENDED.value: _("Attended"),
    Status.MISSED.value: _("Missed"),
}
TAKES_ITS_TIME = Q(status__in=[Status.BOOKED.value, Status.ATTENDED.value], is_test=False)


class Calendar(BusinessRow):
    """A professional or a room. `CalendarSpec` has the limits of its fields."""

    name = models.CharField(_("name"), max_length=100)
    offers = models.ManyToManyField(Offer, verbose_name=_("services"), blank=True)
    place = models.CharField(_("place"), max_length=300, blank=True)
    hours = models.JSONField(_("hours"), default=list, blank=True)
    breaks = models.JSONField(_("breaks"), default=list, blank=True)
    days_off = models.JSONField(_("days off"), default=list, blank=True)
    gap_minutes = models.PositiveSmallIntegerField(_("minutes between appointments"), default=0)
    notice_hours = models.DecimalField(_("least notice, in hours"), max_digits=6, decimal_places=2, default=2)
    horizon_days = models.PositiveSmallIntegerField(_("days ahead that can be booked"), default=60)
    active = models.BooleanField(_("takes bookings"), default=True)

    feed_token = models.CharField(max_length=64, blank=True, editable=False)  # in its feed's address; empty for none
    busy_url = SecretField(_("address of another calendar"), blank=True)
    busy_may_be_private = models.BooleanField(default=False, editable=False)  # a superuser gave the address
    busy_tried_at = models.DateTimeField(null=True, editable=False)
    busy_read_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = _("calendar")
        verbose_name_plural = _("calendars")
        default_related_name = "calendars"
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["business", "name"], name="calendar_name_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def spec(self) -> CalendarSpec:
        values = {name: getattr(self, name) for name in CalendarSpec.model_fields.keys() - {"offers"}}
        services = [offer.name for offer in self.offers.all() if offer.active and offer.minutes]
        return CalendarSpec.model_validate(values | {"offers": services})


class Block(BusinessRow):
    """Time that cannot be booked: set aside by staff, or busy in the other calendar."""

    calendar = models.ForeignKey(Calendar, models.CASCADE, verbose_name=_("calendar"))
    starts_at = models.DateTimeField(_("from"))
    ends_at = models.DateTimeField(_("until"))
    note = models.CharField(_("note"), max_length=200, blank=True)
    from_feed = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("blocked time")
        verbose_name_plural = _("blocked times")
        default_related_name = "blocks"
        indexes = [models.Index(fields=["calendar", "ends_at"], name="block_ahead")]
        constraints = [models.CheckConstraint(condition=Q(starts_at__lt=F("ends_at")), name="block_has_a_length")]


class Appointment(LeadRow):
    """`booked` goes to `cancelled`, `attended` or `missed`, and the last two to each other. A move keeps the row.

    A test appointment takes no time of its calendar.
    """

    calendar = models.ForeignKey(Calendar, models.RESTRICT, verbose_name=_("calendar"))
    offer = models.ForeignKey(Offer, models.SET_NULL, null=True, blank=True)
    service = models.CharField(_("service"), max_length=200)  # the offer's name on the day it was booked
    starts_at = models.DateTimeField(_("starts at"))
    ends_at = models.DateTimeField(_("ends at"))
    who = models.CharField(_("for"), max_length=100, blank=True)
    note = models.CharField(_("note"), max_length=200, blank=True)
    status = models.CharField(_("status"), max_length=10, choices=STATUSES, default=Status.BOOKED.value)
    is_test = models.BooleanField(default=False)
    deposit = models.ForeignKey(Order, models.SET_NULL, null=True, blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")

    booked_at = models.DateTimeField(_("booked at"), default=timezone.now)  # or last moved
    confirmed_at = models.DateTimeField(_("confirmed at"), null=True, blank=True)  # by the lead
    tell_at = models.DateTimeField(null=True, blank=True)  # when its reminder, or the offer to rebook, is due
    was_missed = models.BooleanField(default=False, editable=False)  # ever, so that rebooking is offered once

    class Meta:
        verbose_name = _("appointment")
        verbose_name_plural = _("appointments")
        default_related_name = "appointments"
        ordering = ["starts_at", "id"]
        indexes = [
            models.Index(fields=["calendar", "ends_at"], include=["starts_at"], condition=TAKES_ITS_TIME, name="taken"),
            models.Index(fields=["business", "starts_at"], name="appointment_day"),
            models.Index(fields=["tell_at"], condition=Q(tell_at__isnull=False), name="appointment_to_tell"),
        ]
        constraints = [
            models.CheckConstraint(condition=Q(starts_at__lt=F("ends_at")), name="appointment_has_a_length"),
            # The calendar is compared as a range, which spares the database the extension btree_gist.
            ExclusionConstraint(
                name="no_double_booking",
                expressions=[
                    (
                        Func(
                            "calendar",
                            "calendar",
                            Value("[]"),
                            function="int8range",
                            output_field=BigIntegerRangeField(),
                        ),
                        RangeOperators.OVERLAPS,
                    ),
                    (
                        Func("starts_at", "ends_at", function="tstzrange", output_field=DateTimeRangeField()),
                        RangeOperators.OVERLAPS,
                    ),
                ],
                condition=TAKES_ITS_TIME,
            ),
        ]

    def __str__(self) -> str:
        return self.service

    @property
    def minutes(self) -> int:
        return round((self.ends_at.timestamp() - self.starts_at.timestamp()) / 60)

    @property
    def has_begun(self) -> bool:
        return self.starts_at <= timezone.now()

    @property
    def owes_deposit(self) -> bool:
        return self.deposit is not None and self.deposit.status == OrderStatus.AWAITING_PAYMENT

    @property
    def plain(self) -> Booked:
        name, terms = self.offer.name if self.offer else self.service, (self.starts_at, self.minutes, self.who)
        return Booked(self.pk, Status(self.status), name, self.calendar.name, *terms, self.owes_deposit, self.note)
