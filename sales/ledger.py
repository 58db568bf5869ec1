"""Writing the ledger. Every function runs inside a transaction, with the lead locked if there still is one."""

from decimal import Decimal
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from leads import changes
from leads.models import Lead, LeadEvent, Member, Offer
from leads.vocabulary import Kind
from sales.campaigns import campaign_behind
from sales.models import Order, Sale
from sales.pricing import Status


def counted(sales: Any) -> QuerySet[Sale]:
    """Of a manager or a queryset, the lines whose amounts add up to the revenue."""
    return sales.filter(voided=False)


def note_win(lead: Lead, offer: Offer | None, amount: Decimal | None, by: User | None) -> None:
    """The lead's cycle is won. Said again, it corrects that sale."""
    sale, name = of_cycle(lead).first(), offer.name if offer else ""
    if sale is None:
        _add(lead, by, description=name, amount=amount)
    elif sale.order_id is None:
        correct(sale, by, description=name, amount=amount)
    elif sale.order and sale.order.appointments.exists():  # a deposit, which the rest has now followed
        correct(sale, by, amount=amount)
    elif amount != sale.amount:
        message = _("This sale is the payment of order %(number)s. A manager can correct it under Reports > Sales.")
        raise ValidationError(message % {"number": sale.order_id})


def undo_win(lead: Lead, by: User | None) -> None:
    """A paid order's sale stays: only a refund takes that back."""
    for sale in of_cycle(lead).filter(order=None):
        correct(sale, by, voided=True)


def note_payment(order: Order, by: User | None) -> None:
    """A win that was marked while the order waited is this same sale."""
    if order.is_test:
        return
    items = ", ".join(f"{line.quantity} × {line.name}" for line in order.priced.lines)
    values = {"order": order, "amount": order.total, "description": Truncator(items).chars(200)}
    since = min(each.placed_at for each in (order, order.replaces) if each)
    if marked := counted(order.lead.sales).filter(order=None, at__gte=since).first():
        correct(marked, by, **values)
    else:
        _add(order.lead, by, **values)


def note_refund(order: Order, by: User) -> None:
    if sale := counted(order.sales).first():
        sale.pk, sale.type, sale.at, sale.corrections = None, Sale.Type.REFUND, timezone.now(), []
        paid = order.total if order.appointments.exists() else sale.amount
        sale.amount = paid and -paid
        sale.save()
        _record(sale, by, "recorded")


def correct(sale: Sale, by: User | None, **values: Any) -> None:
    was = {name: getattr(sale, name) for name, value in values.items() if getattr(sale, name) != value}
    if not was:
        return
    for name in was:
        setattr(sale, name, values[name])
    entry = {"at": timezone.now().isoformat(), "by": (by.get_full_name() or by.get_username()) if by else ""}
    sale.corrections.append(entry | {"was": {name: "" if old is None else str(old) for name, old in was.items()}})
    sale.save()
    _record(sale, by, "voided" if sale.voided else "corrected")


def of_cycle(lead: Lead) -> QuerySet[Sale]:
    return counted(lead.sales).filter(cycle=lead.cycle).exclude(order__status=Status.REFUNDED)


def _add(lead: Lead, by: User | None, **values: Any) -> None:
    if lead.is_test:
        return
    is_repeat = lead.kind != Kind.LEAD or counted(lead.sales).exists()
    sale = lead.sales.create(
        business_id=lead.business_id,
        cycle=lead.cycle,
        type=Sale.Type.REPEAT if is_repeat else Sale.Type.FIRST,
        seller_id=lead.owner_id or (by.pk if by and _sells(by, lead) else None),
        source=lead.source,
        ad={key: lead.ad[key] for key in ("id", "title") if key in lead.ad},
        campaign_id=campaign_behind(lead, values["order"].placed_at if "order" in values else timezone.now()),
        **values,
    )
    _record(sale, by, "recorded")


def _sells(user: User, lead: Lead) -> bool:
    return Member.objects.filter(business=lead.business_id, user=user, role=Member.Role.SELLER).exists()


def _record(sale: Sale, by: User | None, action: str) -> None:
    if sale.lead:
        amount = "" if sale.amount is None else f"{sale.amount:.2f}"
        facts = {"sale": sale.pk, "action": action, "kind": sale.type, "amount": amount, "order": sale.order_id}
        changes.record(sale.lead, LeadEvent.Type.SALE, by, **facts)
