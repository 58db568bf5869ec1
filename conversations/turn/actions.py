"""What a turn does to a lead's orders and appointments. It runs in the commit, under the lead's lock."""

from django.db import transaction

from agent.state import ConversationState
from conversations.models import Channel
from conversations.outbound import bookings, order_receipts
from conversations.outbound.order_receipts import Receipt
from leads.models import Lead
from leads.progress import Progress
from leads.vocabulary import HandoffReason
from sales import charges, orders
from sales.booking import appointments, steps
from sales.models import Order
from sales.ordering import Act
from sales.pricing import Status


def cannot_be_undone(state: ConversationState) -> bool:
    return state.results.order.act in (Act.PLACE, Act.CANCEL) or state.results.booking.act is steps.Act.APPLY


def apply(lead: Lead, channel: Channel, state: ConversationState) -> list[Receipt] | None:
    """The messages that follow the reply. None, with nothing done, if stock, a time or an order has gone meanwhile."""
    step, is_test = state.results.order, channel.provider == Channel.Provider.INTERNAL
    receipts: list[Receipt] = []
    if step.act is Act.PLACE and step.priced:
        try:
            with transaction.atomic():
                order = orders.place(lead, step.priced, is_test=is_test)
        except orders.Unavailable:
            return None
        receipts = order_receipts.of_placing(order, by_staff=step.by_staff)
        if not step.by_staff:
            charges.promise_code(order)
    elif step.act in (Act.CANCEL, Act.SEND_CODE) and step.order:
        unpaid = lead.orders.filter(pk=step.order.number, status=Status.AWAITING_PAYMENT).first()
        if unpaid is None:
            return None
        if step.act is Act.CANCEL:
            orders.cancel(unpaid, Order.Reason.BY_LEAD)
        receipts = (order_receipts.of_cancelling if step.act is Act.CANCEL else order_receipts.of_pix_code)(unpaid)
    booked = state.results.booking
    if booked.act is steps.Act.APPLY:
        try:
            with transaction.atomic():
                _rows, receipts = bookings.carry_out(lead, booked.plans[0], is_test=is_test)
        except appointments.Unavailable:
            return None
    if any(wish.do == "keep" for wish in booked.wishes):
        appointments.keep(lead, [each.number for each in booked.kept], booked.wishes)
    basket = state.progress.basket
    if step.act is not Act.PLACE and (step.proposal or basket != Progress.model_validate(lead.progress).basket):
        orders.save_draft(lead, step.priced if basket else None, is_test=is_test)
    if state.reading.rule is HandoffReason.PAYMENT_CLAIMED:
        orders.note_claim(lead)
    return [*receipts, (state.summary, {"proposal": state.progress.proposal})] if state.summary else receipts
