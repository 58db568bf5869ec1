"""A decision and a reply, written into the state for the caller to commit."""

from dataclasses import replace
from textwrap import shorten

from agent.acting.briefing import brief_staff
from agent.acting.deciding import funnel_state, heard_in
from agent.checking.figures import figures_in
from agent.state import BusinessSpec, Changes, ConversationState, Handoff, Quote
from leads.decision import Decision, Task, Told
from leads.funnel import EARLY, after_reply
from leads.pricing import describe, quotable
from leads.progress import Awaiting, fingerprint
from leads.qualifying import known
from leads.vocabulary import EndReason, HandledBy, HandoffReason, Kind, Outcome, Stage
from sales.booking import steps
from sales.booking.wording import Wording as Times
from sales.receipts import Wording

REPLIES_REMEMBERED = 200
LONGEST_PROMISE = 200
_ENDINGS = {
    Task.LOSE: (Outcome.LOST, EndReason.NOT_INTERESTED),
    Task.DISQUALIFY: (Outcome.DISQUALIFIED, EndReason.RULE_FAILED),
    Task.OPT_OUT: (Outcome.LOST, EndReason.OPTED_OUT),
}
_AWAITED: dict[Task, Awaiting] = {Task.CONFIRM: "confirmation", Task.CALL_BACK: "call_back", Task.PROBE: "doubt"}


def of_turn(state: ConversationState, business: BusinessSpec) -> Changes:
    decision, draft = state.decision, state.draft
    reply = "\n\n".join(filter(None, [draft.text, state.results.receipt]))
    step, wording = state.results.order, Wording(decision.progress.language or business.language, business.currency)
    booked = state.results.booking
    if (reply or step.speaks or booked.speaks) and decision.task is not Task.OPT_OUT:
        decision = _after(reply, state)
    profile = known(state.lead_profile, decision.progress)
    changes: Changes = {
        "reply": reply,
        "progress": decision.progress,
        "opted_out": decision.task is Task.OPT_OUT or (state.opted_out and not state.reading.resumes),
        "missing_fields": tuple(field.key for field in business.playbook.fields if field.key not in profile),
    }
    if step.proposal:
        asked = wording.summary(step.priced) if step.priced else wording.cancelling(step.order) if step.order else ""
        changes["summary"] = " ".join(filter(None, [asked, draft.after_summary]))
    if booked.act is steps.Act.PROPOSE:
        changes["summary"] = draft.after_summary or Times(wording.language, state.now.tzinfo).proposal(booked.plans)
    if decision.task is Task.OPT_OUT:
        changes |= {"purpose": "opt_out_confirmation", "flag": decision.handoff or state.flag}
    elif decision.task is not Task.SILENCE:
        changes |= _funnel(state, business, decision) | _said(reply, state, business, decision)
    if decision.task in (Task.CLOSE, Task.ASK) and state.results.has_concession_on_a_link and "://" in reply:
        changes["flag"] = HandoffReason.SPECIAL_PRICE
    is_open_lead = changes.get("outcome", state.outcome) is Outcome.OPEN and state.kind is Kind.LEAD
    if decision.task in _ENDINGS and is_open_lead and state.handled_by is not HandledBy.HUMAN:
        changes["outcome"], changes["end_reason"] = _ENDINGS[decision.task]
    if decision.task is Task.HAND_OVER and decision.handoff:
        briefing = brief_staff(replace(state, **changes), business, decision.handoff)
        changes |= {"handled_by": HandledBy.WAITING, "purpose": "handoff_notice"}
        changes["handoff"] = Handoff(decision.handoff, briefing)
    return changes


def _after(reply: str, state: ConversationState) -> Decision:
    """The decision, with what the next turn must know of this reply."""
    decision, draft, before = state.decision, state.draft, state.decision.progress
    stuck = bool(draft.unanswered) and not any(choice.kind != "person" for choice in draft.choices)
    told = Told(draft.shown, draft.quotes_price, draft.asked, stuck)
    still_awaited = "call_back" if decision.task is Task.STAND_BY and before.awaiting == "call_back" else ""
    awaited = _AWAITED.get(decision.task) or draft.awaiting or still_awaited
    awaited = "slot" if state.results.booking.act is steps.Act.PROPOSE else awaited
    return after_reply(decision, funnel_state(state), heard_in(state), told).noting(
        awaiting="order" if state.results.order.proposal else awaited,
        choices=list(draft.choices),
        subject="".join(state.reading.questions[-1:]) or before.subject,
        phrases_used=before.phrases_used | dict(draft.phrases_used),
        said=[*before.said, fingerprint(reply)][-REPLIES_REMEMBERED:],
    )


def _funnel(state: ConversationState, business: BusinessSpec, decision: Decision) -> Changes:
    profile = known(state.lead_profile, decision.progress)
    closed = decision.stage is Stage.CLOSE and decision.progress.closed is not None
    closed = closed and (state.outcome is Outcome.OPEN or decision.new_cycle)
    closed = closed and all(field.key in profile for field in business.playbook.fields if field.required)
    earlier = () if decision.new_cycle else state.objections_handled
    return {
        "current_stage": decision.stage,
        "moves": decision.moves,
        "new_cycle": decision.new_cycle,
        "outcome": Outcome.OPEN if decision.new_cycle else state.outcome,
        "offer": _offer_to_store(state, decision),
        "ready_to_close": closed or decision.handoff is HandoffReason.READY_TO_CLOSE,
        "objection_raised": decision.objection,
        "objections_resolved": decision.resolved,
        "objections_handled": tuple(dict.fromkeys(filter(None, (*earlier, decision.objection)))),
    }


def _offer_to_store(state: ConversationState, decision: Decision) -> str:
    """Early on, the only offer that suits is no choice yet, unless the lead named it."""
    offer = decision.match.offer
    if state.outcome is not Outcome.OPEN and not decision.new_cycle:
        return state.offer
    if offer and offer.minutes and not offer.price and state.offer and not decision.new_cycle:
        return state.offer  # a free visit is a step towards it
    chosen = offer and (decision.stage not in EARLY or offer.name == decision.progress.named_offer)
    return offer.name if offer and chosen else ""


def _said(reply: str, state: ConversationState, business: BusinessSpec, decision: Decision) -> Changes:
    """What the reply rests on, and what it commits the business to."""
    amounts = {figure.value for figure in figures_in(reply, business.language)}
    in_hand = {*state.draft.shown, decision.progress.named_offer}
    quotes = tuple(
        Quote(offer.name, price.total, describe(price, business.currency, business.language))
        for offer in business.offers
        if offer.name in in_hand
        for price in quotable(offer, offer.name in decision.progress.conceded)
        if price.each in amounts
    )
    promises = (shorten(reply, LONGEST_PROMISE),) if decision.task in (Task.HAND_OVER, Task.CALL_BACK) else ()
    draft = state.draft
    return {"sources": draft.sources, "unanswered": draft.unanswered, "quotes": quotes, "promises": promises}
