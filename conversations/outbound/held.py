"""Messages that did not go in time, or at all: the agent answers afresh, or staff are told."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_noop

from conversations.crm import handoff
from conversations.models import Channel, Message, Turn
from conversations.outbound import outbox
from leads import changes
from leads.models import Lead
from leads.vocabulary import HandledBy, HandoffReason, Outcome
from salesagent.celery import enqueue

Status, Purpose = Message.Status, Message.Purpose
REPLY_FRESH_FOR = timedelta(hours=1)
DOUBT_LASTS = timedelta(minutes=1)
LOOKED_BACK = timedelta(days=1)


def drop_if_unwanted(message: Message, lead: Lead) -> bool:
    """Take a locked lead's message out of the outbox, if it must not go now."""
    if not (reason := outbox.reason_to_cancel(message, lead)):
        return False
    message.status, message.error = Status.CANCELLED, reason
    is_agents_reply = message.author == Message.Author.AGENT and message.purpose not in Message.UNPROMPTED
    if reason == outbox.TOO_OLD and not is_agents_reply and message.purpose != Purpose.CAMPAIGN:
        message.status, message.claimed_at = Status.FAILED, timezone.now()  # which staff can send again
    message.save(update_fields=["status", "error", "claimed_at"])
    if is_agents_reply and lead.handled_by != HandledBy.HUMAN and not lead.opted_out_at and not lead.waiting_since:
        lead.waiting_since = message.stored_at
        lead.save(update_fields=["waiting_since"])
    return True


def answer_afresh(message: Message, lead: Lead) -> bool:
    """Replace a locked lead's stale replies by a new turn. Not if one began to go, or tells of something done."""
    if not message.turn_id or timezone.now() - message.stored_at < REPLY_FRESH_FOR:
        return False
    unsent = lead.messages.filter(status=Status.QUEUED, turn__isnull=False)
    turns = list(Turn.objects.filter(pk__in=unsent.values("turn")).order_by("pk"))
    ours = lead.messages.filter(turn__in=turns).exclude(author=Message.Author.LEAD)
    only_talk = Q(status=Status.QUEUED) & (Q(purpose=Purpose.REPLY) | Q(details__has_key="proposal"))
    if lead.handled_by != HandledBy.AGENT or lead.outcome != Outcome.OPEN or ours.exclude(only_talk).exists():
        return False
    reason = gettext_noop("It waited too long, so the agent answered afresh.")
    ours.update(status=Status.CANCELLED, error=reason, details={"settled": True})
    lead.messages.filter(turn__in=turns, author=Message.Author.LEAD).update(status=Status.PENDING, attempts=0)
    lead.progress, lead.reply_due_at = turns[0].before.get("progress", lead.progress), timezone.now()
    lead.revision += 1
    lead.save(update_fields=["progress", "reply_due_at", "revision"])
    enqueue("conversations.tasks.answer", lead.pk)
    return True


def show_undelivered() -> None:
    """A send in doubt first has time to be settled, which cannot begin while its number is down."""
    now = timezone.now()
    in_doubt = Q(status=Status.UNKNOWN, claimed_at__lt=now - DOUBT_LASTS, channel__state=Channel.State.CONNECTED)
    rows = Message.objects.filter(Q(status=Status.FAILED) | in_doubt, claimed_at__gt=now - LOOKED_BACK)
    rows = rows.exclude(purpose=Purpose.CAMPAIGN).exclude(details__has_any_keys=["settled", "shown"])
    rows = rows.exclude(Q(author=Message.Author.AGENT, purpose=Purpose.FOLLOW_UP) & ~Q(error=outbox.TOO_OLD))
    for lead in Lead.objects.filter(pk__in=rows.values("lead")):
        with changes.changing(lead):
            for message in rows.filter(lead=lead).select_for_update(no_key=True, of=["self"]):
                message.details["shown"] = True
                message.save(update_fields=["details"])
                handoff.show_to_staff(lead, HandoffReason.UNDELIVERED)
