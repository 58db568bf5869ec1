"""What staff, the API and the clock do to an order. Each is safe to repeat, and may raise ValidationError."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conversations.crm import staff
from leads import changes
from leads.basket import Basket
from leads.models import Lead
from leads.progress import Progress
from leads.vocabulary import Outcome
from sales import orders, stock
from sales.models import Order
from sales.pricing import MOST_LINES, Status, price


def place_order(lead: Lead, basket: Basket, *, by: User) -> Order:
    """At the catalogue's prices, in place of the lead's draft. Raises orders.Unavailable when stock is short."""
    if not 0 < len(basket.lines) <= MOST_LINES or any(line.quantity < 1 for line in basket.lines):
        raise ValidationError(_("An order has 1 to 50 lines, each of at least one unit."))
    with changes.changing(lead):
        old = lead.orders.filter(pk=basket.replaces or 0, status=Status.AWAITING_PAYMENT, is_test=False).first()
        offers = stock.lock(lead.business, (line.offer for line in basket.lines))
        conceded = Progress.model_validate(lead.progress).conceded
        terms = orders.terms_of(lead.business)
        terms = terms if basket.place else replace(terms, zones=())  # nothing is delivered
        priced = price(basket, offers, terms, conceded, old.priced.lines if old else ())
        if priced.problems:
            raise orders.Unavailable([orders.explain(problem) for problem in priced.problems])
        _drop_basket(lead)
        return orders.place(lead, priced, by=by)


def cancel_order(order: Order, *, by: User) -> None:
    with _changing(order, Status.DRAFT, Status.AWAITING_PAYMENT, Status.CANCELLED):
        if order.status == Status.DRAFT:
            _drop_basket(order.lead)
        elif order.status == Status.AWAITING_PAYMENT:
            orders.cancel(order, Order.Reason.BY_STAFF, by)


def mark_paid(order: Order, by: User | None = None) -> None:
    """It wins the lead. `by` is None for a payment that the provider confirmed."""
    with _changing(order, Status.AWAITING_PAYMENT, Status.CANCELLED, Status.PAID):
        if order.total is None:
            raise ValidationError(_("This order has no total yet. Change it, and give its delivery fee."))
        if order.status != Status.PAID:
            orders.mark_paid(order, by)
            staff.set_outcome(order.lead, Outcome.WON, by=by, amount=order.total)


def refund_order(order: Order, *, by: User, restock: bool) -> None:
    with _changing(order, Status.PAID, Status.REFUNDED):
        if order.status == Status.PAID:
            orders.refund(order, by, restock=restock)


def expire(order_id: int) -> None:
    for order in orders.overdue().filter(pk=order_id).select_related("lead"):
        with changes.changing(order.lead):
            if still := orders.overdue().filter(pk=order_id).first():
                orders.cancel(still, Order.Reason.EXPIRED)


@contextmanager
def _changing(order: Order, *allowed: Status) -> Iterator[None]:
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


def _drop_basket(lead: Lead) -> None:
    orders.save_draft(lead, None, is_test=False)
    lead.progress = Progress.model_validate(lead.progress).without_basket().model_dump(mode="json")
