"""Finding offers in a business's catalogue."""

from collections.abc import Collection, Iterable

from leads.catalogue import catalogue_of
from leads.models import Business
from leads.offer_search import Catalogue, Found, Search, rank_offers
from sales import stock


def catalogue_for(business: Business, names: Iterable[str] = (), text: str = "") -> Catalogue:
    on_sale, off_sale = catalogue_of(business)
    return Catalogue(stock.available(business, on_sale), off_sale)


def find_offers(business: Business, search: Search, exclude: Collection[str], limit: int) -> Found:
    found = [offer for offer in rank_offers(catalogue_for(business).on_sale, search.words) if offer.name not in exclude]
    return Found(tuple(found[:limit]), more=len(found) > limit)
