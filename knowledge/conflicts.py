"""Passages whose price disagrees with an offer. Nothing is stored, so the answer is right after either side changes."""

from dataclasses import dataclass
from decimal import Decimal

from django.db.models import Q

from knowledge.models import Document, Passage
from knowledge.stated_prices import OfferNames, wrong_prices
from leads.catalogue import offers_of
from leads.models import Business


@dataclass(frozen=True)
class Conflict:
    """`passage.document` is None for a typed answer."""

    passage: Passage
    offer: str
    offer_price: Decimal
    stated_price: Decimal


def find_conflicts(business: Business, document: Document | None = None) -> list[Conflict]:
    """Passages that price an offer, and at none of its permitted prices. In the order of the documents."""
    offers = offers_of(business)
    if not offers:
        return []
    names = OfferNames(offers)
    passages = Passage.objects.filter(Q(document=document) if document else Q(), business=business, text__regex=r"\d")
    passages = passages.select_related("document").defer("terms", "vector", "opening_vector", "signature")
    return [
        Conflict(passage, offer.name, offer.price, amount)
        for passage in passages.order_by("document", "position", "pk").iterator()
        for offer, amount in wrong_prices(passage.as_chunk(), names)
    ]
