"""Keeping each offer's listing current."""

from collections import defaultdict
from collections.abc import Sequence

from leads.filters import PRICE, items_of, name_key, number_in, tags_of
from leads.models import Business, Listing, Offer
from leads.offers import OfferSpec
from salesagent import indexing
from salesagent.celery import enqueue

_BATCH = 500
_LONGEST_DESCRIPTION = 2000


def write(business: Business, offers: Sequence[tuple[Offer, OfferSpec]]) -> None:
    """A text that has not changed keeps its vector. New ones get theirs in the background."""
    fields = [field.name for field in Listing._meta.concrete_fields if not (field.primary_key or field.generated)]
    for start in range(0, len(offers), _BATCH):
        rows = [_listing(business, offer, spec) for offer, spec in offers[start : start + _BATCH]]
        indexing.reuse_vectors(rows, Listing.objects.filter(business=business))
        Listing.objects.bulk_create(rows, update_conflicts=True, unique_fields=["offer"], update_fields=fields)
    if offers:
        enqueue("knowledge.tasks.embed", business.pk)


def add_missing(business: Business) -> None:
    """Offers stored by an earlier release have none."""
    missing = Offer.objects.filter(business=business, listing=None).prefetch_related("prices", "variants", "pictures")
    Listing.objects.bulk_create((_listing(business, row, row.spec) for row in missing), _BATCH, ignore_conflicts=True)


def _listing(business: Business, offer: Offer, spec: OfferSpec) -> Listing:
    tags: set[str] = set()
    numbers = defaultdict(list)
    for item in items_of(spec):
        numbers[name_key(PRICE)].append(float(item.price))
        for name, value in item.attributes.items():
            tags |= tags_of(name, value)
            if (number := number_in(value)) is not None:
                numbers[name_key(name)].append(float(number))
    # Sorted, since PostgreSQL reorders them, and another text would need another vector.
    described = ", ".join(f"{name} {value}" for name, value in sorted(spec.attributes.items()))
    parts = [offer.name, *spec.aliases, spec.category, spec.description[:_LONGEST_DESCRIPTION], described]
    options = (value for variant in spec.variants for value in (variant.sku, *variant.attributes.values()))
    listing = Listing(
        business=business,
        offer=offer,
        text=". ".join(filter(None, parts)),
        labels=" ".join(dict.fromkeys([spec.sku, *options])),
        tags=sorted(tags),
        spans={name: [min(values), max(values)] for name, values in numbers.items()},
    )
    listing.index(business.language)
    return listing
