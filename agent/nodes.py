"""The graph's nodes. Each takes the state and returns changes."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_noop

from agent import guided, trace
from agent.acting import booking, deciding, finding, knowledge, ordering, outcome
from agent.acting.results import results_of
from agent.checking.check import problems_in
from agent.reading.read import read_with_model
from agent.state import Changes, Context, ConversationState, Draft
from agent.writing.write import write_with_model
from leads.decision import Decision, Task
from leads.vocabulary import HandledBy, HandoffReason, Kind, Mode, Signal
from sales.booking import steps
from sales.ordering import Step
from salesagent.providers.contracts import ProviderFailure

BLOCKED = gettext_noop("The model's draft failed the check twice.")
NO_TIME = gettext_noop("The model's draft failed the check, and there was no time to write another.")


def read(state: ConversationState, context: Context) -> Changes:
    changes: Changes = {}
    has_content = state.lead_text or any(m.picture or m.kind in ("cart", "ad click") for m in state.messages)
    if context.model and has_content and state.kind is not Kind.IGNORED and not state.opted_out:
        try:
            shown = knowledge.before_reading(state, context)
            reading = read_with_model(replace(state, knowledge=shown), context)
            changes = {"reading": reading, "knowledge": shown, "mode": Mode.MODEL}
        except ProviderFailure as failure:
            changes = _fallback(failure)
    reading = changes.get("reading") or guided.read(state, context)
    if guided.surely_opts_out(state.messages, context):
        reading = replace(reading, signals=tuple(dict.fromkeys((Signal.OPT_OUT, *reading.signals))), resumes=False)
    elif Signal.OPT_OUT in reading.signals and "reading" in changes:
        changes["flag"] = HandoffReason.READ_AS_OPT_OUT
    return changes | {"reading": reading, "facts": trace.of_reading(reading)}


def act(state: ConversationState, context: Context) -> Changes:
    """Let the funnel's rules decide, and work out what the reply may rest on."""
    changes = deciding.take_in(state, context.business)
    changes |= finding.find(replace(state, **changes), context)
    context = replace(context, business=context.business.including(changes["fetched"]))
    decision, step, booked = _decide(replace(state, **changes), context)
    changes["decision"] = decision
    changes["results"] = results = results_of(replace(state, **changes), context.business, step, booked)
    if state.mode is Mode.MODEL and decision.task not in (Task.SILENCE, Task.OPT_OUT):
        changes["knowledge"] = knowledge.after_reading(replace(state, **changes), context)
    return changes | {"facts": trace.of_acting(decision, results, context.business)}


def _decide(state: ConversationState, context: Context) -> tuple[Decision, Step, steps.Step]:
    """One proposal is pending at most, so a booking is seen to first, and then an order."""
    reception = booking.reception_of(state, context)
    if (booked := booking.asked_for(state, reception)).act is steps.Act.NOTHING:
        decision, step = ordering.decide_with_orders(state, context.business)
        if (booked := booking.of_a_plain_wish(decision, reception)).act is steps.Act.NOTHING:
            return decision, step, booked
    decision, booked = booking.decide_with(booked, state, context.business)
    return (*ordering.beside_a_booking(decision, booked, state, context.business), booked)


def write(state: ConversationState, context: Context) -> Changes:
    """Word the reply, to the brief of the lead's stage."""
    if state.mode is not Mode.MODEL:
        return {"draft": guided.write(state, context)}
    try:
        return {"draft": write_with_model(state, context)}
    except ProviderFailure as failure:
        return _safe_reply(state, context, _fallback(failure))


def opt_out(state: ConversationState, context: Context) -> Changes:
    """The confirmation is code's, and is left out in a person's chat: the agent never talks over them."""
    return {"draft": Draft() if state.handled_by is HandledBy.HUMAN else guided.write(state, context)}


def check(state: ConversationState, context: Context) -> Changes:
    """Let the model's draft through, or have it rewritten once, or else send the safe reply."""
    changes: Changes = {}
    blocked: list[dict[str, Any]] = []
    verdict = "not needed"
    if context.model and state.mode is Mode.MODEL and state.decision.task not in (Task.SILENCE, Task.OPT_OUT):
        draft, verdict = state.draft, "passed"
        try:
            while problems := problems_in(draft, state, context):
                blocked.append({"draft": draft.text, "problems": problems})
                if blocked[1:] or not context.model.has_time_for(2):
                    reason = {"mode": Mode.GUIDED, "fallback_reason": BLOCKED if blocked[1:] else NO_TIME}
                    changes, verdict = _safe_reply(state, context, reason), "blocked"
                    break
                changes["draft"] = draft = write_with_model(state, context, refused=(draft.text, problems))
        except ProviderFailure as failure:
            changes, verdict = _safe_reply(state, context, _fallback(failure)), "blocked" if blocked else "failed"
    state = replace(state, **changes)
    facts = {"guard": verdict, "problems": [p for entry in blocked for p in entry["problems"]]}
    facts |= trace.of_draft(state.draft)
    return changes | outcome.of_turn(state, context.business) | {"blocked_drafts": tuple(blocked), "facts": facts}


def _safe_reply(state: ConversationState, context: Context, why: Changes) -> Changes:
    """Guided mode's wording of the same results."""
    changes: Changes = {**why, "decision": deciding.unless_refused(replace(state, **why), state.decision)}
    step, booked = state.results.order, state.results.booking
    if changes["decision"] is not state.decision:
        step, booked = Step(basket=state.progress.basket), steps.Step()
    changes["results"] = results_of(replace(state, **changes), context.business, step, booked)
    return changes | {"draft": guided.write(replace(state, **changes), context)}


def _fallback(failure: ProviderFailure) -> Changes:
    return {"mode": Mode.GUIDED, "fallback_reason": str(failure), "failure": failure.kind}
