"""The figures that a reply may repeat, each with the product it belongs to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

from agent.guard import spellings as spelled
from agent.guard.figures import Figure, find_figures
from agent.guard.planted import is_order, without_orders
from agent.guard.products import Product, label, named, offer_products, said_in, stretches
from agent.guard.topics import CASH, DISCOUNT, topics_in, topics_of
from agent.guard.words import flatten, sentences, stems, tidy
from knowledge.chunk import Chunk
from leads.money import parse_amount
from leads.offers import OfferSpec
from leads.pricing import PermittedPrice, permitted_prices
from leads.vocabulary import PriceCondition

PRICE_COLUMN = re.compile(
    r"\$|€|£|\b(?:preco|valor|custo|mensal|anual|a vista|pix|taxa|frete|total|investimento|price|cost|fee|rate|precio|"
    r"tarifa|importe|diaria|atacado|varejo)"
)
CODE_COLUMN = re.compile(r"(?:cod\w*|sku|ref\w*|id|ean|n[o°]?|#)\b")
# An amount beside an offer's name that is not the offer's own price.
EXTRA = re.compile(
    r"\b(?:multa|taxa|frete|entrega|matricula|adesao|material|adicional|extra|montagem|instalacao|"
    r"acima de|fee|shipping|"
    r"delivery|setup|additional|envio|inscripcion)"
)


@dataclass(frozen=True)
class Fact:
    figure: Figure
    product: Product | None = None
    topics: frozenset[str] = frozenset()
    interest_free: bool = False
    extra: bool = False

    @property
    def is_price(self) -> bool:
        return self.figure.kind in ("money", "plan") or DISCOUNT in self.topics


class Catalogue:
    """The offers, their permitted prices as facts, and which of a document's facts they overrule."""

    def __init__(self, offers: Sequence[OfferSpec], prices: Sequence[PermittedPrice], language: str) -> None:
        self.language = language
        self.products = offer_products(offers, language)
        self._listed = {offer.name: offer.price for offer in offers}
        self._split = {offer.name for offer in offers if any(way.instalments > 1 for way in offer.prices)}
        self.facts = [fact for price in prices for fact in self._facts(price)]
        every = (fact for offer in offers for price in permitted_prices(offer, True) for fact in self._facts(price))
        self._withheld = {_key(fact) for fact in every} - {_key(fact) for fact in self.facts}
        self._by_product: dict[Product | None, list[Fact]] = {}
        for fact in self.facts:
            self._by_product.setdefault(fact.product, []).append(fact)

    def withholds(self, fact: Fact) -> bool:
        """Whether this is a concession that may not be named yet. A table row's price is that row's own."""
        in_row = fact.product is not None and fact.product.kind == "row"
        return fact.is_price and not in_row and not fact.extra and _key(fact) in self._withheld

    def offers_behind(self, fact: Fact) -> set[Product]:
        """The offers whose price a document's fact claims to give."""
        if not fact.is_price or fact.extra or fact.product is None or fact.product.kind == "offer":
            return set()
        name = frozenset().union(*fact.product.names)
        offers = named(self.products.values(), fact.product.wording)
        if fact.product.kind == "row":
            # The row "Sofá Lina com chaise" is another product than the offer "Sofá Lina".
            return {offer for offer in offers if len(name - offer.shared_with(name)) < 1 + _is_generic(fact.product)}
        return offers

    def overrules(self, fact: Fact) -> bool:
        offers = self.offers_behind(fact)
        own = [known for offer in offers for known in self._by_product.get(offer, [])]
        if fact.figure.kind == "plan" and fact.figure.each is None:
            counts = [known.figure.value for known in own if known.figure.kind == "plan"]
            return bool(counts) and fact.figure.value not in counts
        amounts = {known.figure.each for known in own} if fact.figure.kind == "money" else set()
        agrees = _key(fact) in map(_key, own) or fact.figure.value in amounts
        return not agrees if offers else self.withholds(fact)

    def _facts(self, price: PermittedPrice) -> Iterator[Fact]:
        product, listed = self.products.get(price.offer), self._listed.get(price.offer, price.total)
        unit = next((unit for unit, words in spelled.RECURS.items() if words.match(f" {flatten(price.unit)}")), "")
        paid_once = "once" if price.offer in self._split else ""
        cash = price.instalments == 1 and (price.condition == PriceCondition.CASH or "a vista" in flatten(price.note))
        topics = frozenset([CASH] if cash and price.total < listed else [])
        yield Fact(Figure("money", price.total, 0, 0, unit=unit or paid_once), product, topics)
        if price.instalments > 1:
            note = flatten(price.note)
            free = bool(spelled.INTEREST_FREE.search(note)) or (price.total <= listed and "juros" not in note)
            yield Fact(Figure("plan", Decimal(price.instalments), 0, 0, price.each), product, interest_free=free)
        if price.total < listed:
            percent = price.percent_off or round(100 * (listed - price.total) / listed, 0)
            yield Fact(Figure("percent", percent, 0, 0), product, frozenset({DISCOUNT}))


def chunk_facts(chunk: Chunk, language: str) -> list[Fact]:
    if chunk.cells:
        return list(_row_facts(chunk.cells, language))
    return list(text_facts(without_orders(chunk.text), language, chunk.question or "".join(chunk.headings[-1:])))


@lru_cache(maxsize=2048)  # The playbook and the offers are the same on every turn.
def text_facts(text: str, language: str, heading: str = "") -> tuple[Fact, ...]:
    facts, heading = [], flatten(heading)
    subject, lead_in = label(heading, language), ""
    for sentence in sentences(tidy(text)):
        flat, figures = flatten(sentence), find_figures(sentence, language)
        free = bool(spelled.INTEREST_FREE.search(flat))
        earlier: tuple[str, ...] = ()
        for figure, stretch in zip(figures, stretches(flat, figures), strict=True):
            own = label(stretch, language)
            # "O sofá custa X ou Y no Pix": the second amount is the sofa's as well.
            names = (own, earlier) if earlier and len(own) < 2 else (own,)
            product = Product("prose", " ".join(stretch.split()), (*names, subject), said_in(lead_in, language))
            topics = topics_of(figure, flat) or topics_in(f"{lead_in} {heading}", figure.kind)
            figure = replace(figure, kind="money") if figure.kind == "number" else figure
            facts.append(Fact(figure, product, topics, free, bool(EXTRA.search(stretch))))
            earlier = earlier or own
        if not figures:
            lead_in = flat[-200:]
    return tuple(facts)


def name_cell(cells: Sequence[tuple[str, str]]) -> tuple[str, str]:
    """The cell that says what a row is about: the first with words in it, other than a code."""
    worded = (cell for cell in cells if not CODE_COLUMN.match(flatten(cell[0])) and re.search(r"[^\W\d]{3}", cell[1]))
    return next(worded, cells[0])


@lru_cache(maxsize=2048)
def _row_facts(row: tuple[tuple[str, str], ...], language: str) -> tuple[Fact, ...]:
    cells = [(column, value) for column, value in row if not is_order(value)]
    if not cells:
        return ()
    facts, title = [], name_cell(cells)[1]
    read = [(flatten(column), *_cell_figures(column, value, language)) for column, value in cells]
    details = {word for _, value, figures in read if not figures and len(value) < 40 for word in stems(value, language)}
    several = sum(any(figure.kind == "money" for figure in figures) for _, _, figures in read) > 1
    for column, value, figures in read:
        flat = flatten(value)
        for figure in figures:
            own = details.union(label(column, language) if several and figure.kind == "money" else ())
            product = Product("row", title, (tuple(stems(title, language)),), frozenset(own))
            topics = topics_of(figure, flat) or topics_in(column, figure.kind)
            free = bool(spelled.INTEREST_FREE.search(f"{column} {flat}"))
            facts.append(Fact(figure, product, topics, free, bool(EXTRA.search(f"{column} {flat}"))))
    return tuple(facts)


def _cell_figures(column: str, value: str, language: str) -> tuple[str, list[Figure]]:
    """A bare number takes its meaning from the column: "Preço (R$)", "Garantia (meses)", "12x"."""
    flat, amount = flatten(column), parse_amount(value)
    if amount is None:
        return value, [figure for figure in find_figures(value, language) if figure.kind != "number"]
    if count := re.search(r"\b(\d{1,3}) ?x\b", flat):
        return value, [Figure("plan", Decimal(count[1]), 0, 0, amount), Figure("money", amount, 0, 0)]
    if unit := re.search(
        r"%|\b(?:dias|meses|anos|semanas|horas|minutos|parcelas|(?:business )?days|months|years)\b.*", flat
    ):
        spelled_out = f"{value} {unit[0]}"
        if not PRICE_COLUMN.search(flat) or "%" in flat or "prazo" in flat:
            return spelled_out, find_figures(spelled_out, language)
    is_money = PRICE_COLUMN.search(flat) or re.search(r"[$€£]|[.,]\d\d$|reais", value)
    return value, [Figure("money", amount, 0, 0)] if is_money else []


def _is_generic(row: Product) -> bool:
    return bool(re.match(r"(?:plano?|curso|pacote|kit)\b", flatten(row.title)))


def _key(fact: Fact) -> tuple[str, Decimal, Decimal | None]:
    return fact.figure.kind, fact.figure.value, fact.figure.each
