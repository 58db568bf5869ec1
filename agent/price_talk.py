"""Everything that a reply says about prices. Code composes it from the permitted prices alone."""

from collections.abc import Sequence
from decimal import Decimal

from agent.drafting import Drafting
from agent.listening import lead_text
from agent.guided.reader.requests import CHEAPEST
from agent.guided.reader.spelling import plain
from agent.guided.voice import sentence
from leads.decision import Task
from leads.offers import OfferSpec
from leads.pricing import best_within
from leads.vocabulary import PriceCondition

LONGEST_LIST = 5
MOST_COMPARED = 3
ROOM_FOR_DESCRIPTIONS = 300


def answer_about_offers(d: Drafting) -> None:
    """The price, the catalogue or a discount, when the lead asked for it."""
    reading, match = d.state.reading, d.state.decision.match
    named = [offer for offer in d.shop.offers if offer.name in reading.offers][:MOST_COMPARED]
    in_hand = d.offer and (d.state.progress.pitched or d.state.progress.named_offer or len(match.candidates) == 1)
    subjects = named or ([d.offer] if d.offer and in_hand else [])
    if not match.candidates:
        d.plan.add("answer", d.voice.say("price_unfit"))
    elif reading.asks_catalogue and not named and CHEAPEST.search(plain(lead_text(d.state))):
        cheapest = min(match.candidates, key=lambda offer: offer.price)
        key = "price_lowest" if subjects == [cheapest] else "cheapest"
        d.plan.add("price", d.voice.say(key, offer=cheapest.name, price=d.quote(d.prices(cheapest)[0])))
    elif reading.asks_catalogue and not named:
        d.plan.add("price", catalogue(d, match.candidates, described=True))
        if d.offer and d.offer.name in d.state.progress.pitched and d.state.decision.task is Task.PROPOSE:
            d.plan.add("pitch", d.voice.say("pitch", offer=d.offer.name))
    elif reading.asks_discount and not reading.asks_price:
        d.plan.add("price", _discount(d, subjects[0]) if subjects else d.voice.say("discount_later"))
    elif subjects:
        for offer in subjects:
            d.plan.add("price", price_of(d, offer))
    elif match.missing or len(match.candidates) > LONGEST_LIST:
        d.plan.add("price", price_range(d, match.candidates))
    else:
        d.plan.add("price", catalogue(d, match.candidates))


def price_of(d: Drafting, offer: OfferSpec, *, just_named: bool = False) -> str:
    listed, *ways = d.prices(offer)
    main = d.voice.say("price_alone" if just_named else "price", offer=offer.name, price=d.quote(listed))
    return f"{main} {d.voice.say('price_ways', ways=d.quote(*ways))}" if ways else main


def price_range(d: Drafting, offers: Sequence[OfferSpec]) -> str:
    low, high = (d.prices(pick(offers, key=lambda offer: offer.price))[0] for pick in (min, max))
    if low.total == high.total:
        return d.voice.say("price_same", low=d.quote(low))
    return d.voice.say("price_range", low=d.quote(low), high=d.quote(high))


def catalogue(d: Drafting, offers: Sequence[OfferSpec], *, described: bool = False) -> str:
    listed = offers[:LONGEST_LIST]
    lines = [f"• {offer.name}: {d.quote(d.prices(offer)[0])}" for offer in listed]
    if described and sum(len(offer.description) for offer in listed) <= ROOM_FOR_DESCRIPTIONS:
        lines = [f"{line}. {sentence(o.description)}".strip() for line, o in zip(lines, listed, strict=True)]
    more = [d.voice.say("catalogue_more", count=len(offers) - LONGEST_LIST)] if offers[LONGEST_LIST:] else []
    return "\n".join([d.voice.say("catalogue"), *lines, *more])


def ease_price(d: Drafting, offer: OfferSpec) -> bool:
    """What can be done about "too dear": the concession, other ways to pay, a cheaper offer. True if anything can."""
    ways = d.prices(offer)[1:]
    concessions = [price for price in ways if price.condition is PriceCondition.CONCESSION]
    rivals = [o for o in d.state.decision.match.candidates if o.price < offer.price]
    again = d.state.progress.objection_counts.get("price", 0) > 1
    if rivals and (again or not ways):
        cheaper = max(rivals, key=lambda rival: (rival.unit == offer.unit, rival.price))
        if concessions:
            d.plan.add("price", d.voice.say("concession", offer=offer.name, price=d.quote(*concessions)))
        d.plan.add("price", d.voice.say("cheaper", offer=cheaper.name, price=d.quote(d.prices(cheaper)[0])))
        d.ask(d.voice.say("choose"), awaiting="choice")
    elif concessions:
        d.plan.add("price", d.voice.say("concession", offer=offer.name, price=d.quote(*concessions)))
        d.plan.promises.append(f"{offer.name}: {d.plan.named[-1][1].wording}")
        d.ask(d.voice.say("after_deal"), awaiting="next_step")
    elif ways:
        d.plan.add("price", d.voice.say("price_ways", ways=d.quote(*ways)))
        d.ask(d.voice.say("after_deal"), awaiting="next_step")
    elif len(d.state.decision.match.candidates) > 1 and not again:
        d.plan.add("price", d.voice.say("price_lowest", offer=offer.name, price=d.quote(d.prices(offer)[0])))
    return bool(rivals or ways)


def answer_counter_offer(d: Drafting, offer: OfferSpec, amount: Decimal) -> None:
    prices = d.prices(offer)
    accepted = best_within(prices, amount)
    price = accepted or min(prices, key=lambda price: price.total)
    d.plan.add(
        "price", d.voice.say("counter_yes" if accepted else "counter_no", offer=offer.name, price=d.quote(price))
    )
    if price.condition is PriceCondition.CONCESSION:
        d.plan.promises.append(f"{offer.name}: {d.voice.price(price)}")
    d.ask(d.voice.say("after_deal" if accepted or price.condition else "price_holds"), awaiting="next_step")


def _discount(d: Drafting, offer: OfferSpec) -> str:
    best = min(d.prices(offer), key=lambda price: price.total)
    return d.voice.say("discount" if best.condition else "discount_none", offer=offer.name, price=d.quote(best))
