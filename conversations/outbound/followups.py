"""Writing to a lead who went silent. The agent has one follow-up pending at most, and staff any number."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agent.guided.follow_up import word_follow_up
from agent.state import ConversationState, Reading
from conversations.channels.templates import for_playbook
from conversations.crm import handoff, scheduled
from conversations.crm.fields import values_of
from conversations.models import Channel, FollowUp, Message
from conversations.outbound import outbox
from conversations.turn import load, load_lead
from leads import changes
from leads.catalogue import playbook_of, published_playbook
from leads.hours import after_quiet_hours
from leads.models import Lead
from leads.playbook import PlaybookSpec
from leads.vocabulary import EndReason, HandledBy, HandoffReason, Kind, Outcome, Signal
from sales.booking.appointments import has_one_to_come
from salesagent.celery import enqueue

Status = Message.Status
TOO_LATE = timedelta(days=3)  # after a pause or an outage, it is for staff to say whether it still fits
LAST_CHANCE = timedelta(days=2)  # how long the last step waits for an answer, at least


def _may_follow_up(lead: Lead, text: str = "") -> bool:
    """The agent's words are for an open lead. Staff's own `text` may be for a customer too."""
    is_open = lead.kind == Kind.LEAD and lead.outcome == Outcome.OPEN
    return not lead.opted_out_at and (is_open or bool(text and lead.kind != Kind.IGNORED))


def _set(lead: Lead, due_at: datetime, step: int | None = None) -> None:
    """The agent's own, for a locked lead."""
    if not lead.follow_ups.filter(by_staff=False).update(due_at=due_at, step=step):
        lead.follow_ups.create(business_id=lead.business_id, due_at=due_at, step=step)


def is_courtesy(reading: Reading) -> bool:
    return bool(reading.takes_leave or reading.agrees) and set(reading.signals) <= {Signal.OTHER}


def plan(lead: Lead, channel: Channel, state: ConversationState, playbook: PlaybookSpec) -> None:
    """After a turn on a locked lead: the agent's follow-up gives way to a date that the lead named, or the first step.

    Staff's stay, and the steps wait for them.
    """
    reading, pending = state.reading, list(lead.follow_ups.all())
    if not _may_follow_up(lead):
        if pending:
            has_ended = state.end_reason or lead.opted_out_at
            scheduled.call_off(lead.follow_ups.all() if has_ended else lead.follow_ups.filter(text=""))
        return
    is_promised = any(row.step is None and not row.by_staff for row in pending)
    if is_promised and is_courtesy(reading) and not state.learned and not reading.call_back_at:
        return  # "ok, obrigada" does not call off "me chama sexta"
    is_agents = lead.handled_by == HandledBy.AGENT
    is_booked = bool(state.appointments or state.results.booking.plans) and has_one_to_come(lead)
    has_steps = playbook.follow_ups and channel.provider != Channel.Provider.INTERNAL and not is_booked
    if is_agents and reading.call_back_at:
        _set(lead, reading.call_back_at)
    elif is_agents and has_steps and not any(row.by_staff for row in pending):
        _set(lead, timezone.now() + timedelta(hours=playbook.follow_ups[0].after_hours), step=0)
    elif pending:
        scheduled.drop_agents(lead)


def schedule(lead: Lead, when: datetime, text: str = "", *, by: User) -> datetime:
    """Staff's own follow-up, in place of the agent's steps. With no text the agent words it.

    Returns when it goes, which is after any quiet hours. Raises ValidationError.
    """
    with changes.changing(lead):
        if not _may_follow_up(lead, text.strip()):
            raise ValidationError(
                _("The agent words follow-ups only for open leads. Write the message yourself.")
                if _may_follow_up(lead, "any")
                else _("This lead has opted out or is ignored, and cannot be followed up.")
            )
        if when <= timezone.now():
            raise ValidationError(_("Choose a time in the future."))
        if not lead.conversations.exists():
            raise ValidationError(_("There is no chat with this lead yet. Send a first message."))
        lead.follow_ups.exclude(step=None).delete()
        when = after_quiet_hours(playbook_of(lead.business), lead.business.local_time(when))
        same = {"business_id": lead.business_id, "due_at": when, "text": text.strip(), "by_staff": True}
        if not lead.follow_ups.filter(**same).exists():
            lead.follow_ups.create(**same, author=by)
        return when


def cancel(lead: Lead, pk: int, *, by: User) -> None:
    """Raises ValidationError if it is no longer pending."""
    with changes.changing(lead):
        if not lead.follow_ups.filter(pk=pk).exists():
            raise ValidationError(_("That follow-up has already been sent or cancelled."))
        scheduled.call_off(lead.follow_ups.filter(pk=pk), by)


def due_leads() -> list[int]:
    due = FollowUp.objects.filter(due_at__lte=timezone.now(), business__paused=False, lead__reply_due_at=None)
    return list(due.order_by().values_list("lead", flat=True).distinct())


def follow_up(lead_id: int) -> None:
    """Send the lead's follow-up, if it is due."""
    lead = Lead.objects.select_related("business").filter(pk=lead_id, follow_ups__due_at__lte=timezone.now()).first()
    if lead is None:
        return
    state = load_lead.state_of(lead, [], load_lead.snapshot(lead, []))
    with transaction.atomic():
        changes.lock(lead)
        due = lead.follow_ups.filter(due_at__lte=timezone.now()).first()
        if due and not lead.business.paused and not lead.reply_due_at:
            _carry_out(lead, due, state)
            lead.save()


def _carry_out(lead: Lead, due: FollowUp, state: ConversationState) -> None:
    playbook, now = playbook_of(lead.business), lead.business.local_time()
    steps = playbook.follow_ups
    ours = lead.messages.exclude(author=Message.Author.LEAD).values_list("status", flat=True).last()
    if not _may_follow_up(lead, due.text) or (lead.handled_by != HandledBy.AGENT and not due.by_staff):
        scheduled.call_off(lead.follow_ups.filter(pk=due.pk))
    elif due.step is not None and (not steps or ours in (Status.FAILED, Status.CANCELLED, Status.UNKNOWN)):
        due.delete()  # the steps were switched off, or the silence is ours; staff see what did not go
    elif due.step is not None and ours in (Status.QUEUED, Status.SENDING):
        _set(lead, now + timedelta(hours=steps[min(due.step, len(steps) - 1)].after_hours), due.step)
    elif due.step is not None and due.step >= len(steps):
        due.delete()
        changes.end_cycle(lead, Outcome.LOST, reason=EndReason.UNRESPONSIVE)
    elif now - due.due_at > TOO_LATE:
        scheduled.call_off(lead.follow_ups.filter(pk=due.pk))
        handoff.show_to_staff(lead, HandoffReason.FOLLOW_UP_LATE)
    elif (allowed := after_quiet_hours(playbook, now)) > now:
        lead.follow_ups.filter(pk=due.pk).update(due_at=allowed)
    else:
        due.delete()
        following = 0 if due.step is None else due.step + 1
        goes_on = steps and _may_follow_up(lead) and lead.handled_by == HandledBy.AGENT and not lead.follow_ups.exists()
        if _send(lead, due, state, playbook) and goes_on:
            wait = timedelta(hours=steps[min(following, len(steps) - 1)].after_hours)
            _set(lead, now + (wait if following < len(steps) else max(wait, LAST_CHANCE)), following)


def _send(lead: Lead, due: FollowUp, state: ConversationState, playbook: PlaybookSpec) -> bool:
    conversation = outbox.latest_conversation(lead)
    if conversation is None:
        return False
    steps = playbook.follow_ups if due.step is None else playbook.follow_ups[due.step : due.step + 1]
    extra: dict[str, Any] = {}
    if lead.marketing_stopped_at and not due.by_staff and due.step is not None:
        return False
    if conversation.window_is_open():
        spec = load.business_spec(lead.business, published_playbook(lead.business), state)
        text = due.text or word_follow_up(state, spec, due.step)
    else:
        step = next((step for step in steps if step.template and not due.text), None)
        values = values_of(lead, changes.name_of(lead.owner) if lead.owner else "")
        if not (step and (found := for_playbook(conversation.channel, step.template, step.parameters, lead, values))):
            handoff.show_to_staff(lead, HandoffReason.WINDOW_CLOSED)
            scheduled.note_unsent(due)
            return False
        text, extra["details"] = found
    author = Message.Author.SELLER if due.by_staff else Message.Author.AGENT
    lead.last_message_at = timezone.now()
    outbox.queue(conversation, text, author=author, user=due.author, purpose=Message.Purpose.FOLLOW_UP, **extra)
    enqueue("conversations.tasks.remember", lead.pk)
    return True
