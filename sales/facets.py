"""What a business's offers can be filtered by."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from django.db.models import Count, Max, Min, Q, Subquery

from leads import listings
from leads.filters import CATEGORY, PRICE, name_key, number_in
from leads.models import Business, Listing, Offer, Variant
from leads.offer_search import Facet

MOST_FACETS = 15
MOST_VALUES = 40
LONGEST_VALUE = 40
_FEW_NUMBERS = 12


@dataclass(frozen=True)
class Overview:
    on_sale: int = 0
    in_all: int = 0
    facets: tuple[Facet, ...] = ()
    keys: frozenset[str] = frozenset()  # of every name that a filter may have


def overview_of(business: Business) -> Overview:
    changed = Listing.objects.filter(business=business).order_by("-changed_at").values("changed_at")[:1]
    offers = Offer.objects.filter(business=business).order_by().values("business")
    counted = offers.annotate(on_sale=Count("pk", filter=Q(active=True)), in_all=Count("pk"), last=Max("pk"))
    rows = counted.values_list("on_sale", "in_all", "last", Subquery(changed))
    return next((_overview(business, *row) for row in rows), Overview())


@lru_cache(maxsize=256)
def _overview(business: Business, on_sale: int, in_all: int, _last: int, _changed: datetime | None) -> Overview:
    """It reads the whole catalogue, so it is kept until the counts, the last offer or the latest change differ."""
    listings.add_missing(business)
    names: dict[str, str] = {}
    values: dict[str, Counter[str]] = defaultdict(Counter)
    for name, value in _attributes(business):
        names.setdefault(name_key(name), name)
        values[name_key(name)][value] += 1
    commonest = sorted(values, key=lambda key: (key != name_key(CATEGORY), -values[key].total(), key))
    facets = [facet for key in commonest if (facet := _facet(names[key], values[key]))][:MOST_FACETS]
    prices = Offer.objects.filter(business=business, active=True).aggregate(low=Min("price"), high=Max("price"))
    return Overview(on_sale, in_all, (Facet(PRICE, **prices), *facets), frozenset({name_key(PRICE), *values}))


def _attributes(business: Business) -> Iterator[tuple[str, str]]:
    offers = Offer.objects.filter(business=business, active=True)
    for category, attributes in offers.values_list("category", "attributes"):
        yield from ((name, value) for name, value in [(CATEGORY, category), *attributes.items()] if value)
    for options in Variant.objects.filter(business=business, offer__active=True).values_list("options", flat=True):
        yield from options


def _facet(name: str, values: Counter[str]) -> Facet | None:
    numbers = [number for value in values if (number := number_in(value)) is not None]
    if len(numbers) > max(_FEW_NUMBERS, len(values) * 0.9):
        return Facet(name, low=min(numbers), high=max(numbers))
    short = [value for value, _ in values.most_common() if len(value) <= LONGEST_VALUE]
    is_unique = len(short) > MOST_VALUES and len(values) > values.total() * 0.9  # an address, or a bar code
    return Facet(name, tuple(sorted(short[:MOST_VALUES]))) if short and not is_unique else None
