"""Holding orders, sales and stock against the provider's charges, and bookings against what leads were told."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise


@dataclass(frozen=True)
class Purchase:
    """A placed order. No buyer means to place more than one."""

    phone: str
    status: str
    units: int
    total: Decimal
    sales: tuple[Decimal, ...] = ()
    charges: tuple[str, ...] = ()  # their statuses at the provider
    was_given_a_charge: bool = True  # rather than the shop's own key, or no code
    confirmed_by_staff: bool = False
    waits_for_staff: bool = False


def violations(purchases: list[Purchase], stocked: int, on_the_shelf: int) -> list[tuple[str, str, str]]:
    """Each is a kind, a phone and its evidence."""
    found = [(kind, each.phone, repr(each)) for each in purchases for kind in _of_purchase(each)]
    found += [("ordered twice", phone, "") for phone, n in Counter(each.phone for each in purchases).items() if n > 1]
    sold, held = (sum(each.units for each in purchases if each.status == s) for s in ("paid", "awaiting_payment"))
    if on_the_shelf != stocked - sold or held > on_the_shelf:
        found.append(("stock does not add up", "", f"of {stocked}: {sold} sold, {held} held, {on_the_shelf} left"))
    return found


def _of_purchase(purchase: Purchase) -> Iterator[str]:
    is_paid, has_money = purchase.status == "paid", "processed" in purchase.charges
    if len(purchase.charges) > 1:
        yield "charged twice"
    if purchase.sales != (purchase.total,) * is_paid:
        yield "sold twice" if len(purchase.sales) > 1 else "the ledger differs"
    if is_paid and not (has_money or purchase.confirmed_by_staff):
        yield "paid with no money"
    if has_money and not (is_paid or (purchase.status == "cancelled" and purchase.waits_for_staff)):
        yield "money unnoticed"
    if purchase.status != "awaiting_payment" and purchase.was_given_a_charge and "action_required" in purchase.charges:
        yield "still payable"


@dataclass(frozen=True)
class Booking:
    """In the one calendar, in seconds. No booker means to have more than one."""

    phone: str
    start: float
    end: float


def of_bookings(bookings: list[Booking], told: set[str]) -> list[tuple[str, str, str]]:
    counts, in_order = Counter(each.phone for each in bookings), sorted(bookings, key=lambda each: each.start)
    found = [("booked twice", phone, "") for phone, count in counts.items() if count > 1]
    found += [("two at one time", b.phone, a.phone) for a, b in pairwise(in_order) if b.start < a.end]
    return found + [("told of no booking", phone, "") for phone in told - counts.keys()]
