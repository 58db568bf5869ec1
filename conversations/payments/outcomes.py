"""What news of a charge does to its order and its lead. The caller holds the locks of the lead and the charge."""

from django.utils import timezone, translation
from django.utils.translation import gettext, gettext_noop

from conversations.crm import handoff, replies
from conversations.crm.orders import mark_paid
from conversations.models import Message
from conversations.outbound import order_receipts, outbox
from conversations.payments.mercado_pago import Failure, Report
from leads import changes
from leads.alerts import clear_alert, raise_alert
from leads.models import Business, LeadEvent
from leads.vocabulary import URGENT, HandoffReason
from sales import orders
from sales.models import Charge, Order
from sales.pricing import Status

_MAKING, _WATCHING = "mercado_pago:making", "mercado_pago:watching"  # keys of alerts
_CANNOT_MAKE = gettext_noop("Mercado Pago could not make a Pix charge (%(code)s). Check Settings > Payments.")
_CANNOT_WATCH = gettext_noop(
    "Mercado Pago refuses the access token, so payments are not being confirmed. Check Settings > Payments."
)

ENDED = gettext_noop("The Pix code of order %(number)s has ended at Mercado Pago. Arrange the payment with the lead.")
UNWATCHED = gettext_noop("Mercado Pago can no longer be asked about order %(number)s. Look for its payment there.")
_NO_CODE = gettext_noop("No Pix code could be made for order %(number)s. Arrange the payment with the lead.")
_STATIC = gettext_noop("Mercado Pago made no charge for order %(number)s, so its code pays your own Pix key.")
_UNSENT = gettext_noop("The Pix code of order %(number)s is ready, but the lead cannot be written to now.")
_CONFIRMED = gettext_noop("Mercado Pago received %(amount)s for order %(number)s.")
_CANCELLED = gettext_noop(
    "Mercado Pago received %(amount)s for order %(number)s, which is cancelled. Mark it paid, or refund it there."
)
_MISMATCH = gettext_noop(
    "Mercado Pago reports a payment of %(amount)s that does not match order %(number)s, of %(total)s. Check it there."
)


def made(charge: Charge, code: str) -> None:
    clear_alert(charge.business, _MAKING)
    _give_code(charge, code)


def not_made(charge: Charge, failure: Failure | None) -> None:
    """With no `failure`, the token was removed."""
    order = _order(charge)
    if failure:
        raise_alert(charge.business, _MAKING, _CANNOT_MAKE, code=str(failure))
    if code := orders.static_code(order, orders.payments_of(charge.business)):
        _note(order, _STATIC)
        _give_code(charge, code)
        return
    with changes.changing(order.lead):
        _call_staff(order, HandoffReason.READY_TO_CLOSE, _NO_CODE)
        if charge.sends_code:
            _tell(charge, order_receipts.saying("no_code", order))


def paid(charge: Charge, report: Report) -> None:
    if (order := charge.order) is None:
        return
    money = order_receipts.Wording(charge.business.language, charge.business.currency).money
    amounts = {"amount": "?" if report.amount is None else money(report.amount), "total": money(charge.amount)}
    matches = (report.id, report.reference, report.amount) == (charge.provider_id, charge.reference, charge.amount)
    if matches and order.status != Status.CANCELLED:
        _note(order, _CONFIRMED, **amounts)
        if order.status == Status.AWAITING_PAYMENT:  # or else staff saw the money first
            mark_paid(order)
            with changes.changing(order.lead):
                _tell(charge, order_receipts.of_payment(order))
        return
    with changes.changing(order.lead):
        if order.status == Status.AWAITING_PAYMENT:  # it keeps its stock until staff look, and its code is spent
            order.claimed_at, order.pix_code = order.claimed_at or timezone.now(), ""
            order.save(update_fields=["claimed_at", "pix_code"])
        _call_staff(order, HandoffReason.PAYMENT_PROBLEM, _CANCELLED if matches else _MISMATCH, **amounts)
        _tell(charge, order_receipts.saying("to_check", order))


def closed_early(charge: Charge, reason: str) -> None:
    """The order still awaits payment, and nothing more will be heard of it."""
    order = _order(charge)
    with changes.changing(order.lead):
        order.pix_code = orders.static_code(order, orders.payments_of(charge.business))
        order.save(update_fields=["pix_code"])
        _call_staff(order, HandoffReason.PAYMENT_PROBLEM, reason)


def token_refused(charge: Charge) -> None:
    raise_alert(charge.business, _WATCHING, _CANNOT_WATCH)


def note_contact(charge: Charge) -> None:
    clear_alert(charge.business, _WATCHING)


def clear_alerts(business: Business) -> None:
    """They were about another token."""
    clear_alert(business, _MAKING)
    clear_alert(business, _WATCHING)


def _order(charge: Charge) -> Order:
    assert charge.order
    return charge.order


def _give_code(charge: Charge, code: str) -> None:
    order = _order(charge)
    with changes.changing(order.lead):
        order.pix_code = code
        order.save(update_fields=["pix_code"])
        if charge.sends_code and not _tell(charge, order_receipts.of_pix_code(order)):
            _note(order, _UNSENT)


def _tell(charge: Charge, receipts: list[order_receipts.Receipt]) -> bool:
    """As whoever sent the order. The agent's are cancelled in a chat that a person holds, and staff are shown them."""
    lead = _order(charge).lead
    conversation = outbox.latest_conversation(lead)
    if conversation is None or replies.obstacle_to_receipts(lead):
        return False
    sender = {"author": Message.Author.SELLER, "user_id": charge.sender_id} if charge.sender_id else {}
    order_receipts.queue(conversation, receipts, **sender)
    lead.last_message_at = timezone.now()
    return True


def _note(order: Order, text: str, **values: str) -> str:
    with translation.override(order.business.language):
        text = gettext(text) % {"number": order.pk, **values}
    changes.record(order.lead, LeadEvent.Type.NOTE, None, text=text, order=order.pk)
    return text


def _call_staff(order: Order, reason: HandoffReason, text: str, **values: str) -> None:
    lead, briefing = order.lead, _note(order, text, **values)
    if lead.waiting_since and lead.handoff_reason in (*URGENT, HandoffReason.PAYMENT_PROBLEM):
        lead.briefing = f"{lead.briefing}\n{briefing}".strip()
    else:
        handoff.ask_for_person(lead, reason, briefing)
        handoff.flag_for_staff(lead, reason)  # also in a chat that a person holds
        lead.briefing = briefing
