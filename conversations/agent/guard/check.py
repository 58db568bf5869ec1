"""The verdict on a draft."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from conversations.agent.guard import spellings as spelled
from conversations.agent.guard.facts import EXTRA, Catalogue, Fact, chunk_facts, text_facts
from conversations.agent.guard.figures import REACH, Figure, find_figures
from conversations.agent.guard.links import address, find_links, without_links
from conversations.agent.guard.planted import without_orders
from conversations.agent.guard.products import Product, named, proper_names_in, said_in, stretches
from conversations.agent.guard.topics import DELIVERY, DISCOUNT, WARRANTY, is_promise, topics_of
from conversations.agent.guard.words import flatten, sentences, tidy
from knowledge.chunk import Chunk
from leads.offers import OfferSpec
from leads.pricing import CENT, PermittedPrice

_NOUNS = {"money": "amount", "percent": "percentage", "plan": "instalment plan", "period": "period"}
_SAVING = re.compile(
    r"\b(?:econom|poup|descont|diferenc|a menos|a mais|mais (?:barat|car)|sav(?:e|ing)|off\b|less\b|cheaper|ahorr|descuent)"
)
_RANGE = re.compile(r"\b(?:a partir|entre|va[oi] de|varia\w*|comeca\w*|desde|van de|from|between|start\w*|range\w*)\b")
_INSTALMENT = re.compile(r"\b(?:parcela|mensal|cuota|install?ment)")
_DENIED = re.compile(r"\b(?:nao|not|no (?:hay|tenemos|ofrecemos)|n.t)\b")
# What a promise on the left may rest on. Shops say "garantia" for a refund period too.
_RESTS_ON = {
    WARRANTY: {WARRANTY, "refund"},
    "refund": {WARRANTY, "refund", "trial"},
    DELIVERY: {DELIVERY, "work", "length"},
}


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


def find_problems(
    draft: str,
    *,
    prices: Sequence[PermittedPrice],
    offers: Sequence[OfferSpec],
    chosen: str,
    chunks: Sequence[Chunk],
    trusted: Sequence[str],
    language: str,
) -> list[str]:
    """One sentence for each figure or link in `draft` that nothing supports. `trusted` is what staff wrote."""
    draft, catalogue = tidy(draft), Catalogue(offers, prices, language)
    facts = _gather(catalogue, offers, chunks, trusted)
    products = {fact.product for fact in facts if fact.product} | set(catalogue.products.values())
    claims = _claims(draft, products, catalogue.products.get(chosen), language)
    problems = [problem for claim in claims if (problem := _judge(claim, facts, language))]
    flat = flatten(draft)
    if spelled.INTEREST_FREE.search(flat) and not _DENIED.search(flat) and not any(f.interest_free for f in facts):
        written = flatten(" ".join([*trusted, *(_wording(chunk) for chunk in chunks)]))
        if not spelled.INTEREST_FREE.search(written):
            problems.append("Nothing says that instalments are free of interest.")
    return list(dict.fromkeys([*problems, *_link_problems(draft, offers, chunks, trusted)]))


def _gather(
    catalogue: Catalogue, offers: Sequence[OfferSpec], chunks: Sequence[Chunk], trusted: Sequence[str]
) -> list[Fact]:
    language, facts = catalogue.language, list(catalogue.facts)
    described = {offer.description for offer in offers}
    for offer in offers:
        own = text_facts(offer.description, language)
        facts += [replace(fact, product=catalogue.products[offer.name]) for fact in own]
    staff = (fact for text in trusted if text not in described for fact in text_facts(text, language))
    facts += [fact for fact in staff if not catalogue.withholds(fact)]
    for fact in (fact for chunk in chunks for fact in chunk_facts(chunk, language)):
        if not catalogue.overrules(fact):
            facts += [replace(fact, product=offer) for offer in catalogue.offers_behind(fact)] or [fact]
    return facts


def _claims(draft: str, products: set[Product], chosen: Product | None, language: str) -> Iterator[Claim]:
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
            if _needs_support(figure, flat, topics):
                written = sentence[figure.start : figure.end].strip(" *_")
                proper_names = proper_names_in(sentence[max(0, figure.start - REACH) : figure.start], language)
                yield Claim(figure, written, stretch, near, topics, beside, proper_names, earlier)
            earlier = own or earlier
        if not figures:
            earlier = frozenset(named(listed, said_in(flat, language))) or earlier


def _needs_support(figure: Figure, flat: str, topics: frozenset[str]) -> bool:
    if figure.kind == "period":
        return is_promise(figure, flat)
    if figure.kind == "percent" and figure.value == 100:  # "100% online" is a manner of speaking
        return bool(re.match(r" (?:off|de|dos|das|of)\b(?! (?:acordo|certeza))", flat[figure.end : figure.end + 20]))
    return figure.kind != "number"


def _judge(claim: Claim, facts: list[Fact], language: str) -> str | None:
    noun = _NOUNS[claim.figure.kind]
    support = [fact for fact in facts if _states(fact, claim)] + list(_derived(claim, facts))
    if not support:
        return f'The {noun} "{claim.written}" is not in the permitted prices or the passages.'
    if not any(_belongs(fact, claim, facts, language) for fact in support):
        return f'The {noun} "{claim.written}" belongs to another product than the one it is given for.'
    return None


def _states(fact: Fact, claim: Claim) -> bool:
    known, said = fact.figure, claim.figure
    if said.kind == "money" and known.kind == "plan":
        return known.each == said.value and (said.unit == "month" or bool(_INSTALMENT.search(claim.stretch)))
    if known.kind != said.kind:
        return False
    if said.kind == "plan":
        return _allows_count(fact, claim) and said.each in (None, known.each) and (not said.each or _same(fact, claim))
    if known.value != said.value:
        return False
    if said.kind == "money":
        return not said.unit or known.unit in ("", said.unit) or (known.unit, said.unit) == ("once", "year")
    if said.kind == "percent":
        return DISCOUNT not in claim.topics or "charge" in claim.topics or DISCOUNT in fact.topics
    rests_on = {basis for topic in claim.topics for basis in _RESTS_ON.get(topic, ())}
    on_topic = not fact.topics or not rests_on or bool(fact.topics & (rests_on | claim.topics - {"length"}))
    return known.unit == said.unit and on_topic


def _same(fact: Fact, claim: Claim) -> bool:
    return fact.figure.value == claim.figure.value


def _allows_count(fact: Fact, claim: Claim) -> bool:
    fewer = fact.figure.up_to and claim.figure.value < fact.figure.value
    free = spelled.INTEREST_FREE.search(f"{claim.written} {claim.stretch}".lower())
    return fact.figure.kind == "plan" and (_same(fact, claim) or fewer) and (fact.interest_free or not free)


def _derived(claim: Claim, facts: list[Fact]) -> Iterator[Fact]:
    """Right arithmetic on supported figures: a saving, a stated discount taken off, a price split as allowed."""
    said = claim.figure
    amounts = [fact for fact in facts if fact.figure.kind == "money"]
    documented = [fact for fact in amounts if fact.product and fact.product.kind != "offer"]
    if said.kind == "plan" and said.each and any(fact.interest_free and _allows_count(fact, claim) for fact in facts):
        yield from (fact for fact in documented if abs(fact.figure.value / said.value - said.each) <= CENT)
    if said.kind != "money":
        return
    for discount in (fact for fact in facts if fact.figure.kind == "percent" and DISCOUNT in fact.topics):
        general = discount.product is not None and discount.product.kind == "prose"
        for fact in documented:
            reduced = fact.figure.value * (100 - discount.figure.value) / 100
            if abs(reduced - said.value) < CENT and (general or _title(fact) == _title(discount)):
                yield fact
    if _SAVING.search(claim.stretch):
        values = {_yearly(fact.figure) for fact in amounts} | {fact.figure.value for fact in amounts}
        lower = [(fact, fact.figure.each or fact.figure.value) for fact in facts if fact.is_price]
        yield from (fact for fact, value in lower if value + said.value in values and fact.figure.kind != "percent")


def _yearly(amount: Figure) -> Decimal:
    return amount.value * (12 if amount.unit == "month" else 1)


def _title(fact: Fact) -> str:
    return fact.product.title if fact.product else ""


def _belongs(fact: Fact, claim: Claim, facts: list[Fact], language: str) -> bool:
    owner = fact.product
    if owner is None:
        return True
    said = said_in(claim.stretch, language)
    if owner.kind != "prose" and fact.is_price and owner.is_mistaken_for(claim.proper_names, said):
        return False
    if owner in claim.products:
        return True
    # Only a product that has a figure of this kind can be wronged by another's, but an offer has no price but its own.
    alike = {other.product for other in facts if other.figure.kind == claim.figure.kind}
    priced = claim.figure.kind == "money" or claim.figure.each is not None
    rivals = {product for product in claim.products if product in alike or (product.kind == "offer" and fact.is_price)}
    rivals |= {product for product in claim.products if product.kind == owner.kind != "prose"}
    listed = {product for product in rivals if product.kind != "prose"}
    if owner.kind == "prose":
        if fact.extra and EXTRA.search(claim.stretch) and rivals == listed:
            return True
        if not priced:
            return not any(product in alike for product in listed) or claim.figure.kind != "plan"
        shared = owner.shared_with(said)
        return not rivals or (bool(shared) and not any(shared < rival.shared_with(said) for rival in rivals))
    if listed:
        return any(product.title == owner.title and not priced for product in claim.products)
    if priced and rivals and "inclu" not in claim.stretch and EXTRA.search(claim.stretch):
        return False
    if _RANGE.search(claim.sentence) or not claim.earlier or owner.shared_with(said):
        return True
    same_kind = {product.title for product in claim.earlier if product.kind == owner.kind}
    return not same_kind or owner.title in same_kind


def _link_problems(
    draft: str, offers: Sequence[OfferSpec], chunks: Sequence[Chunk], trusted: Sequence[str]
) -> Iterator[str]:
    texts = [*trusted, *(f"{offer.link} {offer.description}" for offer in offers), *map(_wording, chunks)]
    known = {address(link) for text in texts for link in find_links(text)}
    known |= {link.partition("/")[0] for link in known}
    for link in find_links(draft):
        if address(link) not in known:
            yield f'The link "{link}" is not in the offers, the playbook or the passages.'


def _wording(chunk: Chunk) -> str:
    return "\n\n".join(map(without_orders, [value for _, value in chunk.cells] or [chunk.text]))
