"""Which prices may be named now. The prompt and the guard see only these, so a concession cannot slip out early."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal

from leads.money import format_money
from leads.offers import OfferSpec, PriceSpec
from leads.vocabulary import PriceCondition

CENT = Decimal("0.01")


@dataclass(frozen=True)
class PermittedPrice:
    offer: str
    condition: PriceCondition | None  # None for the list price, and for a campaign's
    total: Decimal
    instalments: int
    each: Decimal  # one instalment; the total when there is only one
    percent_off: Decimal | None = None
    note: str = ""
    unit: str = ""


def permitted_prices(offer: OfferSpec, concession: bool) -> list[PermittedPrice]:
    """The list price first, then the other ways to pay. Concessions are among them only when `concession` is set."""
    ways = [way for way in offer.prices if concession or way.condition is not PriceCondition.CONCESSION]
    listed = PermittedPrice(offer.name, None, offer.price, 1, offer.price, unit=offer.unit)
    prices = [_compute(offer, way) for way in ways if not way.is_above(offer.price)]
    promoted = [price.total for price in prices if price.condition is None]
    # A concession that a campaign has undercut concedes nothing.
    is_void = [p.condition is PriceCondition.CONCESSION and any(total <= p.total for total in promoted) for p in prices]
    return [listed, *(price for price, void in zip(prices, is_void, strict=True) if not void)]


def quotable(offer: OfferSpec, concession: bool) -> list[PermittedPrice]:
    """Where variants differ in price, each list price names its own."""
    listed, *ways = permitted_prices(offer, concession)
    labels = defaultdict(list)
    for variant in offer.variants:
        labels[offer.price_of(variant)].append(variant.label)
    priced = [replace(listed, total=n, each=n, note=f"({', '.join(named[:3])})") for n, named in labels.items()]
    return [*(priced if priced[1:] else [listed]), *ways]


def campaign_price(offer: OfferSpec) -> PermittedPrice | None:
    ways = (price for price in permitted_prices(offer, concession=False)[1:] if price.condition is None)
    return min(ways, key=lambda price: price.total, default=None)


def best_within(prices: list[PermittedPrice], amount: Decimal) -> PermittedPrice | None:
    """The dearest permitted price that a lead who offers `amount` would pay: no more is given than was asked."""
    return max((price for price in prices if price.total <= amount), key=lambda price: price.total, default=None)


def locked_amounts(offers: Sequence[OfferSpec]) -> dict[Decimal, list[str]]:
    """The amounts that are only ever a concession, each with the names of the offers that have it."""
    secret: dict[Decimal, list[str]] = defaultdict(list)
    public = set()
    if any(way.condition is PriceCondition.CONCESSION for offer in offers for way in offer.prices):
        for offer in offers:
            for price in permitted_prices(offer, concession=True):
                if price.condition is PriceCondition.CONCESSION:
                    secret[price.total] += [offer.name, *offer.aliases]
                else:
                    public |= {price.total, price.each}
    return {amount: names for amount, names in secret.items() if amount not in public}


def describe(price: PermittedPrice, currency: str, language: str) -> str:
    """In the business's own words and no others: "12x R$ 199,00 (R$ 2.388,00) sem juros"."""
    each, total = (format_money(amount, currency, language) for amount in (price.each, price.total))
    amount = f"{price.instalments}x {each} ({total})" if price.instalments > 1 else total
    off = f"(-{price.percent_off.normalize():f}%)" if price.percent_off else ""
    return " ".join(filter(None, [amount, price.unit, off, price.note]))


def _compute(offer: OfferSpec, way: PriceSpec) -> PermittedPrice:
    total = (
        way.amount if way.amount is not None else _cents(offer.price * (100 - (way.percent_off or Decimal(0))) / 100)
    )
    each = _cents(total / way.instalments)
    return PermittedPrice(
        offer.name, way.condition, total, way.instalments, each, way.percent_off, way.note, offer.unit
    )


def _cents(amount: Decimal) -> Decimal:
    return amount.quantize(CENT, ROUND_HALF_UP)
