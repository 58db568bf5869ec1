"""Carrying out a plan of appointments, with its deposit and the messages that tell of it. The lead is locked."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.utils import timezone

from conversations.crm import handoff
from conversations.models import Message
from conversations.outbound import order_receipts
from conversations.outbound.order_receipts import Receipt
from leads.bookings import Plan
from leads.models import Lead
from leads.vocabulary import HandoffReason
from sales import charges, orders
from sales.booking import appointments
from sales.booking.steps import Status
from sales.booking.wording import Wording
from sales.models import Appointment, Order
from sales.pricing import Line
from sales.pricing import Status as OrderStatus


def wording_for(lead: Lead) -> Wording:
    return Wording(order_receipts.wording_for(lead).language, lead.business.local_time().tzinfo)


def carry_out(
    lead: Lead,
    plan: Plan,
    *,
    by: User | None = None,
    is_test: bool = False,
    any_time: bool = False,
    tells: bool = True,
) -> tuple[list[Appointment], list[Receipt]]:
    """Raises appointments.Unavailable. A deposit is asked for only if the lead is told."""
    rows = appointments.apply(lead, plan, by=by, is_test=is_test, any_time=any_time)
    lead.follow_ups.exclude(step=None).delete()
    _withdraw_news(lead, rows)
    wording, receipts = wording_for(lead), []
    for change, row in zip(plan, rows, strict=True):
        after: list[Receipt] = []
        if change.do == "book" and tells and row.offer and row.offer.deposit:
            after = _ask_for_deposit(row, by)
        elif change.do == "cancel" and row.deposit:
            row.deposit.lead = lead
            after = _give_up_deposit(row.deposit, by)
        key = "held" if row.owes_deposit and change.do != "cancel" else change.do
        receipts += [(wording.done(key, change, row.calendar.place), {"appointment": row.pk}), *after]
    return rows, receipts


def _withdraw_news(lead: Lead, rows: Sequence[Appointment]) -> None:
    """A reminder that is still queued names the old time."""
    queued = lead.messages.filter(status=Message.Status.QUEUED, purpose=Message.Purpose.REMINDER)
    queued.filter(details__appointment__in=[row.pk for row in rows]).delete()


def _ask_for_deposit(row: Appointment, by: User | None) -> list[Receipt]:
    assert row.offer and row.offer.deposit
    lead, amount, wording = row.lead, row.offer.deposit, wording_for(row.lead)
    line = Line(wording.say("deposit_line", offer=row.service)[:200], "", row.offer.sku, 1, amount, amount)
    row.deposit = order = orders.place_deposit(lead, line, until=row.starts_at, by=by, is_test=row.is_test)
    row.save(update_fields=["deposit"])
    money = order_receipts.wording_for(lead).money(amount)
    if not order.expires_at:
        handoff.flag_for_staff(lead, HandoffReason.DEPOSIT)
        return [(wording.say("deposit_by_staff", amount=money), {"order": order.pk})]
    charges.promise_code(order, by)
    terms = wording.say("deposit", amount=money, when=wording.when(order.expires_at))
    return [(terms, {"order": order.pk}), *order_receipts.of_pix_code(order)]


def _give_up_deposit(order: Order, by: User | None) -> list[Receipt]:
    """Whether money goes back is for staff to say."""
    if order.status == OrderStatus.AWAITING_PAYMENT and not order.claimed_at:
        orders.cancel(order, Order.Reason.BY_STAFF if by else Order.Reason.BY_LEAD, by)
        return order_receipts.of_cancelling(order)
    if order.status in (OrderStatus.AWAITING_PAYMENT, OrderStatus.PAID) and not by:
        handoff.flag_for_staff(order.lead, HandoffReason.DEPOSIT)
        return [(wording_for(order.lead).say("deposit_left"), {"order": order.pk})]
    return []


def release(order: Order, by: User | None) -> list[Receipt]:
    """A deposit was cancelled or has lapsed, and the time that it held goes with it."""
    receipts: list[Receipt] = []
    for row in order.appointments.filter(status=Status.BOOKED, starts_at__gt=timezone.now()):
        row.lead, wording = order.lead, wording_for(order.lead)
        appointments.mark(row, Status.CANCELLED, by, reason=order.cancel_reason)
        _withdraw_news(order.lead, [row])
        text = f"{wording.done('cancel', row.plain.as_change(), '')}\n{wording.say('lapsed')}"
        receipts.append((text, {"appointment": row.pk}))
    return receipts
