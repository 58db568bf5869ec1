"""What staff, the API and the clock do to an order. Each may raise ValidationError.

With `tell`, the lead gets the receipt as a message of that user's, if they can be written to.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import QuerySet, Sum
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from conversations.crm import handoff, replies, staff
from conversations.models import Channel, Message
from conversations.outbound import bookings, order_receipts, outbox
from leads import changes
from leads.basket import Basket
from leads.models import Lead, LeadEvent
from leads.progress import Progress
from leads.vocabulary import HandledBy, HandoffReason, Kind, MoveReason, Outcome, Stage
from sales import charges, ledger, orders, quotes, stock
from sales.models import Order
from sales.pricing import Status
from sales.quotes import Agreed

_TO_CLOSE = (HandoffReason.READY_TO_CLOSE, HandoffReason.MISSING_FIELD, HandoffReason.SELLER_TERMS)
_SAME_CLICK = timedelta(minutes=1)


@dataclass(frozen=True)
class Seen:
    """What a form showed: how many orders the lead had placed, and the digest of the new one."""

    orders: int
    digest: str


class PlacedMeanwhile(ValidationError):
    def __init__(self, order: Order) -> None:
        message = _("Order %(number)s was placed after this form was opened, so no other was placed.")
        super().__init__(message % {"number": order.pk}, code="stale")
        self.order = order


def place_order(lead: Lead, basket: Basket, agreed: Agreed | None = None, *, by: User, tell: bool = False) -> Order:
    """In place of the lead's draft. Raises orders.Unavailable when stock is short."""
    with changes.changing(lead):
        stock.lock(lead.business, (line.offer for line in basket.lines))
        priced = quotes.quote(lead, basket, agreed or Agreed())
        quotes.refuse_problems(priced)
        _drop_basket(lead)
        chat = outbox.latest_conversation(lead)
        is_test = chat is not None and chat.channel.provider == Channel.Provider.INTERNAL
        order = orders.place(lead, priced, by=by, is_test=is_test)
        lead.follow_ups.exclude(step=None).delete()
        is_open = lead.kind == Kind.LEAD and lead.outcome == Outcome.OPEN
        if is_open and lead.stage != Stage.CLOSE and not lead.stage_pinned:
            changes.apply_move(lead, Stage.CLOSE, MoveReason.WANTS_TO_BUY, by)
        _end_wait(lead, by, *_TO_CLOSE)
        if order.replaces:
            _end_wait_for_change(order.replaces, lead, by)
        if tell:
            gets_code = order.pay == "pix" and order.total and orders.payments_of(lead.business).sends_pix
            replies.send_receipts(lead, order_receipts.of_placing(order, by_staff=not gets_code), by=by)
            charges.promise_code(order, by)
        return order


def placed_by(lead: Lead) -> QuerySet[Order]:
    return lead.orders.exclude(status=Status.DRAFT)


def place_as_seen(lead: Lead, basket: Basket, agreed: Agreed, seen: Seen, *, by: User, tell: bool) -> Order:
    """For a form, which may be sent twice, or after a colleague, the lead or a price has moved on."""
    with changes.changing(lead):
        placed = placed_by(lead)
        if placed.count() != seen.orders and (latest := placed.order_by("placed_at").last()):
            raise PlacedMeanwhile(latest)
        stock.lock(lead.business, (line.offer for line in basket.lines))
        priced = quotes.quote(lead, basket, agreed)
        quotes.refuse_problems(priced)
        if priced.digest != seen.digest:
            raise ValidationError(_("The order has changed since its total was shown. Check it, and place it again."))
        return place_order(lead, basket, agreed, by=by, tell=tell)


def drop_draft(lead: Lead) -> None:
    """With the basket that it mirrors."""
    with changes.changing(lead):
        _drop_basket(lead)


def cancel_order(order: Order, *, by: User, tell: bool = False) -> None:
    lead = order.lead
    with _changing(order, Status.AWAITING_PAYMENT, Status.CANCELLED):
        if order.status == Status.AWAITING_PAYMENT:
            orders.cancel(order, Order.Reason.BY_STAFF, by)
            released = bookings.release(order, by)
            _end_wait_for_change(order, lead, by)
            if not lead.orders.filter(status=Status.AWAITING_PAYMENT).exists():
                _end_wait(lead, by, *_TO_CLOSE)
                progress = Progress.model_validate(lead.progress).but(closed=None)
                lead.ready_to_close, lead.progress = False, progress.model_dump(mode="json")
            if tell:
                replies.send_receipts(lead, [*order_receipts.of_cancelling(order), *released], by=by)


def send_pix_code(order: Order, *, by: User) -> None:
    """The lead gets the whole time to pay from now."""
    lead = order.lead
    with _changing(order, Status.AWAITING_PAYMENT):
        is_coming = charges.promise_code(order, by)
        if not (order.pix_code or is_coming):
            raise ValidationError(_("This order has no Pix code."))
        if obstacle := replies.obstacle_to_receipts(lead):
            raise ValidationError(obstacle)
        sent = order_receipts.codes_sent(order).filter(author=Message.Author.SELLER)
        if not sent.filter(stored_at__gt=timezone.now() - _SAME_CLICK).exists():
            orders.hold_anew(order)
            _end_wait(lead, by, *_TO_CLOSE)
            replies.send_receipts(lead, order_receipts.of_pix_code(order), by=by)


def deny_claim(order: Order, *, by: User, tell: bool = False) -> None:
    """The lead said that they paid, and staff found no such payment. The order can expire again."""
    lead = order.lead
    with _changing(order, Status.AWAITING_PAYMENT):
        if not order.claimed_at:
            return
        order.claimed_at = None
        order.save(update_fields=["claimed_at"])
        orders.hold_anew(order)
        with translation.override(lead.business.language):
            note = _("No payment was found for order %(number)s.") % {"number": order.pk}
        changes.record(lead, LeadEvent.Type.NOTE, by, text=note, order=order.pk)
        _end_wait_for_claim(lead, by)
        if tell:
            replies.send_receipts(lead, order_receipts.of_no_payment(order), by=by)


def confirm_payment(order: Order, *, by: User, tell: bool = False) -> None:
    """Staff saw the money arrive."""
    with _changing(order, Status.AWAITING_PAYMENT, Status.CANCELLED, Status.PAID):
        is_news = order.status != Status.PAID
        mark_paid(order, by)
        if tell and is_news:
            replies.send_receipts(order.lead, order_receipts.of_payment(order), by=by)


def mark_paid(order: Order, by: User | None = None) -> None:
    """It wins the lead. `by` is None for a payment that the provider confirmed."""
    with _changing(order, Status.AWAITING_PAYMENT, Status.CANCELLED, Status.PAID):
        if order.total is None:
            raise ValidationError(_("This order has no total yet. Change it, and give its delivery fee."))
        if order.status != Status.PAID:
            orders.mark_paid(order, by)
            paid = order.lead.orders.filter(sales__in=ledger.of_cycle(order.lead)).aggregate(sum=Sum("total"))["sum"]
            staff.end(order.lead, Outcome.WON, by, "", order.lead.offer, paid or order.total)
            if by:
                handoff.end_wait(order.lead, by)
            else:  # no person has looked, so a complaint still waits for one
                _end_wait(order.lead, None, *_TO_CLOSE)
                _end_wait_for_claim(order.lead, None)
            for other in order.lead.orders.filter(replaces=order, status=Status.AWAITING_PAYMENT):
                with translation.override(order.lead.business.language):
                    note = _("Order %(paid)s was paid, and order %(open)s, which replaced it, is still unpaid.")
                changes.record(order.lead, LeadEvent.Type.NOTE, by, text=note % {"paid": order.pk, "open": other.pk})
                handoff.flag_for_staff(order.lead, HandoffReason.PAYMENT_PROBLEM)


def refund_order(order: Order, *, by: User, restock: bool) -> None:
    with _changing(order, Status.PAID, Status.REFUNDED):
        if order.status == Status.PAID:
            lead, won_it = order.lead, ledger.of_cycle(order.lead).filter(order=order).exists()
            orders.refund(order, by, restock=restock)
            if won_it and lead.outcome == Outcome.WON and not ledger.of_cycle(lead).exists():
                staff.set_outcome(lead, Outcome.OPEN, by=by)


def expire(order_id: int) -> None:
    for order in orders.overdue().filter(pk=order_id).select_related("lead"):
        with changes.changing(order.lead):
            if still := orders.overdue().filter(pk=order_id).first():
                still.lead = order.lead
                orders.cancel(still, Order.Reason.EXPIRED)
                released, chat = bookings.release(still, None), outbox.latest_conversation(order.lead)
                if chat:
                    order_receipts.queue(chat, released)


def while_still(order: Order, status: str) -> AbstractContextManager[None]:
    """Around an operation, to refuse it if the order no longer has the status that staff were looking at."""
    return _changing(order, status)


@contextmanager
def _changing(order: Order, *allowed: str) -> Iterator[None]:
    """Lock the order's lead, and bring `order` up to date."""
    lead = order.lead
    with changes.changing(lead):
        try:
            order.refresh_from_db(from_queryset=lead.orders.all())
        except Order.DoesNotExist:
            raise ValidationError(_("This order is gone, so nothing was changed."), code="stale") from None
        order.lead = lead
        if order.status not in allowed:
            message = _("%(order)s is “%(status)s” by now, so nothing was changed.")
            raise ValidationError(message % {"order": order, "status": order.get_status_display()}, code="stale")
        yield


def _end_wait(lead: Lead, by: User | None, *reasons: HandoffReason) -> None:
    """In a chat that a person holds, the reason may be an old one: there, only a word to the lead ends a wait."""
    if lead.handoff_reason in reasons and lead.handled_by != HandledBy.HUMAN:
        handoff.end_wait(lead, by)


def _end_wait_for_change(order: Order, lead: Lead, by: User) -> None:
    _end_wait(lead, by, HandoffReason.ORDER_CHANGE)
    if order.claimed_at:
        _end_wait_for_claim(lead, by)


def _end_wait_for_claim(lead: Lead, by: User | None) -> None:
    if not lead.orders.filter(status=Status.AWAITING_PAYMENT).exclude(claimed_at=None).exists():
        _end_wait(lead, by, HandoffReason.PAYMENT_CLAIMED, *([HandoffReason.PAYMENT_PROBLEM] if by else []))


def _drop_basket(lead: Lead) -> None:
    orders.save_draft(lead, None, is_test=False)
    lead.progress = Progress.model_validate(lead.progress).without_basket().model_dump(mode="json")
