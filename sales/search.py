"""Finding offers in a business's catalogue."""

from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from functools import reduce
from itertools import chain, zip_longest
from operator import or_
from typing import Any

from django.db.models import Exists, FloatField, Q, QuerySet, Value
from django.db.models.functions import Abs, Cast

from leads.catalogue import by_state, specs_of
from leads.filters import PRICE, items_meeting, name_key, tags_of
from leads.models import Business, Listing, Offer
from leads.offer_search import Catalogue, Filter, Found, Search
from leads.offers import OfferSpec
from sales import stock
from sales.facets import overview_of
from salesagent.search import Hit, Query, prepare_query, rank
from salesagent.terms import terms

WHOLE = 150  # up to so many offers, a turn loads them all
MOST_BEARING = 12  # of a larger catalogue, on what the lead wrote
_RANKED = 60
_READ = 24  # candidates, whose variants and stock are then looked at
_MOST_RELAXED = 4
_ENOUGH = 0.5  # the share of the words, rare ones weighing more, that makes a match


def catalogue_for(business: Business, names: Iterable[str] = (), text: str = "") -> Catalogue:
    """`names` are the offers in play, and `text` is what the lead wrote."""
    offers = Offer.objects.filter(business=business)
    on_sale, off_sale = by_state(offers.filter(~Exists(offers[WHOLE:])))
    if (on_sale or off_sale) and not on_sale[_READ:]:
        return Catalogue(stock.available(business, on_sale), off_sale)
    overview = overview_of(business)
    if overview.in_all <= WHOLE:
        return Catalogue(stock.available(business, on_sale), off_sale, facets=overview.facets * bool(on_sale))
    hits = rank(Listing, business.pk, Query(text, business.language), MOST_BEARING) if text else []
    bearing = Listing.objects.filter(pk__in=[hit.id for hit in hits]).values_list("offer")
    named = offers.filter(name__in=list(names)).order_by().values_list("pk")
    sample = offers.filter(active=True).values_list("pk")[: MOST_BEARING if overview.on_sale <= MOST_BEARING else 3]
    on_sale, off_sale = by_state(offers.filter(pk__in=named.union(bearing, sample)))
    return Catalogue(stock.available(business, on_sale), off_sale, overview.on_sale, overview.facets)


def find_offers(business: Business, search: Search, exclude: Collection[str], limit: int) -> Found:
    """Call it outside any transaction. With no match, it gives those that miss only one filter."""
    search = _in_known_terms(search, overview_of(business).keys)
    finder = _Finder(business, search, exclude)
    found, exact = finder.best(search.filters)
    if found:
        return Found(tuple(found[:limit]), more=exact and len(found) > limit, exact=exact)
    dropped = search.filters[:_MOST_RELAXED]
    near = [finder.best([each for each in search.filters if each is not gone], near=gone)[0] for gone in dropped]
    near = near if any(near) or len(dropped) < 2 else [finder.best(())[0]]
    in_turns = {offer.name: offer for offer in chain(*zip_longest(*near)) if offer}
    return Found(tuple(in_turns.values())[:limit], exact=False)


def _in_known_terms(search: Search, keys: Collection[str]) -> Search:
    """A filter by something that no offer has may still be in a description, so its values become words."""
    kept = tuple(each for each in search.filters if name_key(each.name) in keys)
    loose = (value for each in search.filters if each not in kept for value in each.any_of)
    return Search(words=" ".join([search.words, *loose]).strip(), filters=kept, sort=search.sort)


class _Finder:
    def __init__(self, business: Business, search: Search, exclude: Collection[str]) -> None:
        self.business, self.sort = business, search.sort
        self.listings = Listing.objects.filter(business=business, offer__active=True).exclude(offer__name__in=exclude)
        self.terms = terms(search.words, business.language)
        self.hits: list[Hit] = []
        if self.terms:
            self.hits = rank(Listing, business.pk, prepare_query(search.words, business.language), _RANKED)

    def best(self, filters: Sequence[Filter], near: Filter | None = None) -> tuple[list[OfferSpec], bool]:
        """Those that meet the filters, in stock before sold out, and whether they match the words too."""
        listings = self.listings.filter(*map(_condition, filters))
        ids, exact = self._candidates(listings, self._order(near))
        rows = Offer.objects.in_bulk(ids)
        offers = stock.available(self.business, specs_of([rows[pk] for pk in ids if pk in rows]))
        met = [(offer, items) for offer in offers if (items := items_meeting(filters, offer))]
        if self.sort and not near:
            prices = {offer.name: min(item.price for item in items) for offer, items in met}
            met.sort(key=lambda pair: prices[pair[0].name], reverse=self.sort == "dearest")
        met.sort(key=lambda pair: all(item.stock == 0 for item in pair[1]))
        return [offer for offer, _items in met], exact

    def _candidates(self, listings: QuerySet[Listing], order: list[Any]) -> tuple[list[int], bool]:
        """The ranking sees no filter and few rows, so listings with every word are also read past its end."""
        with_every_word = listings.filter(terms__contains=self.terms)
        ids = _offer_ids(with_every_word, order)
        if not self.terms or (ids and order):
            return ids, True
        offer_of = dict(
            (with_every_word if ids else listings).filter(pk__in=_ids(self.hits)).values_list("pk", "offer")
        )
        hits = [hit for hit in self.hits if hit.id in offer_of]
        if ids:
            return list(dict.fromkeys([*(offer_of[hit.id] for hit in hits), *ids]))[:_READ], True
        most = max((hit.coverage for hit in hits), default=0)
        if most and order:
            return _offer_ids(
                listings.filter(pk__in=_ids(hit for hit in hits if hit.coverage == most)), order
            ), most >= _ENOUGH
        hits = [hit for hit in hits if hit.coverage >= most / 2]
        return [offer_of[hit.id] for hit in hits][:_READ] or _offer_ids(listings, order), most >= _ENOUGH

    def _order(self, near: Filter | None) -> list[Any]:
        if near and (bound := near.min if near.max is None else near.max) is not None:
            return [Abs(_number(near.name, 0) - Value(float(bound))).asc(nulls_last=True)]
        return {"cheapest": [_number(PRICE, 0).asc()], "dearest": [_number(PRICE, 1).desc()], "": []}[self.sort]


def _ids(hits: Iterable[Hit]) -> list[int]:
    return [hit.id for hit in hits]


def _offer_ids(listings: QuerySet[Listing], order: list[Any]) -> list[int]:
    """A sold-out offer with no variants goes last here, so that many of them cannot crowd the others out."""
    gone = Q(offer__stock=0, offer__stock__isnull=False)
    ordered = listings.alias(gone=gone).order_by("gone", *order, "offer__position", "offer")
    return list(ordered.values_list("offer", flat=True)[:_READ])


def _number(name: str, end: int) -> Cast:
    return Cast(f"spans__{name_key(name)}__{end}", FloatField())


def _condition(wanted: Filter) -> Q:
    """It holds for every offer that meets the filter, and for some whose variants meet it only between them."""
    key, condition = name_key(wanted.name), Q()
    if wanted.any_of and key != name_key(PRICE):
        condition &= reduce(or_, (Q(tags__contains=sorted(tags_of(wanted.name, value))) for value in wanted.any_of))
    bounds: list[tuple[str, Decimal | None]] = [("1__gte", wanted.min), ("0__lte", wanted.max)]
    return condition & Q(**{f"spans__{key}__{test}": float(bound) for test, bound in bounds if bound is not None})
