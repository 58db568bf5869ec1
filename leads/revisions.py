"""Storing offers, one or thousands at a time. Rows are kept, since order lines point at offers and variants."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q, Value
from django.db.models.functions import Cast, Concat, Upper
from django.utils.translation import gettext as _

from leads import listings
from leads.models import Business, Offer, Price, Variant
from leads.offers import OfferSpec, VariantSpec

LONGEST_NAME = 200
MOST_VARIANTS = 250
_BATCH = 1000


@dataclass
class Revision:
    """An offer's rows as they will be. Set what a spec does not hold, such as `private`, on them before `store`."""

    offer: Offer
    variants: list[Variant]
    spec: OfferSpec

    @property
    def skus(self) -> list[str]:
        return [sku for sku in (self.offer.sku, *(variant.sku for variant in self.variants)) if sku]


def lock(business: Business) -> None:
    """One change to a catalogue at a time: no constraint keeps a SKU unique across offers and variants."""
    Business.objects.select_for_update(no_key=True).get(pk=business.pk)


def locked_offers(business: Business, which: Q | None = None) -> list[Offer]:
    """In the order in which a sale locks them, so that their stock holds still until the transaction ends."""
    lock(business)
    offers = Offer.objects.filter(business=business).alias(code=Upper("sku")).filter(which or Q())
    return list(offers.select_for_update(no_key=True).order_by("pk").prefetch_related("prices", "variants"))


def rows_for(business: Business, specs: Sequence[OfferSpec]) -> list[Offer]:
    """The locked offer that each spec means, or a new one. It is found by SKU, and by name if either has none."""
    codes, names = [spec.sku.upper() for spec in specs if spec.sku], [spec.name for spec in specs]
    stored = locked_offers(business, Q(code__in=codes) | Q(name__in=names))
    by_sku = {offer.sku.upper(): offer for offer in stored if offer.sku}
    found = [by_sku.pop(spec.sku.upper(), None) for spec in specs]
    taken = set(found)
    by_name = {offer.name: offer for offer in stored if offer not in taken}
    for position, spec in enumerate(specs):
        if not found[position] and spec.name in by_name and not (spec.sku and by_name[spec.name].sku):
            found[position] = by_name.pop(spec.name)
    return [offer or Offer(business=business) for offer in found]


def with_code(name: str, sku: str) -> str:
    return f"{name[: LONGEST_NAME - len(sku) - 3]} ({sku})"


def distinct_names(business: Business, specs: Sequence[OfferSpec], rows: Sequence[Offer]) -> list[str]:
    """The agent knows an offer by its name, so offers that share one get their SKUs added. A name once given stays."""
    others = Offer.objects.filter(business=business).exclude(pk__in=[row.pk for row in rows if row.pk])
    wanted = [spec.name for spec in specs]
    claims = Counter([*wanted, *others.filter(name__in=wanted).values_list("name", flat=True)])

    def name_of(spec: OfferSpec, row: Offer) -> str:
        coded = with_code(spec.name, spec.sku) if spec.sku else spec.name
        return row.name if row.name in (spec.name, coded) else coded if claims[spec.name] > 1 else spec.name

    return [name_of(spec, row) for spec, row in zip(specs, rows, strict=True)]


def revise(offer: Offer, spec: OfferSpec, variants: Sequence[Variant | None] | None = None) -> Revision:
    """Put the spec's terms on the rows, and write nothing. `variants` says which row each of the spec's is."""
    terms = spec.model_dump(exclude={"prices", "variants", "pictures", "suits"})
    for name, value in (terms | spec.model_dump(mode="json", include={"suits"})).items():
        setattr(offer, name, value)
    known = variant_rows(offer, spec.variants) if variants is None else variants
    rows = [row or Variant(business_id=offer.business_id) for row in known]
    for position, (row, each) in enumerate(zip(rows, spec.variants, strict=True)):
        row.sku, row.label, row.price, row.stock, row.position = each.sku, each.label, each.price, each.stock, position
        row.options = [list(pair) for pair in each.attributes.items()]
    return Revision(offer, rows, spec)


def variant_rows(offer: Offer, specs: Sequence[VariantSpec]) -> list[Variant | None]:
    """The stored variant that each spec means: by SKU, or else by label."""
    stored = list(offer.variants.all()) if offer.pk else []
    by_sku = {variant.sku.upper(): variant for variant in stored if variant.sku}
    found = [by_sku.pop(spec.sku.upper(), None) for spec in specs]
    taken = set(found)
    by_label = {variant.label.upper(): variant for variant in stored if variant not in taken}
    return [variant or by_label.pop(spec.label.upper(), None) for variant, spec in zip(found, specs, strict=True)]


def take_listed_stock(row: Offer | Variant, listed: int | None, on_shelf: int | None) -> None:
    """A file's figure counts only when it is new, or loading the file again would put back what was sold since."""
    row.stock, row.listed_stock = on_shelf if listed == row.listed_stock else listed, listed


def clashes(business: Business, revisions: Sequence[Revision]) -> Iterator[tuple[Revision, str]]:
    """The revisions that cannot be stored beside the other offers and the revisions before them, and why."""
    revised = [each.offer.pk for each in revisions if each.offer.pk]
    others = Offer.objects.filter(business=business).exclude(pk__in=revised)
    names = set(others.filter(name__in=[each.offer.name for each in revisions]).values_list("name", flat=True))
    codes = [sku.upper() for each in revisions for sku in each.skus]
    variants = Variant.objects.filter(business=business).exclude(offer__in=revised)
    owners = dict(others.annotate(code=Upper("sku")).filter(code__in=codes).values_list("code", "name"))
    owners |= variants.annotate(code=Upper("sku")).filter(code__in=codes).values_list("code", "offer__name")
    for each in revisions:
        if reason := _clash(each, names, owners):
            yield each, reason
        else:
            names.add(each.offer.name)
            owners |= dict.fromkeys(map(str.upper, each.skus), each.offer.name)


def _clash(revision: Revision, names: set[str], owners: dict[str, str]) -> str:
    name, labels = revision.offer.name, Counter(variant.label.upper() for variant in revision.variants)
    if name in names:
        return _("Another offer is named “%(name)s”.") % {"name": name}
    if len(revision.variants) > MOST_VARIANTS:
        return _("“%(name)s” may have at most 250 variants.") % {"name": name}
    codes = Counter(map(str.upper, revision.skus))
    for sku in revision.skus:
        if sku.upper() in owners or codes[sku.upper()] > 1:
            return _("The SKU %(sku)s already belongs to “%(name)s”.") % {
                "sku": sku,
                "name": owners.get(sku.upper(), name),
            }
    for variant in revision.variants:
        if not variant.label:
            return _("A variant of “%(name)s” needs an option, such as its size, or a SKU.") % {"name": name}
        if labels[variant.label.upper()] > 1:
            return _("“%(name)s” has the variant “%(label)s” twice.") % {"name": name, "label": variant.label}
    return ""


def store(business: Business, revisions: Sequence[Revision]) -> None:
    """Call it in the transaction that locked the offers. Raises ValidationError before it writes anything."""
    if reasons := [reason for _revision, reason in clashes(business, revisions)]:
        raise ValidationError(reasons[:20])
    revised = [each.offer.pk for each in revisions if each.offer.pk]
    variants = [variant for each in revisions for variant in each.variants]
    Price.objects.filter(offer__in=revised).delete()
    Variant.objects.filter(offer__in=revised).exclude(pk__in=[row.pk for row in variants if row.pk]).delete()
    # Uniqueness is checked row by row, so two rows could not otherwise swap their names or SKUs.
    parked = Concat(Value("\n"), Cast("pk", models.TextField()), output_field=models.TextField())
    Offer.objects.filter(pk__in=revised).update(name=parked, sku="")
    Variant.objects.filter(offer__in=revised).update(label=parked, sku="")
    _upsert(Offer, [each.offer for each in revisions])
    for each in revisions:
        each.offer._prefetched_objects_cache = {}  # type: ignore[attr-defined]
        for variant in each.variants:
            variant.offer = each.offer
    _upsert(Variant, variants)
    prices = (Price(business=business, offer=each.offer, **dict(way)) for each in revisions for way in each.spec.prices)
    Price.objects.bulk_create(prices, _BATCH)
    listings.write(business, [(each.offer, each.spec) for each in revisions])


def _upsert(model: Any, rows: Sequence[models.Model]) -> None:
    fields = [field.name for field in model._meta.concrete_fields if not field.primary_key]
    model.objects.bulk_create(rows, _BATCH, update_conflicts=True, unique_fields=["id"], update_fields=fields)
