"""Which product a stretch of text is about."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from agent.guard.figures import Figure
from agent.guard.words import flatten, stems
from leads.offers import OfferSpec

_PRICE_WORDS = re.compile(
    r"\b(?:cust[ao]\w*|sai|saem|fica\w*|valor\w*|precos?|precios?|prices?|costs?|cuestan?|salen?|investimento|reais|"
    r"cobr\w+|pag[ao]\w*|pay|r|partir|somente|just|mes|month|ano|year)\b"
)
# "Mais barato que o mensal" and "R$ 720 mensais" are not about the plan called Mensal.
_ASIDE = re.compile(
    r"\b(?:(?:diferente|alem|em vez|ao inves|no lugar|ao contrario) d[oae]s?|(?:mais|menos|"
    r"mas)(?: \w+){0,2}(?: do)? que"
    r"(?: n?[oa]| el| la)?|(?:comparado|em relacao) (?:ao?|com [oa])|than(?: the)?|unlike(?: the)?|instead of(?: the)?)"
    r" (?:plano? )?\w+|\b(?:valor|pagamento|parcela|custo|investimento|pago) (?:mensal|anual|mensual)\b"
    r"|(?<!planos )\b(?:mensais|anuais)\b"
)
_BOUNDARY = re.compile(r"[,;|] |\s(?:e|ou|mas|enquanto|contra|ja|vs|and|or|but|while|y|pero|mientras)\s")
_PROPER_NAME = re.compile(r"\b(\w+) (?=([A-ZÀ-Ý][a-zà-ÿ]+))")
_SUBJECT = re.compile(r"\b(?:[oa]|el|la|the) (\w+(?: \w+){0,3}?) (?:custa|sai por|cuesta|costs)\b")
_ANYTHING = re.compile(
    r"\b(?:model|produ[tc]|item|peca|op[ct]|servi[cz]|unid|unit|vers|primeir|segund|outr|otr|mais|one)"
)
_REACH = 300
_LEAST_RETOLD = 3


@dataclass(frozen=True)
class Product:
    """An offer, a table row or the subject of a sentence. Each of `names` is the stems of one way to call it."""

    kind: Literal["offer", "row", "prose"]
    title: str
    names: tuple[tuple[str, ...], ...]
    details: frozenset[str] = frozenset()  # what tells it from a namesake: its size, its column
    description: str = ""  # an offer's, flattened

    def shared_with(self, said: frozenset[str]) -> frozenset[str]:
        return said & self.details.union(*self.names)

    @property
    def wording(self) -> frozenset[str]:
        """Its names, as `said_in` would give them."""
        return frozenset().union(*map(_with_pairs, self.names))

    def is_named(self, said: frozenset[str]) -> bool:
        if self.kind == "offer":
            # An alias is made of common words, which name it only side by side: "aulas e mentoria individual" do not.
            own, aliases = self.names[:2], map(_with_pairs, self.names[2:])
            return any(name and said.issuperset(name) for name in (*own, *aliases))
        return any(name and (name[0] in said or 2 * len(said.intersection(name)) >= len(name)) for name in self.names)

    def is_described_by(self, flat: str, language: str) -> bool:
        """Whether a sentence retells the description, which may name another offer: "tudo do Plano Mensal, e mais"."""
        said = set(stems(flat, language))
        return len(said.intersection(stems(self.description, language))) >= max(_LEAST_RETOLD, 0.7 * len(said))

    def is_mistaken_for(self, proper_names: frozenset[tuple[str, str]], said: frozenset[str]) -> bool:
        """Whether a sibling that is not for sale is named instead: "Sofá Milano" for "Sofá Lina"."""
        known = self.details.union(*self.names)
        in_full = any(name and said.issuperset(name[:2]) for name in self.names)
        return not in_full and any((head,) == self.names[0][:1] and tail not in known for head, tail in proper_names)


def label(flat: str, language: str) -> tuple[str, ...]:
    return tuple(stems(_PRICE_WORDS.sub(" ", flat), language))


def said_in(flat: str, language: str) -> frozenset[str]:
    return _with_pairs(stems(_ASIDE.sub(" ", flat), language))


def _with_pairs(said: Sequence[str]) -> frozenset[str]:
    return frozenset((*said, *map(" ".join, pairwise(said))))


def proper_names_in(text: str, language: str) -> frozenset[tuple[str, str]]:
    """The stems of each word that a capitalised one follows, with that one's."""
    pairs = (label(flatten(" ".join(pair)), language) for pair in _PROPER_NAME.findall(text))
    return frozenset((pair[0], pair[1]) for pair in pairs if len(pair) == 2)


def priced_subject(flat: str, language: str) -> frozenset[str]:
    """The stems of X in "o X custa", unless X could be anything: "o modelo"."""
    subject = _SUBJECT.search(flat)
    return frozenset(label(subject[1], language) if subject and not _ANYTHING.search(subject[1]) else ())


def offer_products(offers: Sequence[OfferSpec], language: str) -> dict[str, Product]:
    """An offer goes by its name, its aliases, and the part of its name that no other offer has."""
    names = {offer.name: tuple(stems(offer.name, language)) for offer in offers}
    seen: dict[str, int] = {}
    for word in (word for name in names.values() for word in set(name)):
        seen[word] = seen.get(word, 0) + 1
    products = {}
    for offer in offers:
        own = tuple(word for word in names[offer.name] if seen[word] == 1)
        aliases = (tuple(stems(alias, language)) for alias in offer.aliases)
        distinct = () if all(word.isdigit() for word in own) else own
        ways = (names[offer.name], distinct, *aliases)
        products[offer.name] = Product("offer", offer.name, ways, description=flatten(offer.description))
    return products


def named(products: Iterable[Product], said: frozenset[str]) -> set[Product]:
    """The products that `said` names, less those that a fuller name hides: "Sofá Lina" is not "Sofá Roma"."""
    found = {product: product.shared_with(said) for product in products if product.is_named(said)}
    spoken = set(found.values())
    return {product for product, shared in found.items() if not any(shared < other for other in spoken)}


def stretches(flat: str, figures: Sequence[Figure]) -> list[str]:
    """The words that go with each figure: the sentence, cut at the first clause boundary between two figures."""
    cuts = [0]
    for left, right in pairwise(figures):
        boundary = _BOUNDARY.search(flat, left.end, right.start)
        cuts.append(boundary.start() if boundary else left.end)
    return [
        f"{flat[max(start, figure.start - _REACH) : figure.start]} {flat[figure.end : min(end, figure.end + _REACH)]}"
        for figure, start, end in zip(figures, cuts, [*cuts[1:], len(flat)], strict=False)
    ]
