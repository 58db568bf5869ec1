"""Writing to a lead who went silent. At most one follow-up is pending, as a row with a time."""

from datetime import datetime, timedelta

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agent.guided.follow_up import word_follow_up
from agent.state import ConversationState, Reading
from conversations.crm import handoff
from conversations.models import Channel, FollowUp, Message
from conversations.outbound import outbox
from conversations.turn import load
from leads import changes
from leads.catalogue import playbook_of, published_playbook
from leads.hours import after_quiet_hours
from leads.models import Lead
from leads.playbook import PlaybookSpec
from leads.vocabulary import EndReason, HandledBy, HandoffReason, Kind, Outcome, Signal
from sales.booking.appointments import has_one_to_come
from salesagent.celery import enqueue

Status = Message.Status
LAST_CHANCE = timedelta(days=2)  # how long the last step waits for an answer, at least


def _may_follow_up(lead: Lead) -> bool:
    return lead.kind == Kind.LEAD and lead.outcome == Outcome.OPEN and not lead.opted_out_at


def _set(lead: Lead, due_at: datetime, step: int | None = None, text: str = "", by: User | None = None) -> None:
    values = {"due_at": due_at, "step": step, "text": text, "author": by}
    row = FollowUp(business_id=lead.business_id, lead=lead, **values)
    FollowUp.objects.bulk_create([row], update_conflicts=True, unique_fields=["lead"], update_fields=list(values))


def is_courtesy(reading: Reading) -> bool:
    return bool(reading.takes_leave or reading.agrees) and set(reading.signals) <= {Signal.OTHER}


def plan(lead: Lead, channel: Channel, state: ConversationState, playbook: PlaybookSpec) -> None:
    """After a turn on a locked lead: what was pending gives way to the date that the lead named, or the first step."""
    reading = state.reading
    courtesy = is_courtesy(reading) and not state.learned
    if courtesy and not reading.call_back_at and _may_follow_up(lead) and lead.follow_ups.filter(step=None).exists():
        return  # "ok, obrigada" does not call off "me chama sexta"
    wanted = _may_follow_up(lead) and lead.handled_by == HandledBy.AGENT
    is_booked = bool(state.appointments or state.results.booking.plans) and has_one_to_come(lead)
    if wanted and reading.call_back_at:
        _set(lead, reading.call_back_at)
    elif wanted and playbook.follow_ups and channel.provider != Channel.Provider.INTERNAL and not is_booked:
        _set(lead, timezone.now() + timedelta(hours=playbook.follow_ups[0].after_hours), step=0)
    else:
        cancel(lead)


def schedule(lead: Lead, when: datetime, text: str = "", *, by: User) -> None:
    """Staff's own follow-up, in place of any other. With no text the agent words it. Raises ValidationError."""
    with changes.changing(lead):
        if not _may_follow_up(lead):
            raise ValidationError(_("Only an open lead who has not opted out can be followed up."))
        if when <= timezone.now():
            raise ValidationError(_("Choose a time in the future."))
        if not lead.conversations.exists():
            raise ValidationError(_("There is no chat with this lead yet. Send a first message."))
        _set(lead, when, text=text.strip(), by=by)


def cancel(lead: Lead) -> None:
    lead.follow_ups.all().delete()


def due_leads() -> list[int]:
    due = FollowUp.objects.filter(due_at__lte=timezone.now(), business__paused=False, lead__reply_due_at=None)
    return list(due.values_list("lead", flat=True))


def follow_up(lead_id: int) -> None:
    """Send the lead's follow-up, if it is due."""
    lead = Lead.objects.select_related("business").filter(pk=lead_id, follow_ups__due_at__lte=timezone.now()).first()
    if lead is None:
        return
    state = load.state_of(lead, [], load.snapshot(lead, []))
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
    if not _may_follow_up(lead) or (lead.handled_by != HandledBy.AGENT and not due.author_id):
        due.delete()
    elif due.step is not None and (not steps or ours in (Status.FAILED, Status.CANCELLED)):
        due.delete()  # the steps were switched off, or the silence is ours; staff see what did not go
    elif due.step is not None and ours in (Status.QUEUED, Status.SENDING):
        _set(lead, now + timedelta(hours=steps[min(due.step, len(steps) - 1)].after_hours), due.step)
    elif due.step is not None and due.step >= len(steps):
        due.delete()
        changes.end_cycle(lead, Outcome.LOST, reason=EndReason.UNRESPONSIVE)
    elif (allowed := after_quiet_hours(playbook, now)) > now:
        _set(lead, allowed, due.step, due.text, due.author)
    else:
        due.delete()
        following = 0 if due.step is None else due.step + 1
        if _send(lead, due, state, playbook) and steps and lead.handled_by == HandledBy.AGENT:
            wait = timedelta(hours=steps[min(following, len(steps) - 1)].after_hours)
            _set(lead, now + (wait if following < len(steps) else max(wait, LAST_CHANCE)), following)


def _send(lead: Lead, due: FollowUp, state: ConversationState, playbook: PlaybookSpec) -> bool:
    conversation = outbox.latest_conversation(lead)
    if conversation is None:
        return False
    steps = playbook.follow_ups if due.step is None else playbook.follow_ups[due.step : due.step + 1]
    extra = {}
    if not conversation.window_is_open():
        template = next((step.template for step in steps if step.template), "")
        if not template or due.text:
            handoff.flag_for_staff(lead, HandoffReason.WINDOW_CLOSED)
            return False
        extra = {"details": {"template": template}}
    spec = load.business_spec(lead.business, published_playbook(lead.business), state)
    text = f"[{extra['details']['template']}]" if extra else due.text or word_follow_up(state, spec, due.step)
    author = Message.Author.SELLER if due.author_id else Message.Author.AGENT
    lead.last_message_at = timezone.now()
    outbox.queue(conversation, text, author=author, user=due.author, purpose=Message.Purpose.FOLLOW_UP, **extra)
    enqueue("conversations.tasks.remember", lead.pk)
    return True
