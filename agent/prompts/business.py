"""The business as a model is told of it. No concession, closing link or time of day is here: those are results."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from agent.prompts import bookings, orders
from agent.prompts.layout import LANGUAGES, quoted, section
from agent.state import BusinessSpec, Knowledge
from knowledge.chunk import Chunk
from leads.money import format_money
from leads.offer_search import Facet
from leads.offers import OfferSpec
from leads.playbook import Condition, ProfileField
from leads.pricing import describe as describe_price
from leads.pricing import permitted_prices
from leads.vocabulary import PriceCondition

MOST_OFF_SALE = 30
MOST_VARIANTS = 60
LONGEST_DESCRIPTION = 2000


def describe(business: BusinessSpec, knowledge: Knowledge) -> str:
    playbook = business.playbook
    about = [
        f"Name: {quoted(business.name)}. Language: {LANGUAGES[business.language]}. Currency: {business.currency}.",
        playbook.about and f"About: {quoted(playbook.about)}",
        playbook.agent_name and f"The assistant's name: {quoted(playbook.agent_name)}",
        playbook.persona and f"The assistant's manner: {quoted(playbook.persona)}",
        playbook.hours and f"Staff are at work: {bookings.week(playbook.hours)}",
        f"How a sale is closed: {_closing(business)}",
        playbook.closing.message and f"What follows a close: {quoted(playbook.closing.message)}",
        *(
            f"Serves only leads whose {_condition(rule)}. {rule.refusal and quoted(rule.refusal)}"
            for rule in playbook.rules
        ),
        playbook.instructions and f"The owner's instructions: {quoted(playbook.instructions)}",
    ]
    answers = [f"{kind}: {quoted(answer)}" for kind, texts in playbook.objections.items() for answer in texts]
    too_many = ["There are too many to show; each turn lists those that bear on it."] if business.offers else []
    too_long = [] if knowledge.whole else ["They are too long to show; each turn lists the passages that bear on it."]
    parts = [
        section("The business", map(str, filter(None, about))),
        section("Profile fields: what the business wants to learn about a lead", map(_field, playbook.fields)),
        section("Its answers to objections", answers),
        section("Offers", list(offer_lines(knowledge.offers, business)) or too_many),
        section("What offers can be filtered by", map(_facet, business.facets)),
        "" if business.size else off_sale(business),
        section("Delivery and payment", orders.terms(business)),
        section("Calendars", bookings.calendars(business)),
        section("Files that can be sent", (f"{id_} {quoted(name)}" for id_, name in files_by_id(business).items())),
        section("Documents", list(passage_lines(knowledge.passages)) or too_long),
    ]
    return "\n\n".join(filter(None, parts))


def off_sale(business: BusinessSpec) -> str:
    return section("No longer on sale", [quoted(offer.name) for offer in business.off_sale[:MOST_OFF_SALE]])


def facts_of(business: BusinessSpec, knowledge: Knowledge) -> list[str]:
    """The texts behind `describe` and this turn's finds, without the ids."""
    playbook = business.playbook
    texts = [business.name, playbook.about, playbook.persona, playbook.instructions, playbook.closing.message]
    texts += [
        bookings.week(playbook.hours),
        *(answer for answers in playbook.objections.values() for answer in answers),
    ]
    texts += [f"{_condition(rule)}; {rule.refusal}" for rule in playbook.rules]
    texts += [_field(field) for field in playbook.fields] + [rule.say for rule in playbook.hand_over]
    for offer in (*knowledge.offers, *knowledge.found_offers):
        texts += [offer.name, offer.description, offer.sku, *offer.aliases, *_prices(offer, business)]
        texts += [*map(_condition, offer.suits), *offer.attributes.values(), *_variants(offer, business)]
        texts.append(_booking(offer, business))
    texts += [*orders.terms(business), *bookings.calendars(business), *map(_facet, business.facets)]
    for chunk in passages_by_id(knowledge).values():
        texts += [*chunk.headings, chunk.question, chunk.text]
    return texts


def offers_by_id(business: BusinessSpec) -> dict[str, OfferSpec]:
    return {f"O{number}": offer for number, offer in enumerate(business.offers, 1)}


def files_by_id(business: BusinessSpec) -> dict[str, str]:
    return {f"F{number}": name for number, name in enumerate(business.files, 1)}


def passages_by_id(knowledge: Knowledge) -> dict[str, Chunk]:
    return {f"P{number}": chunk for number, chunk in enumerate(knowledge.passages or knowledge.found_passages, 1)}


def offers_meant(references: Iterable[str], business: BusinessSpec) -> tuple[OfferSpec, ...]:
    """By id, or by the name that a model sometimes gives in its place. Anything else is left out."""
    known = offers_by_id(business) | {offer.name: offer for offer in business.offers}
    found = (known.get(reference.strip()) for reference in references)
    return tuple({offer.name: offer for offer in found if offer}.values())


def offer_lines(offers: Iterable[OfferSpec], business: BusinessSpec) -> Iterator[str]:
    ids = {offer.name: id_ for id_, offer in offers_by_id(business).items()}
    for offer in offers:
        parts = [
            f"{ids[offer.name]} {quoted(offer.name)}",
            offer.aliases and f"also called {quoted(', '.join(offer.aliases))}",
            offer.sku and f"code {quoted(offer.sku)}",
            offer.category and f"category {quoted(offer.category)}",
            offer.description and quoted(offer.description, LONGEST_DESCRIPTION),
            offer.attributes and quoted(", ".join(map(": ".join, offer.attributes.items())), LONGEST_DESCRIPTION),
            f"price {' or '.join(map(quoted, _prices(offer, business)))}",
            offer.variants and f"variants {', '.join(_variants(offer, business))}",
            _booking(offer, business),
            offer.counts_stock and "[stock counted]",
            offer.pictures and "[has pictures]",
            offer.suits and f"only for leads whose {' and '.join(map(_condition, offer.suits))}",
        ]
        yield "; ".join(map(str, filter(None, parts)))


def passage_lines(chunks: Iterable[Chunk]) -> Iterator[str]:
    for title, group in groupby(enumerate(chunks, 1), key=lambda pair: (pair[1].document, *pair[1].headings)):
        yield f"### {quoted(' > '.join(title))}"
        for number, chunk in group:
            typed = f"(staff's answer to {quoted(chunk.question)}) " if chunk.question else ""
            yield f"P{number} {typed}{quoted(chunk.text)}"


def _prices(offer: OfferSpec, business: BusinessSpec) -> list[str]:
    return [
        describe_price(price, business.currency, business.language)
        + (" [paid at once]" if price.condition is PriceCondition.CASH else "")
        + (" [this lead's campaign price]" if place and price.condition is None else "")
        for place, price in enumerate(permitted_prices(offer, concession=False))
    ]


def _variants(offer: OfferSpec, business: BusinessSpec) -> list[str]:
    """Each with its price, where they do not all cost what the offer does."""
    differ = any(each.price not in (None, offer.price) for each in offer.variants)
    prices = (offer.price if each.price is None else each.price for each in offer.variants[:MOST_VARIANTS])
    told = (f" {format_money(price, business.currency, business.language)}" * differ for price in prices)
    rest = ["and others"] * bool(offer.variants[MOST_VARIANTS:])
    return [*(quoted(each.label) + price for each, price in zip(offer.variants, told, strict=False)), *rest]


def _booking(offer: OfferSpec, business: BusinessSpec) -> str:
    deposit = offer.deposit and f"a deposit of {format_money(offer.deposit, business.currency, business.language)}"
    return ", with ".join(map(str, filter(None, [offer.minutes and f"takes {offer.minutes} minutes", deposit])))


def _facet(facet: Facet) -> str:
    span = "" if facet.low is None else f"from {facet.low} to {facet.high}"
    return f"{quoted(facet.name)}: {span or ', '.join(map(quoted, facet.values))}"


def _field(field: ProfileField) -> str:
    parts = [
        f"{field.key} ({field.type}, {'needed to close' if field.required else 'optional'})",
        field.label and quoted(field.label),
        field.question and f"usually asked as {quoted(field.question)}",
        field.choices and f"one of {', '.join(quoted(' / '.join([c.value, *c.aliases])) for c in field.choices)}",
    ]
    return "; ".join(map(str, filter(None, parts)))


def _condition(condition: Condition) -> str:
    parts = [
        condition.one_of and f"one of {quoted(', '.join(condition.one_of))}",
        condition.none_of and f"none of {quoted(', '.join(condition.none_of))}",
        condition.at_least is not None and f"at least {condition.at_least}",
        condition.at_most is not None and f"at most {condition.at_most}",
    ]
    return f"{condition.field} is {', '.join(map(str, filter(None, parts)))}"


def _closing(business: BusinessSpec) -> str:
    closing = business.playbook.closing
    if business.calendars:
        return "a service that a calendar takes is booked in this chat; anything else by an order, a link or staff."
    if closing.by == "link" and business.terms.sends_pix:
        return "an offer that has a link is bought there; anything else is ordered in this chat."
    if closing.by == "link" and not business.size and (closing.link or any(offer.link for offer in business.offers)):
        return "once the lead decides, they are sent a link; for anything without a link, staff take over in this chat."
    return "once the lead decides, the system takes the order or sends a link, or staff take over to confirm it."
