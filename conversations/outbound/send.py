"""Sending queued messages: claim, call, record. No transaction is open while WhatsApp is called."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Case, Exists, QuerySet, Subquery, When
from django.utils import timezone
from django.utils.translation import gettext_noop

from conversations.channels import connection, registry
from conversations.channels.whatsapp.cloud_errors import WINDOW_CLOSED
from conversations.channels.whatsapp.provider import File, Outgoing, Provider, WhatsAppError
from conversations.inbound.receipts import apply_early, heed_code
from conversations.models import Channel, Conversation, EarlyEvent, Message
from conversations.outbound import held, pace, reconcile
from conversations.outbound.campaigns import running
from leads.models import Lead
from salesagent.celery import enqueue
from salesagent.db import release_connection

Status = Message.Status
# Three a round, with growing pauses: about a quarter of an hour, or for as long as its number is down.
MAX_ATTEMPTS = 45
LONGEST_PAUSE = 60
UNKNOWN_HOLDS_FOR = timedelta(seconds=30)  # time to settle it, and to send it again in its place
SENDER_DEAD_AFTER = timedelta(seconds=90)
MOST_TRIED_AT_ONCE = 50


class _Withdrawn(Exception):
    """The message was cancelled or confirmed after it was claimed."""


def deliver(conversation_id: int) -> None:
    """Send the conversation's queued messages, in order."""
    while message := _claim(conversation_id):
        provider = registry.provider_of(message.channel)
        try:
            _show_typing(provider, message, message.answers or "")
            provider_id = _attempt(provider, message)
        except _Withdrawn:
            continue
        except WhatsAppError as error:
            _record_failure(message, error)
        else:
            if not _record_success(message, provider_id):
                return


def trickle(channel_id: int) -> None:
    """Send the number's next message that is no reply, if its pace allows. Reminders go first."""
    in_turn = ("attempts", "-purpose", "pk")  # reminder, follow_up, campaign
    first = pace.queued().filter(channel=channel_id).order_by(*in_turn)
    for conversation_id in first.values_list("conversation", flat=True)[:MOST_TRIED_AT_ONCE]:
        channel = pace.ready_channels().select_related("business").filter(pk=channel_id).first()
        if channel is None or pace.is_quiet(channel.business):
            return
        deliver(conversation_id)


def _unsent(conversation_id: int) -> QuerySet[Message]:
    unsent = Message.objects.filter(conversation=conversation_id, status__in=[Status.QUEUED, Status.SENDING])
    place = Case(When(status=Status.SENDING, then=0), When(purpose__in=Message.UNPROMPTED, then=2), default=1)
    return unsent.order_by(place, "pk")


@transaction.atomic
def _claim(conversation_id: int) -> Any:
    lead = _lock_lead_of(Conversation.objects.filter(pk=conversation_id))
    while lead and (message := _next(conversation_id, lead)):
        lead.business = message.channel.business = message.business
        message.conversation.channel = message.channel
        if message.status == Status.SENDING:
            return None
        if held.drop_if_unwanted(message, lead):
            continue
        if message.is_behind_a_doubt or _is_held(message):
            return None
        if held.answer_afresh(message, lead):
            continue
        if message.purpose in Message.UNPROMPTED and (lead.reply_due_at or not pace.claim_slot(message)):
            return None
        message.status, message.claimed_at = Status.SENDING, timezone.now()
        message.save(update_fields=["status", "claimed_at"])
        return message
    return None


def _next(conversation_id: int, lead: Lead) -> Any:
    """With `is_behind_a_doubt`, and `answers`: the provider's id of the lead's last message."""
    chat = Message.objects.filter(business=lead.business_id, conversation=conversation_id)
    in_doubt = chat.filter(status=Status.UNKNOWN, claimed_at__gt=timezone.now() - UNKNOWN_HOLDS_FOR)
    theirs = chat.filter(lead=lead, author=Message.Author.LEAD).order_by("-at").values("provider_id")[:1]
    unsent = _unsent(conversation_id).select_related("business", "channel", "conversation")
    return unsent.annotate(is_behind_a_doubt=Exists(in_doubt), answers=Subquery(theirs)).first()


def _lock_lead_of(row: QuerySet[Conversation] | QuerySet[Message]) -> Lead | None:
    """Its business is to be read afterwards, so that a pause is seen."""
    return Lead.objects.select_for_update(no_key=True).filter(pk=Subquery(row.values("lead"))).first()


def _is_held(message: Message) -> bool:
    now = timezone.now()
    if message.channel.state != Channel.State.CONNECTED or message.business.frozen:
        return True
    pause = timedelta(seconds=min(3 * message.attempts, LONGEST_PAUSE))
    return message.claimed_at is not None and now < message.claimed_at + pause


@contextmanager
def _current(message: Message) -> Iterator[tuple[Lead, Message] | None]:
    """The lead, locked, and the message as it is now; None if the lead was erased meanwhile."""
    with transaction.atomic():
        stored = Message.objects.filter(pk=message.pk)
        # A lead that was merged away while we waited for its lock has passed the message on.
        lead = _lock_lead_of(stored) or _lock_lead_of(stored)
        row = stored.select_related("business").select_for_update(of=["self"], no_key=True).first()
        if lead and row:
            lead.business = row.business
        yield (lead, row) if lead and row else None


def _show_typing(provider: Provider, message: Message, last_id: str) -> None:
    if message.author != Message.Author.AGENT or message.attempts or message.details.get("template"):
        return
    release_connection()
    seconds = min(message.channel.business.reply_delay_seconds / 4, 1.5)
    provider.show_typing(message.conversation.address, last_id, seconds)


@registry.backing_off
def _attempt(provider: Provider, message: Message) -> str:
    outgoing = _outgoing(message)
    if not _begin(message):
        raise _Withdrawn
    release_connection()
    return provider.send(outgoing)


def _begin(message: Message) -> bool:
    """The last look before a send, under the lock that a take-over needs too."""
    with _current(message) as current:
        if current is None:
            return False
        lead, row = current
        row.channel = message.channel
        if row.status != Status.SENDING or row.claimed_at != message.claimed_at or held.drop_if_unwanted(row, lead):
            return False
        if row.purpose in Message.UNPROMPTED and lead.reply_due_at:  # what they just wrote may be an opt-out
            Message.objects.filter(pk=row.pk).update(status=Status.QUEUED)
            return False
        if row.purpose == Message.Purpose.CAMPAIGN:
            running.note_going(row, lead)
        row.attempts += 1
        row.claimed_at = message.claimed_at = timezone.now()
        row.save(update_fields=["attempts", "claimed_at"])
        return True


def _outgoing(message: Message) -> Outgoing:
    template, file = message.details.get("template", ""), None
    if not template and not message.conversation.window_is_open():
        raise WhatsAppError("failed", WINDOW_CLOSED)
    if message.file:
        try:
            with message.file.open("rb") as content:
                file = File(content.read(), message.mime_type, message.file_name)
        except OSError:
            raise WhatsAppError("failed", gettext_noop("The file is no longer in storage.")) from None
    details, said = message.details, (message.conversation.address, message.text, message.reference)
    language = details.get("language", message.channel.business.language)
    return Outgoing(*said, file, template, language, details.get("components", ()), details.get("choices", ()))


def _record_success(message: Message, provider_id: str) -> bool:
    """Says whether the conversation has more to send. Only an echo or a receipt that came first calls for a lock."""
    row = Message.objects.filter(pk=message.pk)
    try:
        is_done = row.filter(provider_id="").update(status=Status.SENT, error="", provider_id=provider_id)
    except IntegrityError:
        is_done = 0
    early = EarlyEvent.objects.filter(channel=message.channel_id, provider_id=provider_id)
    is_overtaken, has_more = row.values_list(Exists(early), Exists(_unsent(message.conversation_id))).first() or (0, 0)
    if is_overtaken or not is_done:
        with _current(message) as current:
            if current:
                reconcile.mark_sent(current[1], provider_id)
                apply_early(current[1])
    connection.note_sent(message.channel)
    return bool(has_more)


def _record_failure(message: Message, error: WhatsAppError) -> None:
    channel = message.channel
    connection.note_failure(channel, error)
    with _current(message) as current:
        if current is None or current[1].status != Status.SENDING:
            return  # an echo or a receipt has shown that it went after all
        row = current[1]
        if error.kind == "unknown":
            row.status, row.claimed_at = Status.UNKNOWN, timezone.now()
            for seconds in (3, reconcile.SETTLES_IN.seconds + 1):
                enqueue("conversations.tasks.reconcile", row.pk, countdown=seconds)
        elif error.kind in ("retry", "disconnected") and (row.attempts < MAX_ATTEMPTS or channel.is_down):
            row.status = Status.QUEUED
        else:
            row.status = Status.FAILED
        row.error, row.details = str(error), row.details | ({"code": error.code} if error.code else {})
        row.save(update_fields=["status", "error", "claimed_at", "details"])
        heed_code(row, error.code)


def release_abandoned() -> None:
    """Free the rows of senders that died. One that had begun its call may have gone, so it is never repeated."""
    now = timezone.now()
    abandoned = Message.objects.filter(status=Status.SENDING, claimed_at__lt=now - SENDER_DEAD_AFTER)
    abandoned.filter(attempts=0).update(status=Status.QUEUED)
    abandoned.update(status=Status.UNKNOWN, error=reconcile.SERVER_STOPPED, claimed_at=now)


def conversations_to_deliver() -> list[tuple[int, int]]:
    """Each with its business."""
    overdue = Message.objects.filter(status=Status.QUEUED, stored_at__lt=timezone.now() - timedelta(seconds=2))
    replies = overdue.filter(channel__state=Channel.State.CONNECTED).exclude(purpose__in=Message.UNPROMPTED)
    return list(replies.values_list("conversation", "business").distinct())
