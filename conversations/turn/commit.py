"""Writing a turn's result: one short transaction under the lead's lock, or nothing if the world moved on."""

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import asdict
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Greatest
from django.utils import timezone

from agent.state import BusinessSpec, ConversationState, Reading
from conversations.crm import handoff
from conversations.models import Message, Turn
from conversations.outbound import followups, order_receipts, outbox
from conversations.outbound.order_receipts import Receipt
from conversations.turn import actions, attachments, lease, update_memory
from knowledge.gaps import record_gap
from leads import changes
from leads.models import Lead, LeadEvent, Objection, Offer
from leads.profile import store_value
from leads.tags import add_tags
from leads.vocabulary import HandledBy, HandoffReason, Outcome, Signal
from salesagent.providers.contracts import Call

# A wait with no reason is one through a pause.
_ENDED_BY_A_REPLY = ("", HandoffReason.WINDOW_CLOSED, HandoffReason.WROTE_OPTED_OUT, HandoffReason.READ_AS_OPT_OUT)


def cost_of(calls: Sequence[Call]) -> Decimal | None:
    """In US dollars; None if a call that produced tokens named no cost."""
    billed = [call for call in calls if call.prompt_tokens or not call.error]
    if any(call.cost is None for call in billed):
        return None
    return sum((call.cost for call in billed if call.cost), Decimal(0))


def describe_turn(lead: Lead, state: ConversationState, calls: Sequence[Call]) -> Turn:
    """The unsaved row for a finished graph."""
    return Turn(
        business_id=lead.business_id,
        lead_id=lead.pk,
        mode=state.mode,
        stage=state.current_stage,
        reply=state.reply,
        signals=list(state.reading.signals),
        missing_fields=list(state.missing_fields),
        sources=[asdict(source) for source in state.sources],
        blocked_drafts=list(state.blocked_drafts),
        node_trace=state.node_trace,
        calls=[asdict(call) for call in calls],
        prompt_tokens=sum(call.prompt_tokens for call in calls),
        completion_tokens=sum(call.completion_tokens for call in calls),
        cost=cost_of(calls),
    )


def count_attempt(messages: Sequence[Message], step: int) -> None:
    _still_pending(messages).update(attempts=Greatest(F("attempts") + step, 0))


def _still_pending(messages: Sequence[Message]) -> QuerySet[Message]:
    return Message.objects.filter(pk__in=[message.pk for message in messages], status=Message.Status.PENDING)


def lock_if_leased(lead: Lead) -> bool:
    """Lock the lead, and say whether its lease is still the caller's."""
    token = lead.lease_token
    try:
        changes.lock(lead)
    except Lead.DoesNotExist:
        return False
    return lead.lease_token == token


@transaction.atomic
def commit_turn(
    leased: Lead,
    messages: Sequence[Message],
    turn: Turn,
    state: ConversationState,
    spec: BusinessSpec,
    *,
    flooded: bool,
) -> Turn | None:
    lead = copy(leased)  # `leased` keeps its token and revision, whatever becomes of this transaction
    if not lock_if_leased(lead):
        return None
    pending = dict(lead.messages.filter(status=Message.Status.PENDING).values_list("pk", "stored_at"))
    newer = {pk: at for pk, at in pending.items() if pk not in {message.pk for message in messages}}
    outdated = lead.revision != leased.revision
    gives_way = actions.cannot_be_undone(state) or (bool(state.reply or state.summary) and not lead.draft_dropped)
    overtaken = gives_way and bool(newer)
    receipts = None if outdated or overtaken else actions.apply(lead, messages[-1].channel, state)
    turn.dropped = receipts is None
    turn.reply = "\n\n".join(filter(None, [state.reply, *(text for text, _details in receipts or ())]))
    turn.save()
    if receipts is None:
        lead.draft_dropped = lead.draft_dropped or overtaken
        if outdated or overtaken:  # a turn that finds its stock gone keeps its count, so that it cannot run for ever
            count_attempt(messages, -1)
    else:
        lead.draft_dropped = False
        _still_pending(messages).update(status=Message.Status.RECEIVED, turn=turn)
        _write_funnel(lead, turn, state, spec)
        _write_handling(lead, state, flooded)
        _write_reply(lead, messages[-1], turn, state, receipts)
        followups.plan(lead, messages[-1].channel, state, spec.playbook)
        for question in state.unanswered:
            record_gap(lead, question)
        update_memory.note_turn(lead, turn, state)
    lease.release(lead, min((pending if receipts is None else newer).values(), default=None))
    lead.save()
    return turn


def _write_funnel(lead: Lead, turn: Turn, state: ConversationState, spec: BusinessSpec) -> None:
    if state.new_cycle:
        changes.open_cycle(lead)
    if forgotten := turn.before["profile"].keys() - state.lead_profile.keys():
        lead.profile_values.filter(key__in=forgotten, by_staff=False).delete()
    for value in state.learned:
        if (field := spec.playbook.field(value.key)) and value.key not in state.staff_fields:
            store_value(lead, field, value.value, message_id=value.message_id)
    if state.reading.tags:
        add_tags([lead.pk], lead.business.tags.filter(name__in=state.reading.tags), None)
    for move in state.moves:
        changes.apply_move(lead, move.target, move.reason, turn_id=turn.pk)
    if state.offer != turn.before["offer"]:
        lead.offer = Offer.objects.filter(business_id=lead.business_id, name=state.offer).first()
    if state.objections_resolved:
        lead.objections.filter(resolved_at=None).update(resolved_at=timezone.now())
    if kind := state.objection_raised:
        Objection.objects.create(business_id=lead.business_id, lead=lead, cycle=lead.cycle, kind=kind, turn=turn)
    if state.ready_to_close and not lead.ready_to_close:
        changes.record(lead, LeadEvent.Type.READY, None, offer=state.offer)
    lead.ready_to_close, lead.progress = state.ready_to_close, state.progress.model_dump(mode="json")
    if state.outcome != Outcome.OPEN and lead.outcome == Outcome.OPEN:
        changes.end_cycle(lead, state.outcome, reason=state.end_reason or "")


def _write_handling(lead: Lead, state: ConversationState, flooded: bool) -> None:
    if state.opted_out != bool(lead.opted_out_at):
        changes.apply_consent(lead, opted_out=state.opted_out)
        outbox.cancel_unwanted(lead)
    if flooded:
        handoff.ask_for_person(lead, HandoffReason.TOO_MANY_REPLIES)
    elif state.handoff:
        handoff.ask_for_person(lead, state.handoff.reason, state.handoff.briefing)
    elif state.flag:
        handoff.flag_for_staff(lead, state.flag)
    elif lead.opted_out_at and lead.handled_by == HandledBy.AGENT and not _takes_leave(state.reading):
        handoff.flag_for_staff(lead, HandoffReason.WROTE_OPTED_OUT)
    elif state.reply and lead.handled_by == HandledBy.AGENT and lead.handoff_reason in _ENDED_BY_A_REPLY:
        lead.waiting_since, lead.handoff_reason = None, ""


def _takes_leave(reading: Reading) -> bool:
    return followups.is_courtesy(reading) or not {Signal.OPT_OUT, Signal.NOT_INTERESTED}.isdisjoint(reading.signals)


def _write_reply(lead: Lead, last: Message, turn: Turn, state: ConversationState, receipts: list[Receipt]) -> None:
    if state.reply or receipts:
        lead.last_message_at = timezone.now()
    written: dict[str, Any] = {"turn": turn, "choices": _choices(state)}
    if state.reply:
        outbox.queue(last.conversation, state.reply, author=Message.Author.AGENT, purpose=state.purpose, **written)
        attachments.queue(last.conversation, state.draft, turn)
    order_receipts.queue(last.conversation, receipts, **written)


def _choices(state: ConversationState) -> list[str]:
    """Guided mode's menu, or the times that code proposes after a model's reply."""
    times = re.findall(r"^\d\. (.+)$", state.summary, re.MULTILINE) if state.progress.awaiting == "slot" else []
    return [choice.text for choice in state.draft.choices] or times
