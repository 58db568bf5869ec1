"""The life of an appointment. Every function takes a locked lead, or one of its appointments, inside a transaction."""

from collections.abc import Sequence
from datetime import UTC, timedelta

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from leads import changes
from leads.bookings import Change, Plan, Wish
from leads.catalogue import playbook_of
from leads.hours import reminder_time
from leads.models import Lead, LeadEvent, Offer
from sales.booking import diaries
from sales.booking.planning import is_free
from sales.booking.steps import Status
from sales.models import Appointment, Calendar
from sales.models.calendar import TAKES_ITS_TIME

TIME_TO_CORRECT = timedelta(minutes=15)  # a wrong click, before the lead is told that they were missed


class Unavailable(ValidationError):
    """The time is not free, or the appointment that was to change has moved on."""


def apply(
    lead: Lead, plan: Plan, *, by: User | None = None, is_test: bool = False, any_time: bool = False
) -> list[Appointment]:
    """All or none, and one row for each change. Raises Unavailable.

    With `any_time`, only another appointment stands in the way: staff may book outside the hours.
    """
    # Whoever gets a calendar's lock next sees these appointments. The constraint is for whatever forgets to ask.
    named = Calendar.objects.filter(business=lead.business_id, name__in=[change.calendar for change in plan])
    calendars = {calendar.name: calendar for calendar in named.select_for_update(no_key=True).order_by("pk")}
    numbers = [change.appointment for change in plan if change.appointment]
    old = lead.appointments.filter(status=Status.BOOKED).in_bulk(numbers)
    if len(old) < len(numbers):
        raise Unavailable(_("That appointment is no longer booked, so nothing was changed."))
    _check(lead, plan, list(calendars.values()), numbers, any_time)
    lead.appointments.filter(pk__in=numbers).update(status=Status.CANCELLED)  # so that two may swap their times
    rows, playbook = [], playbook_of(lead.business)
    for change in plan:
        row = old[change.appointment] if change.appointment else _new(lead, change, by, is_test)
        if change.do == "cancel":
            row.status, row.tell_at = Status.CANCELLED, None
        else:
            row.calendar, row.starts_at = calendars[change.calendar], change.starts_at.astimezone(UTC)
            row.ends_at = row.starts_at + timedelta(minutes=change.minutes)
            row.booked_at, row.confirmed_at, row.note = timezone.now(), None, change.note[:200] or row.note
            row.tell_at = reminder_time(playbook, lead.business.local_time(row.starts_at), row.booked_at)
        row.lead = lead
        row.save()
        record(row, {"book": "booked", "move": "moved", "cancel": "cancelled"}[change.do], by)
        rows.append(row)
    return rows


def mark(appointment: Appointment, status: Status, by: User | None, **facts: str) -> None:
    """Raises Unavailable for one that was missed, if its time has gone to another since."""
    if appointment.status == status:
        return
    if status is Status.ATTENDED and not appointment.is_test:
        Calendar.objects.select_for_update(no_key=True).get(pk=appointment.calendar_id)
        if _clashes(appointment.plain.as_change(), appointment.calendar, [appointment.pk]):
            raise Unavailable(_("Another appointment has that time by now."))
    is_news = status is Status.MISSED and not appointment.was_missed
    appointment.tell_at = timezone.now() + TIME_TO_CORRECT if is_news else None
    appointment.status, appointment.was_missed = status, appointment.was_missed or is_news
    appointment.save()
    record(appointment, status, by, **facts)


def keep(lead: Lead, numbers: Sequence[int], wishes: Sequence[Wish]) -> None:
    """The lead says that they will come, perhaps for something else."""
    for wish in wishes:
        if wish.do == "keep" and wish.note and (wish.appointment or not numbers[1:]):
            meant = [number for number in numbers if wish.appointment in (None, number)]
            lead.appointments.filter(pk__in=meant).update(note=wish.note[:200])
    for row in lead.appointments.filter(pk__in=numbers, status=Status.BOOKED, confirmed_at=None):
        row.confirmed_at = timezone.now()
        row.save(update_fields=["confirmed_at"])
        record(row, "confirmed", None)


def has_one_to_come(lead: Lead) -> bool:
    return lead.appointments.filter(status=Status.BOOKED, ends_at__gt=timezone.now()).exists()


def record(row: Appointment, action: str, by: User | None, **more: str) -> None:
    facts = {"appointment": row.pk, "action": action, "status": row.status, "starts_at": row.starts_at.isoformat()}
    facts |= {"service": row.service, "calendar": row.calendar.name, **more}
    changes.record(row.lead, LeadEvent.Type.APPOINTMENT, by, **facts)


def _check(lead: Lead, plan: Plan, calendars: list[Calendar], ignoring: list[int], any_time: bool) -> None:
    taking = tuple(change for change in plan if change.do != "cancel")
    by_name = {calendar.name: calendar for calendar in calendars}
    if any_time:
        is_open = all(c.calendar in by_name and not _clashes(c, by_name[c.calendar], ignoring) for c in taking)
    else:
        read = diaries.read(lead.business, [calendar for calendar in calendars if calendar.active], ignoring)
        is_open = is_free(taking, {diary.calendar.name: diary for diary in read})
    if not is_open:
        raise Unavailable(_("That time is not free. Choose another."))


def _clashes(change: Change, calendar: Calendar, ignoring: list[int]) -> bool:
    start = change.starts_at.astimezone(UTC)
    others = calendar.appointments.filter(TAKES_ITS_TIME).exclude(pk__in=ignoring)
    return others.filter(starts_at__lt=start + timedelta(minutes=change.minutes), ends_at__gt=start).exists()


def _new(lead: Lead, change: Change, by: User | None, is_test: bool) -> Appointment:
    offer = Offer.objects.filter(business=lead.business_id, name=change.offer, active=True).first()
    if offer is None:
        raise Unavailable(_("“%(item)s” is not on sale.") % {"item": change.offer})
    terms = {"who": change.who[:100], "note": change.note[:200], "is_test": is_test or lead.is_test}
    return Appointment(business_id=lead.business_id, offer=offer, service=offer.name, author=by, **terms)
