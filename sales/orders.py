"""The life of an order. Every function takes a locked lead, or one of its orders as it is now, inside a transaction."""

from datetime import datetime, timedelta

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from leads import changes
from leads.models import Business, Lead, LeadEvent, Offer, Variant
from sales import charges, ledger, stock
from sales.models import Order, OrderLine, Payments
from sales.pix import br_code
from sales.pricing import Fault, Line, PlacedOrder, PricedOrder, Problem, Status, price
from sales.terms import Terms

MOST_RECALLED = 3


class Unavailable(ValidationError):
    """An item is off sale or out of stock, or the order that was to change has moved on."""


def payments_of(business: Business) -> Payments:
    return Payments.objects.filter(business=business).first() or Payments(business=business)


def terms_of(business: Business, *, has_zones: bool = True) -> Terms:
    payments, zones = payments_of(business), tuple(zone.spec for zone in business.zones.all()) if has_zones else ()
    return Terms(zones, payments.sends_pix, payments.pix_percent_off, payments.on_delivery)


def latest_of(lead: Lead) -> tuple[PlacedOrder, ...]:
    """What the agent knows of, the latest first."""
    placed = lead.orders.exclude(Q(status=Status.DRAFT) | Q(cancel_reason=Order.Reason.REPLACED))
    return tuple(order.plain for order in placed.prefetch_related("lines")[:MOST_RECALLED])


def save_draft(lead: Lead, priced: PricedOrder | None, *, is_test: bool) -> None:
    """Show staff the lines of the lead's basket that could be priced, or that there is no basket."""
    drafts = lead.orders.filter(status=Status.DRAFT)
    kept = (drafts.first() or Order(business_id=lead.business_id, lead=lead)) if priced else None
    drafts.exclude(pk=(kept and kept.pk) or 0).delete()
    if kept and priced:
        kept.is_test = is_test
        _store(kept, priced)


def place(lead: Lead, priced: PricedOrder, *, by: User | None = None, is_test: bool = False) -> Order:
    """Hold the stock of a complete order, in place of any that it replaces. Raises Unavailable."""
    if priced.replaces:
        old = lead.orders.filter(pk=priced.replaces, status=Status.AWAITING_PAYMENT).first()
        if old is None or old.is_deposit or (old.claimed_at and not by):
            raise Unavailable(_("Order %(number)s can no longer be changed.") % {"number": priced.replaces})
        cancel(old, Order.Reason.REPLACED, by)
    _hold(lead.business, priced)
    payments = payments_of(lead.business)
    order = lead.orders.filter(status=Status.DRAFT).first() if by is None else None
    order = order or Order(business_id=lead.business_id, lead=lead)
    order.status, order.author, order.is_test = Status.AWAITING_PAYMENT, by, is_test or lead.is_test
    order.expires_at = None if priced.pay == "on_delivery" else timezone.now() + timedelta(hours=payments.hold_hours)
    return _open(order, priced, payments)


def place_deposit(lead: Lead, line: Line, *, until: datetime, by: User | None, is_test: bool) -> Order:
    """It lapses by `until` at the latest. Where there is no Pix, staff arrange it, and it never does."""
    payments = payments_of(lead.business)
    order = Order(business_id=lead.business_id, lead=lead, author=by, is_test=is_test, is_deposit=True)
    order.status = Status.AWAITING_PAYMENT
    if payments.sends_pix:
        order.expires_at = min(timezone.now() + timedelta(hours=payments.hold_hours), until)
    return _open(order, PricedOrder((line,), pay="pix" if payments.sends_pix else "other"), payments)


def _open(order: Order, priced: PricedOrder, payments: Payments) -> Order:
    _store(order, priced)
    if order.pay == "pix" and order.total:
        if payments.token and not order.is_test:
            charges.add(order, payments)
        else:
            order.pix_code = static_code(order, payments)
            order.save(update_fields=["pix_code"])
    _record(order, order.author)
    return order


def static_code(order: Order, payments: Payments) -> str:
    """Empty for a business with no key."""
    key = payments.pix_key
    return key and br_code(key, payments.pix_name, payments.pix_city, order.total, str(order.pk))


def cancel(order: Order, reason: Order.Reason, by: User | None = None) -> None:
    order.status, order.cancel_reason = Status.CANCELLED, reason
    order.save()
    charges.review(order)
    _record(order, by)


def mark_paid(order: Order, by: User | None) -> None:
    """Raises Unavailable for a cancelled order whose items have gone since."""
    if order.status == Status.CANCELLED and not order.is_deposit:
        _hold(order.business, order.priced)
    order.status, order.cancel_reason, order.paid_at = Status.PAID, "", timezone.now()
    stock.move(order, -1)
    order.save()
    charges.review(order)
    _record(order, by)
    ledger.note_payment(order, by)


def refund(order: Order, by: User, *, restock: bool) -> None:
    order.status = Status.REFUNDED
    order.save()
    if restock:
        stock.move(order, 1)
    _record(order, by)
    ledger.note_refund(order, by)


def note_claim(lead: Lead) -> None:
    """The lead says that they paid. That pays nothing, but the latest unpaid order keeps its stock until staff look."""
    if order := lead.orders.filter(status=Status.AWAITING_PAYMENT).first():
        order.claimed_at = order.claimed_at or timezone.now()
        order.save(update_fields=["claimed_at"])
        charges.review(order)


def keep_unpaid(lead: Lead) -> None:
    """The lead is won, so what they ordered is sold, and no longer lapses."""
    lead.orders.filter(status=Status.AWAITING_PAYMENT).update(expires_at=None)


def hold_anew(order: Order) -> None:
    """Give the lead the whole time to pay again."""
    if order.expires_at:
        order.expires_at = timezone.now() + timedelta(hours=payments_of(order.business).hold_hours)
        order.save(update_fields=["expires_at"])


def overdue() -> QuerySet[Order]:
    return Order.objects.filter(status=Status.AWAITING_PAYMENT, claimed_at=None, expires_at__lt=timezone.now())


def explain(problem: Problem) -> str:
    """For staff and other programs."""
    texts = {
        Fault.UNKNOWN: _("“%(item)s” is not on sale."),
        Fault.NO_SUCH_OPTION: _("“%(item)s” is no variant of that offer."),
        Fault.AMBIGUOUS: _("“%(item)s” has several variants. Choose one."),
        Fault.SOLD_OUT: _("“%(item)s” is sold out."),
        Fault.TOO_MANY: _("Of “%(item)s”, at most %(count)s can be ordered."),
    }
    item = " ".join([problem.wanted.offer, *problem.wanted.options])
    return texts[problem.fault] % {"item": item, "count": problem.available}


def _hold(business: Business, priced: PricedOrder) -> None:
    """Whoever gets the lock next sees this order among the unpaid ones."""
    offers = stock.lock(business, (line.offer for line in priced.lines))
    if problems := price(priced.basket, offers, Terms()).problems:
        raise Unavailable([explain(problem) for problem in problems])


def _store(order: Order, priced: PricedOrder) -> None:
    order.place, order.fee, order.total, order.pay = priced.place[:200], priced.fee, priced.total, priced.pay
    order.replaces_id, order.placed_at = priced.replaces, timezone.now()
    order.save()
    names = [line.offer for line in priced.lines]
    offers = dict(Offer.objects.filter(business=order.business_id, name__in=names).values_list("name", "pk"))
    rows = Variant.objects.filter(offer__in=offers.values()).values_list("offer__name", "label", "pk")
    variants = {(name, label): pk for name, label, pk in rows}
    order.lines.all().delete()
    OrderLine.objects.bulk_create(
        OrderLine(
            business_id=order.business_id,
            lead_id=order.lead_id,
            order=order,
            offer_id=offers.get(line.offer),
            variant_id=variants.get((line.offer, line.variant)),
            offer_name=line.offer,
            variant_label=line.variant,
            sku=line.sku,
            quantity=line.quantity,
            list_price=line.list_price,
            unit_price=line.unit_price,
        )
        for line in priced.lines
    )


def _record(order: Order, by: User | None) -> None:
    total = "" if order.total is None else f"{order.total:.2f}"
    facts = {"order": order.pk, "status": order.status, "total": total, "reason": order.cancel_reason}
    changes.record(order.lead, LeadEvent.Type.ORDER, by, **facts)
