"""From a reading to the funnel's decision."""

from dataclasses import replace

from agent.state import BusinessSpec, Changes, ConversationState, Value
from leads.decision import Decision, FunnelState, Heard, Task
from leads.funnel import decide
from leads.playbook import HandOverRule
from leads.vocabulary import HandledBy, HandoffReason, Kind, Mode, Signal
from salesagent.text import fold

FILE_KINDS = ("image", "document")
_NOT_FOR_STAFF = (Task.SILENCE, Task.OPT_OUT, Task.HAND_OVER, Task.ASK_FOR_TEXT)


def take_in(state: ConversationState, business: BusinessSpec) -> Changes:
    """The profile with what the lead just told us, in a seller's chat too."""
    listens = state.kind is not Kind.IGNORED and (state.reading.resumes or not state.opted_out)
    given = _values_given(state, business) if listens else ()
    new = (value for value in given if fold(value.value) != fold(state.lead_profile.get(value.key, "")))
    learned = tuple(value for value in new if value.key not in state.staff_fields)
    return {
        "reading": replace(state.reading, values=given),
        "learned": learned,
        "lead_profile": {**state.lead_profile, **{value.key: value.value for value in learned}},
        "progress": state.progress.but(language=state.reading.language or state.progress.language),
    }


def _values_given(state: ConversationState, business: BusinessSpec) -> tuple[Value, ...]:
    """One value a field, the latest. A file field takes the picture or document that was asked for, and no text."""
    types = {field.key: field.type for field in business.playbook.fields}
    values = {v.key: v for v in state.reading.values if types.get(v.key, "file") != "file" and v.value}
    asked = state.progress.last_asked
    file = next((message for message in state.messages if message.kind in FILE_KINDS), None)
    if file and types.get(asked) == "file" and not state.reading.rule:
        values[asked] = Value(asked, file.kind, file.id)
    return tuple(values.values())


def decide_turn(state: ConversationState, business: BusinessSpec) -> Decision:
    decision = decide(business.playbook, business.offers, funnel_state(state), heard_in(state))
    if state.for_staff:
        task = Task.INFORM if decision.task in _NOT_FOR_STAFF else decision.task
        return replace(decision, task=task, handoff=None, hands_over_if_stuck=False)
    return unless_refused(state, decision)


def unless_refused(state: ConversationState, decision: Decision) -> Decision:
    """A message that the provider's moderation refused is for a person, and moves nothing."""
    stands = state.for_staff or decision.handoff or decision.task in (Task.OPT_OUT, Task.SILENCE)
    if state.failure != "refused" or stands or state.handled_by is not HandledBy.AGENT:
        return decision
    unmoved = Decision(stage=state.current_stage, progress=state.progress, match=decision.match)
    return unmoved.handing_over(HandoffReason.MODEL_REFUSED)


def funnel_state(state: ConversationState) -> FunnelState:
    return FunnelState(
        stage=state.current_stage,
        profile=state.lead_profile,
        progress=state.progress,
        kind=state.kind,
        outcome=state.outcome,
        handled_by=state.handled_by,
        opted_out=state.opted_out,
        pinned=state.stage_pinned,
        staff_fields=state.staff_fields,
        waiting_for=state.waiting_for,
    )


def heard_in(state: ConversationState) -> Heard:
    reading, rule = state.reading, state.reading.rule
    if isinstance(rule, HandOverRule):
        rule = HandoffReason.URGENT_RULE if rule.urgent else HandoffReason.BUSINESS_RULE
    unreadable = not state.lead_text and any(message.kind in ("audio", "unsupported") for message in state.messages)
    return Heard(
        signals=frozenset(reading.signals) | ({Signal.OBJECTION_PRICE} if reading.counter_offer else set()),
        given=frozenset(value.key for value in reading.values),
        changed=frozenset(value.key for value in state.learned),
        declined=frozenset(reading.declined),
        offers=reading.offers,
        wants=reading.search,
        counter_offer=reading.counter_offer,
        agrees=reading.agrees,
        asks=bool(reading.questions) or bool(reading.picked and reading.picked.kind in ("topic", "more")),
        greets=reading.greets,
        takes_leave=reading.takes_leave and not reading.questions,
        resumes=reading.resumes,
        call_back=reading.call_back_at is not None,
        unreadable=unreadable and not (any(value.message_id for value in reading.values) or reading.picture),
        understood=state.mode is Mode.MODEL,
        rule=rule,
    )
