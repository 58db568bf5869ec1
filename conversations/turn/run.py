"""Running a turn: lease, load, run the graph, commit."""

import logging
import threading
import time
from collections.abc import Sequence
from contextlib import nullcontext
from datetime import datetime, timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from agent.graph import run_turn
from conversations.crm import handoff, scheduled
from conversations.inbound import opt_outs
from conversations.models import Channel, Message, Turn
from conversations.turn import commit, lease, load, load_lead, model_access
from leads.catalogue import draft_playbook, published_playbook
from leads.models import Lead, LeadEvent
from leads.vocabulary import HandledBy, HandoffReason
from salesagent.celery import enqueue
from salesagent.db import release_connection

log = logging.getLogger(__name__)
Status = Message.Status
MAX_ATTEMPTS = 3
RETRY_SECONDS = 2
BUSY_HOURS_A_DAY = 4  # a slow bot stays under the hourly cap, so a day has one too

_under_way: set[UUID | None] = set()  # this process's leases
_stopping = threading.Event()


def answer(lead_id: int, business_id: int | None = None) -> None:
    """Answer the due leads of this lead's business, longest first, for as long as the business has a turn free."""
    business_id = business_id or Lead.objects.filter(pk=lead_id).values_list("business", flat=True).first()
    while business_id and not _stopping.is_set() and (lead := lease.take_longest_due(business_id)):
        _under_way.add(token := lead.lease_token)
        try:
            take_turn(lead)
        except (OperationalError, InterfaceError):
            raise  # the lease expires, and the sweep finds the lead
        except Exception:
            log.exception("The turn of lead %s crashed", lead.pk)
            try_later(lead)
        finally:
            _under_way.discard(token)


def stop_answering() -> None:
    """The worker is about to end. Its leads are freed for the next one, and its turns will find their leases gone."""
    _stopping.set()
    with transaction.atomic():
        leased = Lead.objects.filter(lease_token__in=list(_under_way)).select_for_update(no_key=True, skip_locked=True)
        for lead in leased:
            commit.count_attempt(lease.pending_messages(lead), -1)
            lease.release(lead, lease.first_pending_at(lead))
            lead.save(update_fields=["lease_token", "lease_expires_at", "reply_due_at"])


def take_turn(lead: Lead, *, use_draft: bool = False, guided: bool = False) -> Turn | None:
    """Answer a leased lead's pending messages, and release it. Returns the turn, if one was stored."""
    started = time.monotonic()
    messages = _messages_to_answer(lead)
    if not messages:
        return None
    business, last = lead.business, messages[-1]
    last.channel = last.conversation.channel
    playbook = (use_draft and draft_playbook(business)) or published_playbook(business)
    if (records := load_lead.records_of(lead)) is None:
        return None  # erased, or merged into another lead
    before = load_lead.snapshot(lead, messages, records)
    if flooded := _too_many_replies(lead, last.channel, records.replied_at):
        before["handled_by"] = HandledBy.HUMAN  # the graph then only listens, and at no cost
    seconds_left = lease.TURN_SECONDS - (time.monotonic() - started)
    model = None if guided or flooded else model_access.model_for(business, seconds_left)
    state = load_lead.state_of(lead, messages, before, seeing=model is not None)
    spec = load.business_spec(business, playbook, state)
    release_connection()

    with model.adding_up() if model else nullcontext():
        state = run_turn(state, load.context_of(business, spec, model))

    calls = model.calls if model else []
    if calls:
        model_access.note_result(business, state.failure, state.fallback_reason)
    turn = commit.describe_turn(lead, state, calls)
    turn.playbook, turn.before = playbook, before
    turn.fallback_reason = state.fallback_reason or model_access.why_unavailable(business)
    turn.milliseconds = round((time.monotonic() - started) * 1000)
    stored = commit.commit_turn(lead, messages, turn, state, spec, flooded=flooded)
    log.info(
        "Lead %s, turn %s: %s, %s ms", lead.pk, turn.pk, "dropped" if turn.dropped else turn.mode, turn.milliseconds
    )
    return stored


def _messages_to_answer(lead: Lead) -> list[Message]:
    """Count the attempt before the work, so that a message that kills its worker is given up on too."""
    messages = lease.pending_messages(lead)
    oldest = timezone.now() - timedelta(hours=lead.business.stale_after_hours)
    may_reply = lead.handled_by != HandledBy.HUMAN
    # In a person's chat the agent only listens, and no message is too old for an opt-out.
    given_up = {m.pk: HandoffReason.STALE_MESSAGE for m in messages if m.at < oldest and may_reply}
    given_up |= {m.pk: HandoffReason.CRASHED for m in messages if m.attempts >= MAX_ATTEMPTS}
    unread = [message for message in messages if message.pk in given_up]
    messages = [message for message in messages if message.pk not in given_up]
    if given_up or not messages:
        with transaction.atomic():
            if not commit.lock_if_leased(lead):
                return []
            lead.messages.filter(status=Status.PENDING, pk__in=given_up).update(status=Status.RECEIVED)
            opt_outs.honour(lead, unread)
            for reason in set(given_up.values()):
                scheduled.drop_agents(lead)
                handoff.flag_for_staff(lead, reason)
            if not messages:
                lease.release(lead, lease.first_pending_at(lead))
            lead.save()
    commit.count_attempt(messages, 1)
    return messages


def _too_many_replies(lead: Lead, channel: Channel, replies: Sequence[datetime]) -> bool:
    if channel.provider == Channel.Provider.INTERNAL or lead.handled_by == HandledBy.HUMAN:
        return False
    now, cap = timezone.now(), lead.business.max_replies_per_hour
    if len(replies) >= cap and (handed_back := lead.events.filter(type=LeadEvent.Type.HAND_BACK).last()):
        replies = [at for at in replies if at > handed_back.at]
    return len(replies) >= cap * BUSY_HOURS_A_DAY or sum(at > now - timedelta(hours=1) for at in replies) >= cap


@transaction.atomic
def try_later(lead: Lead) -> None:
    held = Lead.objects.filter(pk=lead.pk, lease_token=lead.lease_token)
    due = timezone.now() + timedelta(seconds=RETRY_SECONDS)
    if held.update(lease_token=None, lease_expires_at=None, reply_due_at=due):
        enqueue("conversations.tasks.answer", lead.pk, countdown=RETRY_SECONDS)
