"""The figures in a draft that need support, each with what the draft says it is for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from agent.guard.echoes import is_refused, is_their_budget
from agent.guard.figures import REACH, Figure, find_figures
from agent.guard.links import without_links
from agent.guard.products import Product, named, proper_names_in, said_in, stretches
from agent.guard.topics import is_promise, topics_of
from agent.guard.words import flatten, sentences


@dataclass(frozen=True)
class Claim:
    figure: Figure
    written: str
    stretch: str  # the words that go with it, flattened
    sentence: str  # the part of its sentence within reach, flattened
    topics: frozenset[str]
    products: frozenset[Product]  # named beside it
    proper_names: frozenset[tuple[str, str]]
    earlier: frozenset[Product]  # last named before it, or else the offer being sold


def find_claims(
    draft: str, products: set[Product], chosen: Product | None, lead_said: Sequence[str], language: str
) -> Iterator[Claim]:
    earlier = frozenset([chosen] if chosen else [])
    listed = [product for product in products if product.kind != "prose"]
    for sentence in sentences(draft):
        flat, figures = flatten(without_links(sentence)), find_figures(sentence, language)
        for figure, stretch in zip(figures, stretches(flat, figures), strict=True):
            said = said_in(stretch, language)
            beside = frozenset(named(products, said))
            own = frozenset(named(listed, said))
            if figure.kind == "number" and own:
                figure = replace(figure, kind="money")
            topics, near = topics_of(figure, flat), flat[max(0, figure.start - 2 * REACH) : figure.end + REACH]
            echoed = is_refused(figure, flat) or is_their_budget(figure, flat, lead_said, language)
            if _needs_support(figure, flat) and not echoed:
                written = sentence[figure.start : figure.end].strip(" *_")
                proper_names = proper_names_in(sentence[max(0, figure.start - REACH) : figure.start], language)
                yield Claim(figure, written, stretch, near, topics, beside, proper_names, earlier)
            earlier = own or earlier
        if not figures and not any(product.is_described_by(flat, language) for product in earlier):
            earlier = frozenset(named(listed, said_in(flat, language))) or earlier


def _needs_support(figure: Figure, flat: str) -> bool:
    if figure.kind == "period":
        return is_promise(figure, flat)
    if figure.kind == "percent" and figure.value == 100:  # "100% online" is a manner of speaking
        return bool(re.match(r" (?:off|de|dos|das|of)\b(?! (?:acordo|certeza))", flat[figure.end : figure.end + 20]))
    return figure.kind != "number"
