"""The funnel's decision and the booking's step, each in the light of the other."""

from dataclasses import replace

from agent.acting.deciding import decide_turn, heard_in
from agent.state import BusinessSpec, Context, ConversationState
from leads.bookings import Wish
from leads.decision import Decision, Heard, Purchase, Task
from leads.vocabulary import HandoffReason, Kind, Signal
from sales.booking.steps import Act, Reception, Request, Step, proposal_of

MOST_TIMES_SEEN = 30


def reception_of(state: ConversationState, context: Context) -> Reception:
    business = context.business
    return Reception(business.offers, business.calendars, state.appointments, state.now, context.diaries)


def asked_for(state: ConversationState, reception: Reception) -> Step:
    """The step for what the lead said of appointments, unless they have turned to something else."""
    reading, heard = state.reading, heard_in(state)
    request = replace(reading.booking, agrees=heard.agrees, hesitates=bool(heard.top.objection or heard.call_back))
    basket, services = reading.order.basket, {offer.name for offer in reception.services}
    if basket and basket.lines and not request.wishes and all(line.offer in services for line in basket.lines):
        request = replace(request, wishes=tuple(Wish(offer=line.offer) for line in basket.lines))
    if heard.counter_offer:
        request = replace(request, pick=None)  # a yes at another price is a bid
    step = reception.step(request, state.progress)
    buys_another = heard.top is Signal.BUY and not set(reading.offers) <= {wish.offer for wish in step.wishes}
    return Step() if step.act is Act.WAIT and (basket or reading.order.wish or buys_another) else step


def of_a_plain_wish(decision: Decision, reception: Reception) -> Step:
    """To want a service that has a calendar is to want a time for it, unless they have one."""
    offer = decision.match.offer
    if not (offer in reception.services and offer and (decision.closing or decision.progress.wants_to_buy)):
        return Step()
    if booked := tuple(each for each in reception.upcoming if each.offer == offer.name):
        return Step(Act.KEEP, kept=booked)
    return reception.step(Request(wishes=(Wish(offer=offer.name),)), decision.progress.without_plans())


def decide_with(step: Step, state: ConversationState, business: BusinessSpec) -> tuple[Decision, Step]:
    decision = decide_turn(state, business, _told_of(step, heard_in(state)))
    progress = decision.progress
    is_over = decision.task in (Task.OPT_OUT, Task.LOSE, Task.DISQUALIFY) or state.kind is Kind.IGNORED
    if is_over or state.opted_out or state.for_staff or step.act is Act.CALL_STAFF:
        return replace(decision, progress=progress.without_plans()), Step()
    goes_on = decision.task in (Task.ORDER, Task.ANSWER_OBJECTION)
    if step.act is Act.APPLY and decision.confirmed:
        name = next(change.offer for change in step.plans[0] if change.do == "book")
        offer = next((offer for offer in decision.match.candidates if offer.name == name), None)
        progress = progress.without_plans().but(named_offer=name, closed=name, taking=[], topic="")
        return replace(decision, progress=progress, match=replace(decision.match, offer=offer)), step
    if step.act is Act.APPLY and not step.books and (goes_on or decision.task is Task.HAND_OVER):
        return replace(decision, progress=progress.without_plans()), step
    if step.act is Act.APPLY:  # their pick stands while a required field is asked for
        before, accepted = state.progress, decision.task in (Task.ASK, Task.CONFIRM)
        kept = {"wishes": before.wishes, "plans": before.plans, "proposal": before.proposal}
        picked = before.plans.index(step.plans[0]) + 1 if accepted else 0
        return decision.noting(**kept, picked=picked), replace(step, act=Act.WAIT)
    if not goes_on or step.act is Act.WAIT:
        return decision.noting(wishes=list(step.wishes)), step if step.act is Act.WAIT else Step()
    turned_down = [
        *progress.times_seen,
        *(plan[-1].starts_at for plan in progress.plans),
    ] * state.reading.booking.others
    progress = progress.without_plans().but(wishes=[] if step.act is Act.KEEP else list(step.wishes))
    if step.plans:
        pending = {"plans": list(step.plans), "proposal": proposal_of(step.plans), "accepted": False}
        progress = progress.but(**pending, times_seen=turned_down[-MOST_TIMES_SEEN:])
    return replace(decision, progress=progress), step


def _told_of(step: Step, heard: Heard) -> Heard:
    """Moving or cancelling an appointment never ends a lead, and a picked time stands whatever else is signalled."""
    if step.act is Act.CALL_STAFF:
        return replace(heard, rule=heard.rule or HandoffReason.TO_ARRANGE)
    if step.act is Act.WAIT:
        return replace(heard, purchase=Purchase.PENDING)
    signals = heard.signals - {Signal.NOT_INTERESTED, Signal.NOT_SALES, Signal.OBJECTION_TIMING}
    purchase = Purchase.EXISTING
    if step.books and step.act is not Act.KEEP:
        purchase = Purchase.CONFIRMED if step.act is Act.APPLY else Purchase.DRAFTED
        signals = frozenset(each for each in signals if not (each.objection and step.act is Act.APPLY)) | {Signal.BUY}
    rule = None if heard.rule is HandoffReason.TO_ARRANGE else heard.rule
    named = tuple(dict.fromkeys(wish.offer for wish in step.wishes if wish.offer and wish.do == "book"))
    return replace(heard, purchase=purchase, signals=signals, rule=rule, call_back=False, offers=named or heard.offers)
