"""The graph's nodes. Each takes the state and returns changes; `facts` among them go to the trace."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_noop

from agent import listening
from agent.briefing import brief_staff
from agent.checks import completed, problems_in
from agent.intent import with_intent_settled, with_offer_picked
from agent.planner import plan_reply
from agent.prompts import reply_prompt, rewrite_prompt
from agent.reader.judged import read_with_model
from agent.reader.local import read_locally
from agent.results import Changes, decided, sent
from agent.selling_points import find_answers, find_selling_points
from agent.setting import with_day_named, with_subject_settled
from agent.state import Context, ConversationState, Handoff
from leads.decision import Decision, Task
from leads.funnel import decide, is_silenced
from leads.vocabulary import EndReason, HandledBy, HandoffReason, Kind, Mode, Outcome
from salesagent.providers.contracts import ChatModel, Prompt, ProviderFailure

REPLY_TOKENS = 350
BLOCKED = gettext_noop("The model's draft failed the check twice.")
ENDINGS = {
    Task.LOSE: (Outcome.LOST, EndReason.NOT_INTERESTED),
    Task.DISQUALIFY: (Outcome.DISQUALIFIED, EndReason.RULE_FAILED),
}


def read(state: ConversationState, context: Context) -> Changes:
    """Understand the messages, look their questions up, and let the funnel's rules decide."""
    state = listening.forgetting_an_overtaken_question(state)
    shop, to_read = context.shop, listening.without_denied(state)
    reading = read_locally(to_read, context)
    silenced = is_silenced(
        listening.standing_of(state, shop), asks=listening.asks_something(reading), resumes=reading.asks_to_resume
    )
    changes: Changes = {"reading": reading}
    if context.model and not silenced and listening.lead_text(state):
        try:
            changes = {"reading": read_with_model(to_read, context, reading), "mode": Mode.MODEL}
        except ProviderFailure as failure:
            changes |= _fallback(failure)
    reading = with_intent_settled(with_day_named(changes["reading"], state, context), state, shop)
    changes["reading"] = reading = with_subject_settled(with_offer_picked(reading, state, shop), state, shop)
    given = [] if silenced else listening.values_given(state, shop, reading)
    learned = listening.values_to_store(state, given)
    resumed = state.opted_out and reading.asks_to_resume
    changes |= {
        "learned": learned,
        "corrected": any(value.key in state.lead_profile for value in learned),
        "lead_profile": {**state.lead_profile, **{value.key: value.value for value in learned}},
        "progress": state.progress.but(language=listening.language_of(state, reading, shop)),
        "opted_out": state.opted_out and not resumed,
        "resumed": resumed,
    }
    state = replace(state, **changes)
    findings, chunks = ((), ()) if silenced else find_answers(state, context)
    heard = listening.heard_in(state, shop, given, findings)
    decision = decide(shop.playbook, shop.offers, listening.standing_of(state, shop), heard)
    if state.failure == "refused" and state.handled_by is HandledBy.AGENT and decision.task is not Task.OPT_OUT:
        decision = Decision(stage=state.current_stage, progress=state.progress, match=decision.match)
        decision = decision.handing_over(HandoffReason.MODEL_REFUSED)
    facts = {"signals": list(reading.signals), "rule": decision.task, "moves": [m.target for m in decision.moves]}
    found = {"findings": findings, "retrieved_chunks": chunks}
    return changes | found | decided(replace(state, findings=findings), shop, decision) | {"facts": facts}


def work_stage(state: ConversationState, context: Context) -> Changes:
    """Plan the stage's reply and, with a model, have it worded."""
    changes = find_selling_points(state, context)
    if ending := ENDINGS.get(state.decision.task):
        changes["outcome"], changes["end_reason"] = ending
    changes["plan"] = plan = plan_reply(replace(state, **changes), context.shop)
    if context.model and state.mode is Mode.MODEL and not plan.fixed:
        changes |= _write(context.model, reply_prompt(replace(state, **changes), context.shop), "reply")
    return changes | {"facts": {"plan": [part.role for part in plan.parts]}}


def handoff(state: ConversationState, context: Context) -> Changes:
    reason = state.decision.handoff
    assert reason
    return {
        "plan": plan_reply(state, context.shop),
        "handled_by": HandledBy.WAITING,
        "handoff": Handoff(reason, brief_staff(state, context.shop, reason)),
        "purpose": "handoff_notice",
        "facts": {"reason": reason},
    }


def opt_out(state: ConversationState, context: Context) -> Changes:
    if state.handled_by is HandledBy.HUMAN:
        return {"opted_out": True}  # noticed, but the agent never talks over a person
    changes = {"opted_out": True, "plan": plan_reply(state, context.shop), "purpose": "opt_out_confirmation"}
    if state.outcome is Outcome.OPEN and state.kind is Kind.LEAD:
        changes |= {"outcome": Outcome.LOST, "end_reason": EndReason.OPTED_OUT}
    return changes


def check(state: ConversationState, context: Context) -> Changes:
    """Let the model's draft through, or have it rewritten once, or else send the plan as code worded it."""
    changes: Changes = {}
    draft, blocked = completed(state.draft, state.plan), list[dict[str, Any]]()
    while draft and context.model and (problems := problems_in(draft, state, context.shop)):
        blocked.append({"draft": draft, "problems": problems})
        if len(blocked) == 1:
            changes = _write(context.model, rewrite_prompt(state, context.shop, draft, problems), "rewrite")
        else:
            changes = {"draft": "", "mode": Mode.GUIDED, "fallback_reason": BLOCKED}
        draft = completed(changes["draft"], state.plan)
    changes["draft"] = draft
    state = replace(state, **changes)
    if state.failure == "refused" and state.handled_by is HandledBy.AGENT and not state.opted_out:
        decision = state.decision.handing_over(HandoffReason.MODEL_REFUSED)
        changes |= handoff(replace(state, decision=decision), context)
        state = replace(state, plan=changes["plan"])
    guard = "passed" if draft else "blocked" if blocked else "not needed"
    facts = {"guard": guard, "problems": [problem for entry in blocked for problem in entry["problems"]]}
    return changes | sent(state) | {"blocked_drafts": tuple(blocked), "facts": facts}


def _write(model: ChatModel, prompt: Prompt, purpose: str) -> Changes:
    try:
        return {"draft": model.write(prompt, purpose=purpose, max_tokens=REPLY_TOKENS).strip().strip('"“”')}
    except ProviderFailure as failure:
        return {"draft": "", **_fallback(failure)}


def _fallback(failure: ProviderFailure) -> Changes:
    return {"mode": Mode.GUIDED, "fallback_reason": str(failure), "failure": failure.kind}
