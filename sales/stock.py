"""Stock. A row counts what is on the shelf; unpaid orders hold part of it, and the rest is available.

What is held is added up from the orders and never stored, so nothing has to be given back when one ends.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from django.db.models import F, QuerySet, Sum
from django.db.models.functions import Greatest

from leads.catalogue import specs_of
from leads.models import Business, Offer, Variant
from leads.offers import OfferSpec
from sales.models import Order, OrderLine
from sales.pricing import Status


def held(business: Business, names: Iterable[str]) -> Counter[tuple[str, str]]:
    """The units of those offers in unpaid orders, by the offer's name and the variant's label."""
    unpaid = Order.objects.filter(business=business, status=Status.AWAITING_PAYMENT, is_test=False)
    lines = OrderLine.objects.filter(order__in=unpaid, offer__name__in=list(names)).order_by()
    sums = lines.values_list("offer__name", "variant__label").annotate(units=Sum("quantity"))
    return Counter({(name, label or ""): units for name, label, units in sums})


def available(business: Business, offers: Sequence[OfferSpec]) -> tuple[OfferSpec, ...]:
    """The same offers, with each `stock` less what is held."""
    counted = [offer.name for offer in offers if offer.counts_stock]
    units = held(business, counted) if counted else Counter()

    def less(stock: int | None, name: str, label: str = "") -> dict[str, int | None]:
        return {"stock": stock and max(stock - units[name, label], 0)}

    def after(offer: OfferSpec) -> OfferSpec:
        variants = [each.model_copy(update=less(each.stock, offer.name, each.label)) for each in offer.variants]
        return offer.model_copy(update={**less(offer.stock, offer.name), "variants": variants})

    holding = {name for name, _label in units}
    return tuple(after(offer) if offer.name in holding else offer for offer in offers)


def lock(business: Business, names: Iterable[str]) -> tuple[OfferSpec, ...]:
    """Lock those offers until the transaction ends. Returns the ones on sale, with what is available now."""
    offers = Offer.objects.filter(business=business, name__in=list(names))
    locked = list(offers.select_for_update(no_key=True).order_by("pk"))
    return available(business, specs_of([offer for offer in locked if offer.active]))


def move(order: Order, direction: int) -> None:
    """Take a paid order's units off the shelf (-1), or put a refunded one's back (1)."""
    lines = [] if order.is_test else list(order.lines.exclude(offer=None))
    offers = Offer.objects.filter(pk__in=[line.offer_id or 0 for line in lines])
    list(offers.select_for_update(no_key=True).order_by("pk"))
    for line in lines:
        rows: QuerySet[Offer] | QuerySet[Variant] = Offer.objects.filter(pk=line.offer_id or 0)
        if line.variant_label:
            rows = Variant.objects.filter(pk=line.variant_id or 0)
        rows.exclude(stock=None).update(stock=Greatest(F("stock") + direction * line.quantity, 0))
