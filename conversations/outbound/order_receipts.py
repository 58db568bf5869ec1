"""Messages that code composes from a stored order. The caller holds the lead's lock."""

from dataclasses import replace
from typing import Any

from django.db.models import Q, QuerySet

from conversations.models import Conversation, Message
from conversations.outbound import outbox
from leads.models import Lead
from leads.progress import Progress
from sales.models import Order
from sales.receipts import Wording

Receipt = tuple[str, dict[str, Any]]  # a text, and its message's details


def wording_for(lead: Lead) -> Wording:
    business = lead.business
    return Wording(Progress.model_validate(lead.progress).language or business.language, business.currency)


def of_placing(order: Order, *, by_staff: bool) -> list[Receipt]:
    """`by_staff` says that a person takes it from here, so no Pix code follows."""
    wording = wording_for(order.lead)
    hours = round((order.expires_at - order.placed_at).total_seconds() / 3600) if order.expires_at else None
    replaced = of_cancelling(order.replaces) if order.replaces else []
    placed = wording.placed(order.plain, hours=hours, by_staff=by_staff)
    return [*replaced, (placed, {"order": order.pk}), *([] if by_staff else of_pix_code(order))]


def of_pix_code(order: Order) -> list[Receipt]:
    """The code is a message of its own, so that it can be copied whole. A charge's follows when it is made."""
    if not order.pix_code:
        return saying("test_code", order) if order.is_test else []
    how = wording_for(order.lead).say("code", order.total)
    return [(how, {"order": order.pk}), (order.pix_code, {"order": order.pk, "pix": True})]


def of_cancelling(order: Order) -> list[Receipt]:
    was_sent = codes_sent(order).exists()
    return [(wording_for(order.lead).cancelled(replace(order.plain, has_code=was_sent)), {"order": order.pk})]


def of_payment(order: Order) -> list[Receipt]:
    return saying("paid", order)


def of_no_payment(order: Order) -> list[Receipt]:
    return saying("not_found", order)


def saying(key: str, order: Order) -> list[Receipt]:
    return [(wording_for(order.lead).say(key, number=order.pk), {"order": order.pk})]


def codes_sent(order: Order) -> QuerySet[Message]:
    """Also one that a seller pasted."""
    pasted = Q(text__contains=order.pix_code) if order.pix_code else Q()
    return order.lead.messages.filter(Q(details__order=order.pk, details__pix=True) | pasted)


def queue(conversation: Conversation, receipts: list[Receipt], **fields: Any) -> None:
    fields = {"author": Message.Author.AGENT, "purpose": Message.Purpose.RECEIPT} | fields
    for text, details in receipts:
        outbox.queue(conversation, text, details=details, **fields)
