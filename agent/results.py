"""A decision and a reply, written into the state's results for the caller to commit."""

from typing import Any

from agent.checks import CITATION, cites, names_price, questions_in
from agent.plan import Source
from agent.prompts import passages_shown
from agent.state import BusinessSpec, ConversationState
from agent.guided.voice import fingerprint
from leads.decision import Decision, Task
from leads.funnel import EARLY
from leads.progress import one_more
from leads.qualifying import known
from leads.vocabulary import HandoffReason, Outcome, Stage

Changes = dict[str, Any]
REPLIES_REMEMBERED = 200


def decided(state: ConversationState, shop: BusinessSpec, decision: Decision) -> Changes:
    profile = known(state.lead_profile, decision.progress)
    changes = {
        "decision": decision,
        "missing_fields": tuple(field.key for field in shop.playbook.fields if field.key not in profile),
    }
    if decision.task in (Task.SILENCE, Task.OPT_OUT):
        return changes | {"progress": decision.progress}
    earlier = () if decision.new_cycle else state.objections_handled
    closed = decision.stage is Stage.CLOSE and decision.progress.closed is not None
    closed = closed and all(field.key in profile for field in shop.playbook.fields if field.required)
    subject = next((finding.question for finding in reversed(state.findings) if finding.text), "")
    return changes | {
        "progress": decision.progress.but(subject=" ".join(state.reading.offers) or subject),
        "current_stage": decision.stage,
        "moves": decision.moves,
        "new_cycle": decision.new_cycle,
        "outcome": Outcome.OPEN if decision.new_cycle else state.outcome,
        "offer": _offer_to_store(state, decision),
        "ready_to_close": closed or decision.handoff is HandoffReason.READY_TO_CLOSE,
        "objection_raised": decision.objection,
        "objections_resolved": decision.resolved,
        "objections_handled": tuple(dict.fromkeys(filter(None, (*earlier, decision.objection)))),
        "unanswered": tuple(finding.question for finding in state.findings if not finding.text),
    }


def _offer_to_store(state: ConversationState, decision: Decision) -> str:
    """Early on, the first offer in the list is no choice yet, unless the lead named it."""
    offer = decision.match.offer
    if state.outcome is not Outcome.OPEN and not decision.new_cycle:
        return state.offer
    chosen = offer and (decision.stage not in EARLY or offer.name == decision.progress.named_offer)
    return offer.name if offer and chosen else ""


def sent(state: ConversationState) -> Changes:
    """The reply, what it rests on and commits to, and what the next turn must know of it."""
    plan, progress = state.plan, state.progress
    reply = CITATION.sub("", state.draft).strip() or plan.text
    if not reply:
        return {}
    sources, unanswered = list(plan.sources), state.unanswered
    if (number := cites(state.draft, state)) is not None:
        sources += [
            Source(chunk.document, chunk.text) for chunk in passages_shown(state)[number - 1 : number] if number
        ]
        unanswered, progress = (), progress.but(unanswered_in_a_row=0)
    # An "ok" accepts no next step that the model left out.
    unproposed = plan.awaiting == "next_step" and state.draft and not questions_in(reply)
    return {
        "reply": reply,
        "sources": tuple(dict.fromkeys(sources)),
        "unanswered": unanswered,
        "quotes": tuple(dict.fromkeys(quote for price, quote in plan.named if names_price(reply, price))),
        "promises": tuple(plan.promises),
        "progress": progress.but(
            last_asked=plan.asked,
            awaiting="" if unproposed else plan.awaiting,
            times_asked=one_more(progress.times_asked, plan.asked) if plan.asked else progress.times_asked,
            phrases_used=plan.phrases_used,
            said=[*progress.said, fingerprint(reply)][-REPLIES_REMEMBERED:],
        ),
    }
