"""Sending queued messages: claim, call, record. No transaction is open while WhatsApp is called."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from conversations.channels import registry
from conversations.channels.whatsapp.cloud_errors import WINDOW_CLOSED
from conversations.channels.whatsapp.provider import File, Outgoing, Provider, WhatsAppError
from conversations.models import Channel, Conversation, Message
from conversations.outbound import outbox, reconcile
from leads.alerts import clear_alert, raise_alert
from leads.models import Lead
from leads.vocabulary import HandledBy
from salesagent.celery import enqueue
from salesagent.db import release_connection
from salesagent.queries import run, select, select_one, update

Status = Message.Status
MAX_ATTEMPTS = 45  # three a round, with growing pauses between rounds: about a quarter of an hour
UNKNOWN_HOLDS_FOR = timedelta(seconds=10)
SENDER_DEAD_AFTER = timedelta(seconds=90)
MISCONFIGURED = gettext_noop("The provider refuses to send from %(name)s. Check the number's key and settings.")
_NEXT = "conversation_id = %s AND status IN ('queued', 'sending') ORDER BY id LIMIT 1"


class _Withdrawn(Exception):
    """The message was cancelled or settled after it was claimed."""


def deliver(conversation_id: int) -> None:
    """Send the conversation's queued messages, in order."""
    while message := _claim(conversation_id):
        provider = registry.provider_of(message.channel)
        try:
            _show_typing(provider, message)
            provider_id = _attempt(provider, message)
        except _Withdrawn:
            continue
        except WhatsAppError as error:
            _record_failure(message, error)
        else:
            _record_success(message, provider_id)
        if not run(f"SELECT FROM conversations_message WHERE {_NEXT}", [conversation_id]):
            return  # as it mostly is, which takes no lock to see


@transaction.atomic
def _claim(conversation_id: int) -> Message | None:
    lead = _lock_lead("SELECT lead_id FROM conversations_conversation WHERE id = %s", conversation_id)
    while lead and (message := select_one(Message, ["business", "channel", "conversation"], _NEXT, conversation_id)):
        lead.business = message.channel.business = message.business
        message.conversation.channel = message.channel
        if message.status == Status.SENDING:
            return None
        if _cancel_if_unwanted(message, lead):
            continue
        if _is_held(message):
            return None
        message.status, message.claimed_at = Status.SENDING, timezone.now()
        update(message, "status", "claimed_at")
        return message
    return None


def _lock_lead(id_query: str, pk: int) -> Lead | None:
    """Its business is to be read afterwards, so that a pause is seen."""
    return next(iter(select(Lead, f"id = ({id_query}) FOR NO KEY UPDATE", pk)), None)


def _is_held(message: Message) -> bool:
    now = timezone.now()
    if message.channel.state != Channel.State.CONNECTED:
        return True
    if message.claimed_at and now < message.claimed_at + timedelta(seconds=3 * message.attempts):
        return True
    in_doubt = "business_id = %s AND conversation_id = %s AND status = 'unknown' AND claimed_at > %s"
    return bool(select(Message, in_doubt, message.business_id, message.conversation_id, now - UNKNOWN_HOLDS_FOR))


def _cancel_if_unwanted(message: Message, lead: Lead) -> bool:
    reason = outbox.reason_to_cancel(message, lead)
    if reason:
        message.status, message.error = Status.CANCELLED, reason
        update(message, "status", "error")
        unanswered = lead.handled_by != HandledBy.HUMAN and message.purpose != Message.Purpose.FOLLOW_UP
        if unanswered and not lead.opted_out_at and not lead.waiting_since:
            lead.waiting_since = message.stored_at
            update(lead, "waiting_since")
    return bool(reason)


@contextmanager
def _current(message: Message) -> Iterator[tuple[Lead, Message] | None]:
    """The lead, locked, and the message as it is now; None if the lead was erased meanwhile."""
    with transaction.atomic():
        owner = "SELECT lead_id FROM conversations_message WHERE id = %s"
        # A lead that was merged away while we waited for its lock has passed the message on.
        lead = _lock_lead(owner, message.pk) or _lock_lead(owner, message.pk)
        row = select_one(Message, ["business"], "id = %s FOR NO KEY UPDATE", message.pk)
        if lead and row:
            lead.business = row.business
        yield (lead, row) if lead and row else None


def _show_typing(provider: Provider, message: Message) -> None:
    if message.author != Message.Author.AGENT or message.attempts or message.details.get("template"):
        return
    latest = "lead_id = %s AND channel_id = %s AND author = 'lead' ORDER BY at DESC LIMIT 1"
    last_id = "".join(theirs.provider_id for theirs in select(Message, latest, message.lead_id, message.channel_id))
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
        if row.status != Status.SENDING or row.claimed_at != message.claimed_at or _cancel_if_unwanted(row, lead):
            return False
        row.attempts += 1
        row.claimed_at = message.claimed_at = timezone.now()
        update(row, "attempts", "claimed_at")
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
    language = message.channel.business.language
    return Outgoing(message.conversation.address, message.text, message.reference, file, template, language)


def _record_success(message: Message, provider_id: str) -> None:
    with _current(message) as current:
        if current:
            reconcile.mark_sent(current[1], provider_id)
    clear_alert(message.channel.business, f"misconfigured:{message.channel_id}")


def _record_failure(message: Message, error: WhatsAppError) -> None:
    channel = message.channel
    if error.kind == "disconnected":
        registry.set_state(channel, Channel.State.DISCONNECTED)
    elif error.kind == "misconfigured":
        raise_alert(channel.business, f"misconfigured:{channel.pk}", MISCONFIGURED, name=channel.slug)
    with _current(message) as current:
        if current is None or current[1].status != Status.SENDING:
            return  # an echo or a receipt has shown that it went after all
        row = current[1]
        if error.kind == "unknown":
            row.status, row.claimed_at = Status.UNKNOWN, timezone.now()
            enqueue("conversations.tasks.reconcile", row.pk, countdown=3)
        elif error.kind in ("retry", "disconnected") and row.attempts < MAX_ATTEMPTS:
            row.status = Status.QUEUED
        else:
            row.status = Status.FAILED
        row.error = str(error)
        update(row, "status", "error", "claimed_at")


def release_abandoned() -> None:
    """Free the rows of senders that died. One that had begun its call may have gone, so it is never repeated."""
    now = timezone.now()
    abandoned = Message.objects.filter(status=Status.SENDING, claimed_at__lt=now - SENDER_DEAD_AFTER)
    abandoned.filter(attempts=0).update(status=Status.QUEUED)
    error = gettext_noop("The server stopped while this was being sent.")
    abandoned.update(status=Status.UNKNOWN, error=error, claimed_at=now)


def conversations_to_deliver() -> list[int]:
    overdue = Message.objects.filter(status=Status.QUEUED, stored_at__lt=timezone.now() - timedelta(seconds=2))
    connected = Conversation.objects.filter(pk__in=overdue.values("conversation"), channel__state="connected")
    return list(connected.values_list("pk", flat=True))
