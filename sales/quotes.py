"""Pricing an order that staff or another program put together."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from leads.basket import Basket
from leads.catalogue import specs_of
from leads.models import Lead, Offer
from leads.progress import Progress
from leads.promotions import with_promotions
from sales import orders, stock
from sales.campaigns import promotions_of
from sales.pricing import LARGEST_TOTAL, MOST_LINES, Fault, Line, PricedOrder, Status, price


@dataclass(frozen=True)
class Agreed:
    """What staff agreed with the lead, in place of the catalogue's prices and the zone's fee."""

    prices: Mapping[tuple[str, str], Decimal] = field(default_factory=dict)  # of a unit, by offer and variant
    fee: Decimal | None = None


def quote(lead: Lead, basket: Basket, agreed: Agreed) -> PricedOrder:
    """With no place, nothing is delivered. Staff may let anyone pay on delivery."""
    business = lead.business
    on_sale = Offer.objects.filter(business=business, active=True, name__in=[line.offer for line in basket.lines])
    terms = orders.terms_of(business)
    terms = replace(terms, zones=terms.zones if basket.place else (), on_delivery=True)
    old = lead.orders.filter(pk=basket.replaces or 0, status=Status.AWAITING_PAYMENT, is_test=False).first()
    offers, conceded = (
        with_promotions(stock.available(business, specs_of(list(on_sale))), promotions_of(lead), business.language),
        Progress.model_validate(lead.progress).conceded,
    )
    priced = price(basket, offers, terms, conceded, old.priced.lines if old else ())
    lines = tuple(_at(line, agreed.prices.get((line.offer, line.variant))) for line in priced.lines)
    return replace(priced, lines=lines, fee=priced.fee if agreed.fee is None else agreed.fee)


def _at(line: Line, each: Decimal | None) -> Line:
    """A lower price reads as a discount, and a higher one as the price."""
    return line if each is None else replace(line, unit_price=each, list_price=max(each, line.list_price))


def refuse_problems(priced: PricedOrder) -> None:
    """Raises orders.Unavailable when only stock stands in the way, and a plain ValidationError for anything else."""
    if priced.problems:
        is_short = all(problem.fault in (Fault.SOLD_OUT, Fault.TOO_MANY) for problem in priced.problems)
        raise (orders.Unavailable if is_short else ValidationError)([*map(orders.explain, priced.problems)])
    if not 0 < len(priced.lines) <= MOST_LINES or any(line.quantity < 1 for line in priced.lines):
        raise ValidationError(_("An order has 1 to 50 lines, each of at least one unit."))
    if priced.fee and not priced.place:
        raise ValidationError(_("Say where the order goes, or leave the delivery fee empty."))
    if priced.subtotal + (priced.fee or 0) > LARGEST_TOTAL:
        raise ValidationError(_("The total is too large."))
