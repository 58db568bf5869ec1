"""One change to many offers. Each function returns how many it changed, or raises ValidationError and changes none."""

import hashlib
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from leads import revisions
from leads.catalogue import specs_of
from leads.models import Business, Offer, Price, Variant
from leads.offers import DEAREST, OfferSpec
from leads.pricing import CENT


@transaction.atomic
def set_on_sale(business: Business, which: Q, on_sale: bool) -> int:
    offers = revisions.locked_offers(business, which & ~Q(active=on_sale))
    for offer in offers:
        offer.active = on_sale
    return _store(business, offers, specs_of(offers))


@transaction.atomic
def set_category(business: Business, which: Q, category: str) -> int:
    offers = revisions.locked_offers(business, which & ~Q(category=category))
    return _store(business, offers, [spec.model_copy(update={"category": category}) for spec in specs_of(offers)])


def version_of(business: Business, which: Q) -> str:
    """Of which offers these are, and of their prices."""
    offers = Offer.objects.filter(which, business=business).order_by("pk")
    state = [
        list(offers.values_list("pk", "price")),
        list(Variant.objects.filter(offer__in=offers).order_by("pk").values_list("price")),
        list(Price.objects.filter(offer__in=offers).order_by("offer", "pk").values_list("amount")),
    ]
    return hashlib.sha256(repr(state).encode()).hexdigest()


@transaction.atomic
def change_prices(business: Business, which: Q, percent: Decimal, version: str) -> int:
    """Variants' prices and fixed totals move too. It takes the `version` that was seen, so it cannot be done twice."""
    offers = _as_seen(business, which, version)
    return _store(business, offers, [_repriced(spec, percent) for spec in specs_of(offers)])


@transaction.atomic
def delete(business: Business, which: Q, version: str) -> int:
    offers = _as_seen(business, which, version)
    Offer.objects.filter(pk__in=[offer.pk for offer in offers]).delete()
    return len(offers)


def _as_seen(business: Business, which: Q, version: str) -> list[Offer]:
    offers = revisions.locked_offers(business, which)
    if version != version_of(business, which):
        message = _("These offers have changed since, perhaps by this very form, so nothing more was done. Check them.")
        raise ValidationError(message, code="stale")
    return offers


def _repriced(spec: OfferSpec, percent: Decimal) -> OfferSpec:
    def moved(amount: Decimal | None) -> Decimal | None:
        if not amount:
            return amount
        new = (amount * (100 + percent) / 100).quantize(CENT, ROUND_HALF_UP)
        if not CENT <= new <= DEAREST:
            raise ValidationError(_("That would make “%(name)s” free, or too dear to store.") % {"name": spec.name})
        return new

    variants = [each.model_copy(update={"price": moved(each.price)}) for each in spec.variants]
    ways = [way.model_copy(update={"amount": moved(way.amount)}) for way in spec.prices]
    return spec.model_copy(update={"price": moved(spec.price), "variants": variants, "prices": ways})


def _store(business: Business, offers: Sequence[Offer], specs: Sequence[OfferSpec]) -> int:
    pairs = zip(offers, specs, strict=True)
    revisions.store(business, [revisions.revise(offer, spec, list(offer.variants.all())) for offer, spec in pairs])
    return len(offers)
