"""Offers in words: one with its prices, a menu of several, and what may be said to a lead who finds it dear."""

from collections.abc import Sequence

from agent.guided.subjects import stems
from agent.guided.writer.reply import MOST_OPTIONS, Reply
from agent.guided.writer.voice import sentence
from agent.state import Source
from leads.offer_search import Search, rank_offers
from leads.offers import OfferSpec
from leads.pricing import campaign_price
from leads.progress import Choice
from leads.vocabulary import PriceCondition
from sales.pricing import unit_price
from sales.terms import Terms

FEW = 5  # of so few offers, the first is a fair place to start
MOST_DETAILS, MOST_VARIANTS = 8, 12
_BY_PRICE = "$"


def price(reply: Reply, offer: OfferSpec, *, just_named: bool = False) -> str:
    prices = reply.prices(offer)
    if special := campaign_price(offer):
        prices = [special, *(each for each in prices if each.total < special.total)]
    listed, *ways = map(reply.voice.price, prices)
    reply.priced(offer)
    if offer.is_sold_out:
        return reply.say("order_sold_out", item=offer.name)
    if left := [variant for variant in offer.variants if variant.stock != 0][:MOST_VARIANTS]:
        listed_at = (offer.price if each.price is None else each.price for each in left)
        amounts = (reply.voice.money(unit_price(offer, amount, Terms())) for amount in listed_at)
        told = (f"- {each.label}: {amount}" for each, amount in zip(left, amounts, strict=True))
        return "\n".join([reply.say("variants", offer=offer.name), *told])
    first = reply.say("price_alone" if just_named else "price", offer=offer.name, price=listed)
    return f"{first} {reply.say('price_ways', ways=reply.voice.either(ways))}" if ways else first


def present(reply: Reply, offer: OfferSpec, opening: str = "pitch_named") -> None:
    reply.pictures += [offer.name] * bool(offer.pictures and not was_presented(reply, offer))
    details = ", ".join(f"{name}: {value}" for name, value in list(offer.attributes.items())[:MOST_DETAILS])
    about = " ".join(filter(None, [sentence(offer.description), sentence(details)]))
    if not about and opening == "pitch_named":
        reply.add(price(reply, offer))
        return
    reply.add(reply.say(opening, offer=offer.name), about, price(reply, offer, just_named=True))
    reply.sources += [Source(offer.name, about)] if about else []


def was_presented(reply: Reply, offer: OfferSpec) -> bool:
    amount = reply.voice.money(offer.price)
    return offer.name in reply.shown or any(offer.name in line and amount in line for line in reply.said_today)


def show(reply: Reply, words: str = "", *, heading: str = "catalogue", start: int = 0, cheapest: bool = False) -> None:
    """A page of the offers, those that the words find first. The option for the next page remembers both."""
    words = _BY_PRICE if cheapest else words[:200]
    if reply.business.size and (words or not any(each.is_on and each.offers for each in reply.state.promotions)):
        search = Search(sort="cheapest") if words == _BY_PRICE else Search(words=words)
        offers = list(reply.context.find_offers(search, (), start + MOST_OPTIONS + 1).offers or reply.on_offer)
    elif words == _BY_PRICE:
        offers = sorted(reply.on_offer, key=lambda offer: offer.price)
    else:
        found = rank_offers(reply.on_offer, words) if words else []
        offers = list({offer.name: offer for offer in (*found, *reply.on_offer)}.values())
    page = offers[start : start + MOST_OPTIONS] or offers[:MOST_OPTIONS]
    more = Choice(kind="more", text=reply.say("more_options"), key=f"{start + MOST_OPTIONS} {words}")
    show_these(reply, page, heading, [more] if offers[start + MOST_OPTIONS :] else [])


def like(reply: Reply, name: str) -> list[OfferSpec]:
    """Others in stock, to stand in for one that cannot be had."""
    category = next((offer.category for offer in reply.business.offers if offer.name == name), "")
    found = reply.context.find_offers(Search(words=f"{name} {category}"), [name], MOST_OPTIONS).offers
    return [offer for offer in found if not offer.is_sold_out]


def show_these(reply: Reply, offers: Sequence[OfferSpec], heading: str, more: Sequence[Choice] = ()) -> None:
    if len(reply.on_offer) == 1 and not reply.business.size:
        present(reply, offers[0])
    elif not reply.menu:
        texts = (
            f"{offer.name}: {reply.voice.price(campaign_price(offer) or reply.prices(offer)[0])}" for offer in offers
        )
        choices = [Choice(kind="offer", text=text, key=offer.name) for offer, text in zip(offers, texts, strict=True)]
        reply.show_menu(reply.say(heading), [*choices, *more])
        reply.priced(*offers)


def recommend(reply: Reply) -> None:
    """One offer, where the playbook's conditions or the lead's own words point to one, and otherwise a menu."""
    state, language = reply.state, reply.business.language
    fields = reply.business.playbook.fields
    wishes = " ".join([state.ad, *(state.lead_profile.get(field.key, "") for field in fields if field.type != "name")])
    suitable = state.decision.match.best or reply.on_offer
    found = rank_offers(suitable, wishes)
    said = stems(wishes, language)
    named = [offer for offer in found[:FEW] if said & stems(" ".join([offer.name, *offer.aliases]), language)]
    if len(suitable) == 1 or len(named) == 1 or len(found) == 1:
        present(reply, (named or found or suitable)[0], "pitch")
    elif len(suitable) <= FEW and not named:
        present(reply, (found or suitable)[0], "pitch_first")
    else:
        show(reply, wishes)
    if len(reply.on_offer) > 1 and not reply.menu:
        reply.paragraphs[-1] += f" {reply.say('see_others')}"


def ease_price(reply: Reply, offer: OfferSpec) -> bool:
    """Answer a bid, or give the concession, another way to pay or a cheaper offer. False when there is none."""
    say, counter, bid = reply.say, reply.state.results.counter, reply.state.reading.counter_offer
    ways = reply.prices(offer)[1:]
    concessions = [way for way in ways if way.condition is PriceCondition.CONCESSION]
    cheaper = [other for other in reply.on_offer if other.price < offer.price and other.unit == offer.unit]
    if counter and bid is not None:
        key, prices = "counter_yes" if counter.total <= bid else "counter_no", [counter]
    elif ways:
        key, prices = "concession" if concessions else "discount", concessions or ways
    else:
        if cheaper:
            show_these(reply, [offer, *sorted(cheaper, key=lambda other: -other.price)][:MOST_OPTIONS], "cheaper")
        return bool(cheaper)
    reply.add(say(key, offer=offer.name, price=reply.voice.either([reply.voice.price(each) for each in prices])))
    reply.priced(offer)
    reply.ask(say("after_deal"), awaiting="next_step")
    return True
