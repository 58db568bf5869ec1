"""From a basket to its lines, discounts, delivery and total. Nothing that is payable is worked out anywhere else."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum, auto

from leads.basket import Basket, Pay, Wanted
from leads.offers import OfferSpec, VariantSpec
from leads.pricing import CENT
from leads.vocabulary import PriceCondition
from sales.terms import Terms
from salesagent.text import fold

MOST_LINES = 50
MOST_UNITS = 9999  # of one item
LARGEST_TOTAL = Decimal(10**10) - CENT


class Status(StrEnum):
    DRAFT = auto()
    AWAITING_PAYMENT = auto()
    PAID = auto()
    CANCELLED = auto()
    REFUNDED = auto()


class Fault(StrEnum):
    UNKNOWN = auto()  # no such offer is on sale
    NO_SUCH_OPTION = auto()
    AMBIGUOUS = auto()
    SOLD_OUT = auto()
    TOO_MANY = auto()  # more than there are, or than one order takes


@dataclass(frozen=True)
class Line:
    offer: str
    variant: str  # its label; empty for an offer that has none
    sku: str
    quantity: int
    list_price: Decimal
    unit_price: Decimal  # after any discount

    @property
    def name(self) -> str:
        return f"{self.offer} ({self.variant})" if self.variant else self.offer

    @property
    def total(self) -> Decimal:
        return self.unit_price * self.quantity


@dataclass(frozen=True)
class Problem:
    """A line of the basket that cannot be ordered as it stands."""

    index: int
    wanted: Wanted
    fault: Fault
    alternatives: tuple[VariantSpec, ...] = ()  # of the same offer, and in stock
    available: int = 0


@dataclass(frozen=True)
class PricedOrder:
    lines: tuple[Line, ...]
    problems: tuple[Problem, ...] = ()
    place: str = ""
    fee: Decimal | None = Decimal(0)  # None while it is unknown
    needs_place: bool = False  # the business delivers, and no place was given
    pay: Pay = ""
    replaces: int | None = None

    @property
    def subtotal(self) -> Decimal:
        return sum((line.list_price * line.quantity for line in self.lines), Decimal(0))

    @property
    def discount(self) -> Decimal:
        return self.subtotal - sum(line.total for line in self.lines)

    @property
    def is_complete(self) -> bool:
        return bool(self.lines) and not (self.problems or self.needs_place)

    @property
    def total(self) -> Decimal | None:
        return self.subtotal - self.discount + self.fee if self.is_complete and self.fee is not None else None

    @property
    def digest(self) -> str:
        """Equal for two orders only if a yes to one is a yes to the other."""
        lines = sorted((line.offer, line.variant, line.quantity, float(line.unit_price)) for line in self.lines)
        terms = (lines, self.place, self.fee is not None and float(self.fee), self.pay, self.replaces)
        return hashlib.sha256(repr(terms).encode()).hexdigest()[:16]

    @property
    def basket(self) -> Basket:
        lines = (Wanted(offer=n.offer, options=(n.variant,) * bool(n.variant), quantity=n.quantity) for n in self.lines)
        return Basket(lines=tuple(lines), place=self.place, pay=self.pay, replaces=self.replaces)


@dataclass(frozen=True)
class PlacedOrder:
    number: int
    status: Status
    priced: PricedOrder
    placed_at: datetime
    claimed: bool = False  # the lead says that it is paid, and nobody has confirmed it
    has_code: bool = False
    expired: bool = False
    by_staff: bool = False  # or by another program, perhaps at prices of their own; a deposit counts too

    @property
    def may_change(self) -> bool:
        """By the lead. Once money may have moved, it is for staff."""
        return self.status is Status.AWAITING_PAYMENT and not (self.claimed or self.by_staff)


def price(
    basket: Basket,
    offers: Iterable[OfferSpec],
    terms: Terms,
    conceded: Collection[str] = (),
    released: Sequence[Line] = (),
) -> PricedOrder:
    """`conceded` names the offers whose concession is unlocked, and `released` is what a replaced order gives back."""
    by_name, pay = {offer.name: offer for offer in offers}, _way_to_pay(basket.pay, terms)
    taken: Counter[tuple[str, str]] = Counter()
    taken.subtract({(line.offer, line.variant): line.quantity for line in released})
    lines: dict[tuple[str, str], Line] = {}
    problems, worth = [], Decimal(0)
    for index, wanted in enumerate(basket.lines):
        offer = by_name.get(wanted.offer)
        found = _resolve(index, wanted, offer, taken) if offer else Problem(index, wanted, Fault.UNKNOWN)
        if isinstance(found, Problem) or not offer:
            problems += [found] if isinstance(found, Problem) else []
            continue
        listed = offer.price_of(found)
        if worth + listed * wanted.quantity > LARGEST_TOTAL / 2:
            problems.append(Problem(index, wanted, Fault.TOO_MANY))
            continue
        item, worth = (offer.name, found.label), worth + listed * wanted.quantity
        taken[item] += wanted.quantity
        each = unit_price(offer, listed, terms, by_pix=pay == "pix", conceded=offer.name in conceded)
        line = lines.get(item) or Line(*item, found.sku or offer.sku, 0, listed, each)
        lines[item] = replace(line, quantity=line.quantity + wanted.quantity)
    priced = PricedOrder(tuple(lines.values()), tuple(problems), basket.place, pay=pay, replaces=basket.replaces)
    return _with_delivery(priced, terms)


def _way_to_pay(wish: Pay, terms: Terms) -> Pay:
    if wish == "on_delivery" and not terms.on_delivery:
        return "other"
    return wish or ("pix" if terms.sends_pix else "")


def _resolve(
    index: int, wanted: Wanted, offer: OfferSpec, taken: Mapping[tuple[str, str], int]
) -> VariantSpec | Problem:
    """An offer with no variants is its own only one."""

    def left(variant: VariantSpec) -> int:
        stock = MOST_UNITS if variant.stock is None else min(variant.stock, MOST_UNITS)
        return stock - taken[offer.name, variant.label]

    variants = offer.variants or [VariantSpec(stock=offer.stock)]
    matching = variants_with(wanted.options, offer) if offer.variants else variants
    in_stock = [variant for variant in offer.variants if left(variant) > 0]
    if not any(left(variant) > 0 for variant in matching):
        # The nearest first: the same colour in another size before another colour in another size.
        in_stock.sort(key=lambda variant: -len(_spellings(variant) & set(map(_spelled, wanted.options))))
        return Problem(index, wanted, Fault.SOLD_OUT if matching else Fault.NO_SUCH_OPTION, tuple(in_stock))
    if matching[1:]:
        return Problem(index, wanted, Fault.AMBIGUOUS, tuple(variant for variant in matching if variant in in_stock))
    if wanted.quantity > left(matching[0]):
        others = tuple(variant for variant in in_stock if variant is not matching[0])
        return Problem(index, wanted, Fault.TOO_MANY, others, left(matching[0]))
    return matching[0]


def variants_with(options: Iterable[str], offer: OfferSpec) -> list[VariantSpec]:
    """Those that have every option. One that is true of the whole offer, such as its only colour, narrows nothing."""
    wanted = set(map(_spelled, options))
    if exact := [variant for variant in offer.variants if wanted == {_spelled(variant.label)}]:
        return exact
    common = set(map(_spelled, offer.attributes.values())).difference(*map(_spellings, offer.variants))
    return [variant for variant in offer.variants if wanted - common <= _spellings(variant)]


def _spellings(variant: VariantSpec) -> set[str]:
    named = (f"{name} {value}" for name, value in variant.attributes.items())
    return set(map(_spelled, (variant.label, variant.sku, *variant.attributes.values(), *named)))


def _spelled(option: str) -> str:
    """ "2,5 Kg" and "2.5kg" are one."""
    return "".join(fold(option).replace(",", ".").replace(":", "").split())


def unit_price(
    offer: OfferSpec, listed: Decimal, terms: Terms, *, by_pix: bool = False, conceded: bool = False
) -> Decimal:
    """The lowest that applies: discounts do not add up. A fixed amount holds only for the offer's own price."""
    applies = {None: True, PriceCondition.CASH: by_pix, PriceCondition.CONCESSION: conceded}
    ways = [way for way in offer.prices if applies.get(way.condition)]
    percents = [way.percent_off for way in ways] + [terms.pix_percent_off] * by_pix
    reduced = ((listed * (100 - percent) / 100).quantize(CENT, ROUND_HALF_UP) for percent in percents if percent)
    fixed = (way.amount for way in ways if way.amount is not None and listed == offer.price)
    return min([listed, *reduced, *fixed])


def _with_delivery(priced: PricedOrder, terms: Terms) -> PricedOrder:
    """Free delivery is judged before discounts."""
    if not terms.zones:
        return replace(priced, fee=None) if priced.place else priced
    if not (found := terms.zone_of(priced.place)):
        return replace(priced, fee=None, needs_place=not priced.place)
    zone, place = found
    is_free = zone.free_above is not None and priced.subtotal >= zone.free_above
    return replace(priced, place=place, fee=Decimal(0) if is_free else zone.fee)
