"""Grouping a sheet's lines into products, and finding the stored offer that each one means."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from django.utils.translation import gettext as _

from knowledge.offer_sheets.rows import Line
from salesagent.text import fold

# Bling names a variant by its options: "Cor:Azul;Tamanho:M", at times after the product's name.
_OPTIONS_IN_NAME = re.compile(r"(?:(.*?)[ -]+)??([^\W\d]+:[^:;]+(?:;[^:;]+:[^:;]+)*);?")


def key_of(text: str) -> str:
    return " ".join(fold(text).split())


@dataclass
class Product:
    """The lines of one offer. `code` is the parent's code that they share, if any."""

    lines: list[Line]
    code: str = ""
    shares_name: bool = False  # with another product of the sheet

    @property
    def head(self) -> Line | None:
        """The line of the product itself, above those of its variants."""
        if named := [line for line in self.lines if not line.parent and self.code.upper() in _codes_of(line)]:
            return named[0]
        bare = [line for line in self.lines if not line.options]
        return bare[0] if len(bare) == 1 < len(self.lines) and not bare[0].parent and not self.code else None

    @property
    def name(self) -> str:
        """Of "Camiseta P" and "Camiseta M" under one code, it is "Camiseta"."""
        if head := self.head:
            return head.name
        names = [line.name.split() for line in self.lines if line.name]
        shared = takewhile(lambda words: len(set(map(fold, words))) == 1, zip(*names, strict=False))
        return " ".join([words[0] for words in shared] or (names[0] if names else [])).rstrip(" -–,/")

    @property
    def stated(self) -> str:
        """What its lines say, wherever they stand in the sheet."""
        return repr([replace(line, sheet="", number=0, position=0) for line in self.lines])

    @property
    def sku(self) -> str:
        if head := self.head:
            return head.sku
        only = self.lines[0]
        return only.sku or self.code if len(self.lines) == 1 and not (self.code and only.options) else self.code


@dataclass
class Index:
    """The stored offers' ids, by their own and their variants' SKUs, and by name."""

    by_sku: dict[str, int] = field(default_factory=dict)
    by_name: dict[str, int] = field(default_factory=dict)
    coded: set[int] = field(default_factory=set)  # those that have a SKU of their own

    def owners(self, lines: Iterable[Line]) -> set[int]:
        return {self.by_sku[line.sku.upper()] for line in lines if line.sku.upper() in self.by_sku}

    def find(self, product: Product) -> int | None:
        """By SKU, and by name if the product or the offer has none."""
        if found := self.by_sku.get(product.sku.upper()) or min(self.owners(product.lines), default=None):
            return found
        named = self.by_name.get(key_of(product.name))
        return None if product.sku and (named in self.coded or product.shares_name) else named


def group(lines: Sequence[Line], index: Index) -> list[Product]:
    """In the order of their first lines. A line that contradicts another gets a fault."""
    lines = _without_repeats(lines)
    _settle_codes(lines)
    products = [part for product in _by_code_or_name(lines) for part in _split(product, index)]
    products.sort(key=lambda product: product.lines[0].position)
    names = Counter(key_of(product.name) for product in products)
    by_offer: dict[int, Product] = {}
    for product in products:
        product.shares_name = names[key_of(product.name)] > 1
        # Rows named "Camiseta P" and "Camiseta M" are one product if their SKUs are one offer's.
        if (offer := index.find(product)) and (first := by_offer.setdefault(offer, product)) is not product:
            first.lines, product.lines = first.lines + product.lines, []
    return [product for product in products if product.lines]


def _codes_of(line: Line) -> set[str]:
    return {line.sku.upper(), line.id and f"ID:{line.id}"} - {""}


def _without_repeats(lines: Sequence[Line]) -> list[Line]:
    firsts: dict[str, Line] = {}
    for line in lines:
        firsts.setdefault(repr(replace(line, sheet="", number=0, position=0, name=key_of(line.name))), line)
    return list(firsts.values())


def _settle_codes(lines: Sequence[Line]) -> None:
    by_sku = defaultdict(list)
    for line in lines:
        if line.parent and not line.options and (found := _OPTIONS_IN_NAME.fullmatch(line.name)):
            pairs = (pair.split(":") for pair in found[2].split(";"))
            line.name, line.options = found[1] or "", {name.strip(): value.strip() for name, value in pairs}
        if line.parent.upper() == line.sku.upper() and not line.options:
            line.parent = ""
        by_sku[line.sku.upper()].append(line)
    for same in (same for sku, same in by_sku.items() if sku and len(same) > 1):
        # One reference for all the sizes is the product's code.
        is_one_product = len({key_of(line.parent or line.name) for line in same}) == 1
        for line in same:
            if is_one_product and all(each.options for each in same):
                line.parent, line.sku = line.parent or line.sku, ""
            else:
                message = _("The SKU %(sku)s is listed more than once, with different terms.")
                line.fault = line.fault or message % {"sku": line.sku}


def _by_code_or_name(lines: Sequence[Line]) -> Iterator[Product]:
    parents = {line.parent.upper(): line.parent for line in lines if line.parent}
    groups = defaultdict(list)
    for line in lines:
        code = line.parent.upper() or min(_codes_of(line) & parents.keys(), default="")
        groups[code, "" if code else key_of(line.name)].append(line)
    for (code, name), members in groups.items():
        are_variants = name and any(line.options for line in members)
        if code or are_variants or not all(line.sku for line in members):
            yield Product(members, parents.get(code, ""))
        else:
            yield from (Product([line]) for line in members)


def _split(product: Product, index: Index) -> Iterator[Product]:
    """Rows that share only a name stay apart if their SKUs are different offers' already."""
    if product.code or len(index.owners(product.lines)) < 2:
        yield product
    else:
        yield from (Product([line]) for line in product.lines)
