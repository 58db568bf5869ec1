"""The verdict on a draft."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.guard import spellings as spelled
from agent.guard.arithmetic import allows_count, derived
from agent.guard.claims import Claim, find_claims
from agent.guard.currencies import currency_problems
from agent.guard.facts import EXTRA, Catalogue, Fact, chunk_facts, text_facts
from agent.guard.freebies import freebie_problems
from agent.guard.links import address, find_links, without_links
from agent.guard.planted import without_orders
from agent.guard.products import named, priced_subject, said_in
from agent.guard.topics import CASH, CREDIT, DELIVERY, DISCOUNT, FINE, WARRANTY
from agent.guard.words import flatten, sentences, tidy
from knowledge.chunk import Chunk
from leads.offers import OfferSpec
from leads.pricing import PermittedPrice

_LINK_LABEL_WORDS = 4  # "Aqui está o link:"
_NOUNS = {"money": "amount", "percent": "percentage", "plan": "instalment plan", "period": "period"}
_RANGE = re.compile(r"\b(?:a partir|entre|va[oi] de|varia\w*|comeca\w*|desde|van de|from|between|start\w*|range\w*)\b")
_INSTALMENT = re.compile(r"\b(?:parcela|mensal|cuota|install?ment)")
_DENIED = re.compile(r"\b(?:nao|not|no (?:hay|tenemos|ofrecemos)|n.t)\b")
# What a promise on the left may rest on. Shops say "garantia" for a refund period too.
_RESTS_ON = {
    WARRANTY: {WARRANTY, "refund"},
    "trial": {"trial", WARRANTY, "refund"},
    "refund": {WARRANTY, "refund", "trial"},
    DELIVERY: {DELIVERY, "work", "length"},
    "notice": {"notice", "refund", WARRANTY, "trial", "validity", "length"},
}


def find_problems(
    draft: str,
    *,
    prices: Sequence[PermittedPrice],
    offers: Sequence[OfferSpec],
    chosen: str,
    chunks: Sequence[Chunk],
    trusted: Sequence[str],
    language: str,
    currency: str = "",
    lead_said: Sequence[str] = (),
) -> list[str]:
    """One sentence for each figure, link or freebie in `draft` that nothing supports. `trusted` is what staff wrote."""
    draft, catalogue = tidy(draft), Catalogue(offers, prices, language)
    facts = _gather(catalogue, offers, chunks, trusted)
    products = {fact.product for fact in facts if fact.product} | set(catalogue.products.values())
    claims = find_claims(draft, products, catalogue.products.get(chosen), lead_said, language)
    problems = [problem for claim in claims if (problem := _judge(claim, facts, language))]
    flat = flatten(draft)
    if spelled.INTEREST_FREE.search(flat) and not _DENIED.search(flat) and not any(f.interest_free for f in facts):
        written = flatten(" ".join([*trusted, *(_wording(chunk) for chunk in chunks)]))
        if not spelled.INTEREST_FREE.search(written):
            problems.append("Nothing says that instalments are free of interest.")
    statements = _statements(prices, offers, chunks, trusted)
    problems += freebie_problems(draft, statements, {f.product for f in facts if f.product and f.is_price}, language)
    problems += currency_problems(draft, currency, statements) if currency else ()
    if find_links(draft):
        problems += [*_link_problems(draft, offers, chunks, trusted), *_swapped_links(draft, offers, catalogue)]
    return list(dict.fromkeys(problems))


def _statements(
    prices: Sequence[PermittedPrice], offers: Sequence[OfferSpec], chunks: Sequence[Chunk], trusted: Sequence[str]
) -> list[str]:
    """Everything that the business has said, a sentence, list item or row at a time, under what introduces it."""
    said = [*trusted, *(offer.description for offer in offers), *(price.note for price in prices)]
    statements = [sentence for text in said for sentence in sentences(text)]
    for chunk in chunks:
        heading = lead_in = chunk.question or "".join(chunk.headings[-1:])
        row = " ".join(f"{column} {without_orders(value)}" for column, value in chunk.cells)
        for sentence in [row] if row else sentences(_wording(chunk)):
            statements.append(f"{lead_in} {sentence}")
            lead_in = f"{heading} {sentence}" if sentence.endswith((":", "?")) else lead_in
    return statements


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


def _judge(claim: Claim, facts: list[Fact], language: str) -> str | None:
    noun = _NOUNS[claim.figure.kind]
    support = [fact for fact in facts if _states(fact, claim)] + list(derived(claim, facts, language))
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
        return allows_count(fact, claim) and (said.each is None or (said.value, said.each) == (known.value, known.each))
    if known.value != said.value:
        return False
    if said.kind == "money":
        if DISCOUNT in claim.topics - fact.topics or (CASH in fact.topics and CREDIT in claim.topics):
            return False
        return not said.unit or known.unit in ("", said.unit) or (known.unit, said.unit) == ("once", "year")
    if said.kind == "percent":
        if claim.topics == {FINE}:
            return not fact.topics or bool(fact.topics & {FINE, "charge"})
        return claim.topics != {DISCOUNT} or DISCOUNT in fact.topics
    rests_on = {basis for topic in claim.topics for basis in _RESTS_ON.get(topic, ())}
    on_topic = not fact.topics or not rests_on or bool(fact.topics & (rests_on | claim.topics - {"length"}))
    return known.unit == said.unit and on_topic


def _belongs(fact: Fact, claim: Claim, facts: list[Fact], language: str) -> bool:
    owner = fact.product
    if owner is None:
        return True
    said = said_in(claim.stretch, language)
    if owner.kind != "prose" and fact.is_price and owner.is_mistaken_for(claim.proper_names, said):
        return False
    if owner in claim.products:
        return True
    subject = priced_subject(claim.stretch, language)
    if owner.kind == "row" and subject and not owner.shared_with(subject) and not fact.extra:
        return False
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


def _swapped_links(draft: str, offers: Sequence[OfferSpec], catalogue: Catalogue) -> Iterator[str]:
    """A link goes with the offers named in its sentence or, if it stands alone, in the one before."""
    linked = {catalogue.products[offer.name]: address(offer.link) for offer in offers if offer.link}
    earlier = ""
    for sentence in sentences(draft):
        flat = flatten(without_links(sentence))
        alone = len(re.findall(r"\w+", flat)) <= _LINK_LABEL_WORDS
        meant = named(linked, said_in(flat, catalogue.language))
        meant = meant or named(linked, said_in(earlier * alone, catalogue.language))
        for link in find_links(sentence):
            if meant and address(link) in set(linked.values()) - {linked[offer] for offer in meant}:
                yield f'The link "{link}" belongs to another offer than the one it is given for.'
        earlier = flat if re.search(r"\w", flat) else earlier


def _wording(chunk: Chunk) -> str:
    return "\n\n".join(map(without_orders, [value for _, value in chunk.cells] or [chunk.text]))
