"""What staff and the API do to an appointment. Each may raise ValidationError, or its subclass Unavailable.

With `tell`, the lead gets the receipt as a message of that user's, if they can be written to. With `any_time`, only
another appointment stands in the way. `seen` is the start that staff were looking at: one that has moved is refused.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conversations.crm import handoff, replies
from conversations.models import Channel
from conversations.outbound import bookings, outbox
from leads import changes
from leads.bookings import Change
from leads.models import Lead, Offer
from leads.progress import Progress
from leads.vocabulary import HandledBy, HandoffReason, Kind, MoveReason, Outcome, Stage
from sales.booking import appointments
from sales.booking.appointments import Unavailable
from sales.booking.steps import Status
from sales.models import Appointment, Calendar

_TO_BOOK = (HandoffReason.READY_TO_CLOSE, HandoffReason.TO_ARRANGE, HandoffReason.MISSING_FIELD)


def book(
    lead: Lead,
    offer: Offer,
    starts_at: datetime,
    *,
    by: User,
    calendar: Calendar | None = None,
    who: str = "",
    note: str = "",
    tell: bool = False,
    any_time: bool = False,
) -> Appointment:
    """On the first calendar that is free then, unless one is given."""
    able = Calendar.objects.filter(business=lead.business_id, offers=offer, active=True)
    names = [each.name for each in able if calendar in (None, each)]
    if not (offer.minutes and names):
        raise ValidationError(_("No such calendar takes “%(name)s”.") % {"name": offer.name})
    with changes.changing(lead):
        if lead.appointments.filter(status=Status.BOOKED, offer=offer, starts_at=starts_at, who=who).exists():
            raise Unavailable(_("This lead already has that appointment."))
        list(able.select_for_update(no_key=True, of=["self"]).order_by("pk"))  # all at once, or two could deadlock
        terms = {"offer": offer.name, "starts_at": starts_at, "minutes": offer.minutes, "who": who, "note": note}
        for name in names:
            try:
                row = _carry_out(lead, Change(do="book", calendar=name, **terms), by, tell, any_time)
                break
            except Unavailable:
                if name == names[-1]:
                    raise
        is_open = lead.kind == Kind.LEAD and lead.outcome == Outcome.OPEN
        if is_open and lead.stage != Stage.CLOSE and not lead.stage_pinned:
            changes.apply_move(lead, Stage.CLOSE, MoveReason.WANTS_TO_BUY, by)
        if lead.handoff_reason in _TO_BOOK and lead.handled_by != HandledBy.HUMAN:
            handoff.end_wait(lead, by)
        return row


def move(
    appointment: Appointment,
    starts_at: datetime,
    *,
    by: User,
    calendar: Calendar | None = None,
    tell: bool = False,
    any_time: bool = False,
    seen: datetime | None = None,
) -> None:
    with _changing(appointment, Status.BOOKED):
        calendar = calendar or appointment.calendar
        if (starts_at, calendar) != (appointment.starts_at, appointment.calendar):
            _refuse_if_moved(appointment, seen)
            to = {"do": "move", "starts_at": starts_at, "calendar": calendar.name}
            _carry_out(appointment.lead, appointment.plain.as_change().model_copy(update=to), by, tell, any_time)
    appointment.refresh_from_db()


def cancel(appointment: Appointment, *, by: User, tell: bool = False, seen: datetime | None = None) -> None:
    with _changing(appointment, Status.BOOKED, Status.CANCELLED):
        if appointment.status == Status.BOOKED:
            _refuse_if_moved(appointment, seen)
            _carry_out(appointment.lead, appointment.plain.as_change(), by, tell, True)
    appointment.refresh_from_db()


def mark(appointment: Appointment, status: Status, *, by: User, offer_again: bool = True) -> None:
    """As attended or missed. With `offer_again`, one that was missed gets an offer to rebook."""
    with _changing(appointment, Status.BOOKED, Status.ATTENDED, Status.MISSED):
        today = appointment.business.local_time().date()
        is_later = appointment.business.local_time(appointment.starts_at).date() > today
        if is_later or (status is Status.MISSED and not appointment.has_begun):
            raise ValidationError(_("This appointment is still to come."))
        appointments.mark(appointment, status, by)
        if not offer_again:
            appointment.tell_at = None
            appointment.save(update_fields=["tell_at"])


@contextmanager
def while_still(appointment: Appointment, status: str, starts_at: datetime) -> Iterator[None]:
    """Around an operation, to refuse it if the appointment is no longer as staff saw it."""
    with _changing(appointment, status):
        _refuse_if_moved(appointment, starts_at)
        yield


def _carry_out(lead: Lead, change: Change, by: User, tell: bool, any_time: bool) -> Appointment:
    chat = outbox.latest_conversation(lead)
    is_test = chat is not None and chat.channel.provider == Channel.Provider.INTERNAL
    tells = tell and not replies.obstacle_to_receipts(lead)
    [row], receipts = bookings.carry_out(lead, (change,), by=by, is_test=is_test, any_time=any_time, tells=tells)
    lead.progress = Progress.model_validate(lead.progress).without_plans().model_dump(mode="json")
    if tells:
        replies.send_receipts(lead, receipts, by=by)
    return row


def _refuse_if_moved(appointment: Appointment, seen: datetime | None) -> None:
    if seen and seen != appointment.starts_at:
        raise ValidationError(
            _("This appointment has been moved in the meantime, so nothing was changed."), code="stale"
        )


@contextmanager
def _changing(appointment: Appointment, *allowed: str) -> Iterator[None]:
    """Lock the appointment's lead, and bring `appointment` up to date."""
    lead = appointment.lead
    with changes.changing(lead):
        try:
            appointment.refresh_from_db(from_queryset=lead.appointments.all())
        except Appointment.DoesNotExist:
            raise ValidationError(_("This appointment is gone, so nothing was changed."), code="stale") from None
        appointment.lead = lead
        if appointment.status not in allowed:
            message = _("This appointment is “%(status)s” by now, so nothing was changed.")
            raise ValidationError(message % {"status": appointment.get_status_display()}, code="stale")
        yield
