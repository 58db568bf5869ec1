"""Finding what to put in an order. An item is a variant, or an offer that has none."""

import re
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import Case, Q, Value, When
from django.db.models.functions import Concat

from desk.search import beginning_words, cleaned
from leads.models import Business, Offer
from sales import stock

MOST_SHOWN = 12


@dataclass(frozen=True)
class Item:
    key: str  # for `named`
    offer: str
    variant: str
    sku: str
    price: Decimal
    available: int | None


@dataclass(frozen=True)
class Items:
    first: list[Item]
    more: bool


def find_items(business: Business, text: str) -> Items:
    """Each word begins a word of the name, the options or a SKU. An item whose SKU is the whole text comes first."""
    text, space = cleaned(text).strip(), Value(" ")
    items = Offer.objects.filter(business=business, active=True).alias(
        words=Concat("name", space, "sku", space, "variants__label", space, "variants__sku"),
    )
    by_sku = [Case(When(Q(variants__sku__iexact=text) | Q(sku__iexact=text), then=0), default=1)] if text else []
    in_order = ("position", "pk", "variants__position", "variants__pk")
    ordered = items.filter(beginning_words("words", text)).order_by(*by_sku, *in_order)
    columns = ("pk", "name", "sku", "price", "stock")
    of_variant = ("variants__pk", "variants__label", "variants__sku", "variants__price", "variants__stock")
    rows = list(ordered.values_list(*columns, *of_variant)[: MOST_SHOWN + 1])
    held, found = stock.held(business, {row[1] for row in rows}), []
    for pk, name, sku, price, units, variant, label, own_sku, own_price, own_units in rows[:MOST_SHOWN]:
        label, units = label or "", own_units if variant else units
        available = units and max(units - held[name, label], 0)
        each = price if own_price is None else own_price
        found.append(Item(f"{pk}-{variant or 0}", name, label, own_sku or sku, each, available))
    return Items(found, more=len(rows) > MOST_SHOWN)


def named(business: Business, key: str) -> tuple[str, str] | None:
    """The offer's name and the variant's label."""
    if not (ids := re.fullmatch(r"(\d{1,18})-(\d{1,18})", key)):
        return None
    items = Offer.objects.filter(business=business, pk=ids[1], variants=int(ids[2]) or None)
    item = items.values_list("name", "variants__label").first()
    return item and (item[0], item[1] or "")
