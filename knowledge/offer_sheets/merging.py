"""Putting what a product's lines state on its offer. Whatever they do not state stays as it is. Nothing is written."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from django.utils.translation import gettext as _

from knowledge.offer_sheets.products import Product, key_of
from knowledge.offer_sheets.rows import Line
from leads import revisions
from leads.models import Offer, Variant
from leads.offers import OfferSpec, PriceSpec, VariantSpec
from leads.pricing import CENT
from leads.vocabulary import PriceCondition

_OPTION = {"pt-BR": "Opção", "es": "Opción", "en": "Option"}


class Unusable(Exception):
    """The product cannot be imported. Its lines' faults say why."""


@dataclass
class _Item:
    """A variant as it will be, with its price spelled out."""

    row: Variant
    options: dict[str, str]
    price: Decimal | None
    line: Line | None = None


class Merge:
    def __init__(self, product: Product, offer: Offer, before: OfferSpec | None, language: str) -> None:
        self.product, self.offer, self.before, self.language = product, offer, before, language
        self.stored = list(offer.variants.all()) if before else []
        self.option_names = {key_of(name) for variant in self.stored for name, _value in variant.options}
        self.warnings: list[str] = []
        self.head, self.lines = self._head_and_variants()
        self.items = [_Item(row, dict(row.options), row.price) for row in self.stored]

    def revision(self) -> revisions.Revision:
        """Raises Unusable."""
        for line in self.lines:
            self._place(line)
        self._check()
        offer, terms = self.offer, dict(self.before or {}) | {"name": self._name(), "sku": self._sku()}
        terms |= self._shared() | self._prices()
        states = [line.on_sale for line in ([self.head] if self.head else self.lines) if line.on_sale is not None]
        if states and (self.head or self._is_complete):
            offer.active = any(states)
        if not self.items and self.head and self.head.stock is not None:
            revisions.take_listed_stock(offer, self.head.stock, offer.stock)
        elif self.items and not self.stored:
            offer.stock = offer.listed_stock = None
        for item in self.items:
            self._count(item)
        variants = [
            VariantSpec(sku=item.row.sku, attributes=item.options, price=item.price, stock=item.row.stock)
            for item in self.items
        ]
        spec = OfferSpec(**terms | {"stock": offer.stock, "variants": variants})
        return revisions.revise(offer, spec, [item.row for item in self.items])

    @property
    def _is_complete(self) -> bool:
        return all(item.line for item in self.items)

    def _head_and_variants(self) -> tuple[Line | None, list[Line]]:
        lines, skus = self.product.lines, {row.sku.upper() for row in self.stored if row.sku}
        for line in lines:  # a sheet of a few rows does not show which columns vary, but the offer does
            for name in [name for name in line.attributes if key_of(name) in self.option_names]:
                line.options[name] = line.attributes.pop(name)
        head = self.product.head
        if not head and self.offer.sku:
            head = next(
                (line for line in lines if line.sku.upper() == self.offer.sku.upper() and not line.options), None
            )
        if not head and len(lines) == 1:
            is_variant = lines[0].sku.upper() in skus or (lines[0].options and (self.stored or self.product.code))
            head = None if is_variant else lines[0]
        return head, [line for line in lines if line is not head]

    def _place(self, line: Line) -> None:
        """Give the line to the variant of its SKU, or of its options, or to a new one."""
        sku = "" if self.stored and line.sku.upper() == self.offer.sku.upper() else line.sku
        item = next((item for item in self.items if sku and item.row.sku.upper() == sku.upper()), None)
        options = line.options or ({} if item else self._option_in_name(line))
        if not item and options:
            alike = (item for item in self.items if _values(item.options) == _values(options))
            item = next((item for item in alike if not (sku and item.row.sku)), None)
        if (item and item.line) or not (item or options or sku):
            message = _("“%(name)s” is listed more than once, with different terms.") % {"name": self.product.name}
            for each in (line, item.line) if item and item.line else (line,):
                each.fault = each.fault or message
            return
        if not item:
            self.items.append(item := _Item(Variant(business_id=self.offer.business_id), {}, None))
        item.line, item.row.sku = line, _spelled(item.row.sku, sku)
        if _values(item.options) != _values(options):
            item.options = _updated(item.options, options)

    def _option_in_name(self, line: Line) -> dict[str, str]:
        name = self.before.name if self.before and len(self.product.lines) == 1 else self.product.name
        rest = line.name[len(name) :] if key_of(line.name).startswith(key_of(name)) else line.name
        return {_OPTION[self.language]: value} if (value := rest.strip(" -–,/()")) else {}

    def _check(self) -> None:
        inherited = self.head and self.head.price
        for line in self.lines or self.product.lines:
            if not (line.price or inherited or line.fault):
                line.fault = line.unpriced or ("" if self.before else _("The price is missing."))
            if line.cash and line.price and line.cash > line.price:
                line.fault = line.fault or _("The cash price is above the price.")
        if not (self.before or self.product.name):
            first = self.product.lines[0]
            message = _("No offer has the SKU %(sku)s, and a new one needs a name.")
            first.fault = message % {"sku": self.product.sku or first.sku}
        if any(line.fault for line in self.product.lines):
            raise Unusable

    def _name(self) -> str:
        name, sku = self.product.name, self._sku()
        coded = revisions.with_code(name, sku) if sku else name
        if self.before:
            names = {key_of(line.name) for line in self.lines if line.name}
            is_stated = name and (self.head or (self._is_complete and len(names) == 1))
            if not is_stated or key_of(self.before.name) in (key_of(name), key_of(coded)):
                return self.before.name
        return coded if self.product.shares_name else name

    def _sku(self) -> str:
        sku = _spelled(self.offer.sku, self.product.code or "" if not self.head else self.head.sku or self.product.sku)
        return "" if any(item.row.sku.upper() == sku.upper() for item in self.items) else sku

    def _shared(self) -> dict[str, Any]:
        """What the product's line says, or all its variants say alike, is the offer's. The rest stays with each."""
        head, offer = self.head or Line("", 0), self.offer
        texts = _alike(line.texts for line in self.lines) | head.texts
        attributes = _alike(line.attributes for line in self.lines)
        private = _alike(line.private for line in self.lines) if self._is_complete else {}
        if any(name not in texts for line in self.lines for name in line.texts):
            self._warn(_("The variants of “%(name)s” differ in description, category or link, which were left out."))
        offer.private = _updated(offer.private, private | head.private)
        told = attributes | head.attributes
        for item in self.items:
            if line := item.line:
                own = {
                    name: value
                    for name, value in line.attributes.items()
                    if key_of(told.get(name, "")) != key_of(value)
                } | line.private
                kept = _updated(item.row.private, own).items()
                item.row.private = {name: value for name, value in kept if offer.private.get(name) != value}
        hidden = {key_of(name) for item in self.items for name in item.options}
        hidden |= {key_of(name) for line in self.product.lines for name in line.private}
        # A column that was renamed to make it private must not stay public under its old name.
        secrets = {value for line in self.product.lines for value in line.private.values()}
        stated = {key_of(name) for line in self.product.lines for name in line.attributes}
        hidden |= {key_of(name) for name, value in offer.attributes.items() if value in secrets} - stated
        merged = _updated(offer.attributes, told | head.options)
        return texts | {"attributes": {name: value for name, value in merged.items() if key_of(name) not in hidden}}

    def _prices(self) -> dict[str, Any]:
        """The offer's price is its cheapest variant's, and only dearer ones have their own."""
        old, ways = (self.before.price, self.before.prices) if self.before else (Decimal(0), [])
        price = (self.head and self.head.price) or old
        amounts = [
            (item.line and item.line.price) or (price if item.price is None else item.price) for item in self.items
        ]
        if self.items and not self.lines and price != old and any(item.price is not None for item in self.items):
            self._warn(_("“%(name)s” has variants with their own prices, which stay as they are. Check them."))
        if self.items and amounts == [old if row.price is None else row.price for row in self.stored]:
            price = old
        elif self.items:
            price = min(amounts)
            for item, amount in zip(self.items, amounts, strict=True):
                item.price = None if amount == price else amount
        cash = self._cash(price)
        ways = _with_cash(ways, cash) if cash else ways
        if any(way.is_above(price) for way in ways):
            ways = [way for way in ways if not way.is_above(price)]
            self._warn(_("“%(name)s” had a cash price or a concession above its new price, which is withdrawn."))
        if price != old and any(way.amount and not (cash and way.condition is PriceCondition.CASH) for way in ways):
            self._warn(_("“%(name)s” has other prices with fixed amounts, which stay as they are. Check them."))
        return {"price": price, "prices": ways}

    def _cash(self, price: Decimal) -> dict[str, Decimal | None]:
        """An offer has one cash price, so variants of several prices need the same percentage off."""
        pairs = [(line.price or price, line.cash) for line in self.product.lines if line.cash]
        if not pairs:
            return {}
        if len(set(pairs)) == 1 and all(item.price is None for item in self.items):
            return {"amount": pairs[0][1], "percent_off": None}
        percent = (100 - max(pairs)[1] * 100 / max(pairs)[0]).quantize(Decimal("0.1"), ROUND_HALF_UP)
        is_even = all(abs(listed * (100 - percent) / 100 - cash) <= CENT for listed, cash in pairs)
        if is_even and 0 < percent < 100 and len(pairs) >= len(self.items):
            return {"amount": None, "percent_off": percent}
        self._warn(_("The cash prices of “%(name)s” are not one percentage off every variant, and were left out."))
        return {}

    def _count(self, item: _Item) -> None:
        """A variant cannot go off sale by itself, so it is sold out instead."""
        if line := item.line:
            is_off = line.on_sale is False and self.offer.active
            is_back = line.on_sale and item.row.listed_stock == 0
            if is_off or is_back or line.stock is not None:
                revisions.take_listed_stock(item.row, 0 if is_off else line.stock, item.row.stock)

    def _warn(self, message: str) -> None:
        self.warnings.append(message % {"name": self._name()})


def _spelled(stored: str, stated: str) -> str:
    return stored if stated.upper() in ("", stored.upper()) else stated


def _values(options: Mapping[str, str]) -> list[str]:
    """ "3 kg" is "3KG", whatever its column is called."""
    return sorted(key_of(value).replace(" ", "") for value in options.values())


def _updated(stored: Mapping[str, str], stated: Mapping[str, str]) -> dict[str, str]:
    spellings = {key_of(name): name for name in stored}
    return {**stored, **{spellings.get(key_of(name), name): value for name, value in stated.items()}}


def _alike(mappings: Iterable[Mapping[str, str]]) -> dict[str, str]:
    values: dict[str, dict[str, str]] = defaultdict(dict)
    for mapping in mappings:
        for name, value in mapping.items():
            values[name].setdefault(key_of(value), value)
    return {name: found.popitem()[1] for name, found in values.items() if len(found) == 1}


def _with_cash(ways: list[PriceSpec], terms: dict[str, Any]) -> list[PriceSpec]:
    for position, way in enumerate(ways):
        if way.condition is PriceCondition.CASH:
            return [*ways[:position], way.model_copy(update=terms), *ways[position + 1 :]]
    return [*ways, PriceSpec(condition=PriceCondition.CASH, **terms)]
