"""Asking for work on a charge. `conversations.payments` does it, after the commit."""

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from sales.models import Charge, Order, Payments
from salesagent.celery import enqueue

TASK = "conversations.tasks.tend_charge"
# An order can outlast its hold, as when staff send the code again. We cancel the charge when the order ends, so its
# own expiry is only a backstop.
SPARE_HOURS, MOST_HOURS = 7 * 24, 29 * 24


def add(order: Order, payments: Payments) -> None:
    charge = Charge(business_id=order.business_id, order=order, payer_email=payments.payer_email)
    charge.amount = order.total or 0
    charge.reference = f"{order.pk}-{charge.key.hex[:12]}"  # installations that share an account share order numbers
    charge.valid_hours = min(payments.hold_hours + SPARE_HOURS, MOST_HOURS)
    charge.save()
    enqueue(TASK, charge.pk)


def promise_code(order: Order, by: User | None = None) -> bool:
    """If the code of a locked lead's order is still being made, have it sent when it is: as `by`'s, or the agent's."""
    return bool(Charge.objects.filter(order=order, status=Charge.Status.NEW).update(sends_code=True, sender=by))


def review(order: Order) -> None:
    """The order has ended or is said to be paid, so its charge is to be looked at now."""
    look_now(Charge.objects.filter(order=order, status__in=[Charge.Status.NEW, Charge.Status.OPEN]))


def look_now(charges: QuerySet[Charge]) -> None:
    for pk in charges.values_list("pk", flat=True):
        Charge.objects.filter(pk=pk).update(due_at=timezone.now())
        enqueue(TASK, pk)
