"""The funnel's decision and the order's step, each in the light of the other."""

from dataclasses import replace

from agent.acting.deciding import decide_turn, heard_in
from agent.state import BusinessSpec, ConversationState
from leads.basket import Basket, Wanted
from leads.decision import Decision, Heard, Purchase, Task
from leads.vocabulary import HandoffReason, Kind, ObjectionKind, Signal
from sales.booking import steps
from sales.ordering import Act, Checkout, Request, Step
from sales.pricing import Status

_PURCHASES = {
    **dict.fromkeys((Act.CLARIFY, Act.SUMMARISE), Purchase.DRAFTED),
    **dict.fromkeys((Act.DROP, Act.TELL_STATUS, Act.ASK_TO_CANCEL, Act.CANCEL, Act.SEND_CODE), Purchase.EXISTING),
    Act.WAIT: Purchase.PENDING,
    Act.PLACE: Purchase.CONFIRMED,
}


def decide_with_orders(state: ConversationState, business: BusinessSpec) -> tuple[Decision, Step]:
    checkout, heard = Checkout(business.playbook, business.offers, business.terms, state.orders), heard_in(state)
    request = replace(
        state.reading.order,
        buys=heard.top is Signal.BUY,
        hesitates=bool(heard.top.objection or heard.call_back or heard.agrees is False),
    )
    if heard.counter_offer and request.wish == "confirm":
        request = replace(request, wish="")  # a yes at another price is a bid
    step = checkout.step(request, state.progress)
    decision = decide_turn(state, business, _told_of(step, heard))
    is_service = decision.match.offer and decision.match.offer.minutes
    if step.act is Act.NOTHING and (decision.closing or decision.progress.wants_to_buy) and not is_service:
        step = _of_a_plain_wish(state, decision, checkout)
        decision = decide_turn(state, business, _told_of(step, heard))
    elif step.basket and decision.objection is ObjectionKind.PRICE:
        conceded = sorted({*decision.progress.conceded, *(line.offer for line in step.basket.lines)})
        decision = decision.noting(conceded=conceded)
        step = checkout.step(request, state.progress.but(conceded=conceded))
    return _settled(decision, step, state)


def beside_a_booking(
    decision: Decision, booked: steps.Step, state: ConversationState, business: BusinessSpec
) -> tuple[Decision, Step]:
    """Goods that were asked for too are kept while the time is chosen, and summarised once it is booked."""
    basket, services = (
        state.reading.order.basket or state.progress.basket,
        {o.name for o in business.offers if o.minutes},
    )
    goods = tuple(line for line in basket.lines if line.offer not in services) if basket else ()
    if not (basket and goods and booked.act in (steps.Act.PROPOSE, steps.Act.APPLY)) or decision.handoff:
        return decision, Step()
    checkout = Checkout(business.playbook, business.offers, business.terms, state.orders)
    step = checkout.step(Request(basket.model_copy(update={"lines": goods}), buys=True), decision.progress)
    if step.act not in (Act.SUMMARISE, Act.CLARIFY):
        return decision, Step()
    if booked.act is steps.Act.PROPOSE:
        return decision.noting(basket=step.basket), replace(step, act=Act.WAIT)
    return decision.noting(basket=step.basket, proposal=step.proposal), step


def _of_a_plain_wish(state: ConversationState, decision: Decision, checkout: Checkout) -> Step:
    """ "Quero" names no basket: it is one of each offer in hand, unless they are ordered already."""
    ordered = {line.offer for order in checkout.unpaid for line in order.priced.lines}
    if ordered and ordered >= set(state.reading.offers) and not state.reading.search:
        return Step(Act.TELL_STATUS, order=checkout.unpaid[0])
    names = decision.progress.taking or [offer.name for offer in [decision.match.offer] if offer]
    place = next((value for value in state.lead_profile.values() if checkout.terms.zone_of(value)), "")
    basket = Basket(lines=tuple(Wanted(offer=name) for name in names), place=place)
    return checkout.step(Request(basket), state.progress) if names and checkout.is_order(basket) else Step()


def _told_of(step: Step, heard: Heard) -> Heard:
    """Changing or cancelling an order never ends a lead, and a confirmed one stands whatever else is signalled."""
    purchase = _PURCHASES.get(step.act, Purchase.NONE)
    if step.act is Act.CALL_STAFF:
        return replace(heard, rule=heard.rule or HandoffReason.ORDER_CHANGE)
    if purchase in (Purchase.NONE, Purchase.PENDING):
        return replace(heard, purchase=purchase)
    signals = heard.signals - {Signal.NOT_INTERESTED, Signal.NOT_SALES}
    if purchase is Purchase.CONFIRMED:
        signals = frozenset(signal for signal in signals if not signal.objection)
    if purchase is not Purchase.EXISTING:
        signals |= {Signal.BUY}
    return replace(heard, purchase=purchase, signals=signals, by_staff=step.by_staff)


def _settled(decision: Decision, step: Step, state: ConversationState) -> tuple[Decision, Step]:
    """The step is taken only if the funnel lets the agent go on. The basket is kept, in a seller's chat too."""
    if decision.task in (Task.OPT_OUT, Task.LOSE, Task.DISQUALIFY) or state.kind is Kind.IGNORED or state.opted_out:
        return replace(decision, progress=decision.progress.without_basket()), Step()
    if state.for_staff:
        return decision, Step(Act.QUOTE, priced=step.priced) if step.priced else Step()
    if decision.confirmed and step.priced:
        name = step.priced.lines[0].offer
        offer = next((offer for offer in decision.match.candidates if offer.name == name), None)
        progress = decision.progress.without_basket().but(named_offer=name, closed=name, taking=[], topic="")
        return replace(decision, progress=progress, match=replace(decision.match, offer=offer)), step
    accepted = step.act is Act.PLACE and decision.task in (Task.ASK, Task.CONFIRM)
    goes_on = decision.task in (Task.ORDER, Task.ANSWER_OBJECTION)
    if step.act is Act.PLACE or not (goes_on or step.act is Act.QUOTE):
        step = replace(step, act=Act.WAIT if step.basket else Act.NOTHING)
    if step.act is Act.CANCEL and sum(order.status is Status.AWAITING_PAYMENT for order in state.orders) == 1:
        decision = decision.noting(closed=None)
    stands = step.priced and step.priced.digest == state.progress.proposal
    proposal = step.proposal or (state.progress.proposal if stands else "")
    return decision.noting(basket=step.basket, proposal=proposal, accepted=accepted), step
