"""Outgoing messages as rows: queueing them, and deciding that one must no longer go."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from conversations.channels import registry
from conversations.channels.whatsapp.cloud_errors import STOPPED_MARKETING
from conversations.channels.whatsapp.formatting import split, to_whatsapp
from conversations.models import Channel, Conversation, Message
from conversations.outbound.campaigns import audience
from leads.models import Lead
from leads.vocabulary import HandledBy, Kind, Outcome
from salesagent.celery import enqueue

Status = Message.Status
RECEIPT_PATIENCE = timedelta(minutes=30)
_BY_CODE = (Message.Purpose.RECEIPT, Message.Purpose.REMINDER)
_AS_WRITTEN = (*_BY_CODE, Message.Purpose.CAMPAIGN)
TROUBLE_SHOWN_FOR = timedelta(days=7)
TOO_OLD = gettext_noop("It waited too long to be sent.")


def latest_conversation(lead: Lead) -> Conversation | None:
    return lead.conversations.select_related("channel").order_by(F("lead_wrote_at").desc(nulls_last=True)).first()


def conversation_on(lead: Lead, channel: Channel) -> Conversation | None:
    """A locked lead's chat on this number, begun if need be. None when there is no phone to begin one with."""
    found = lead.conversations.filter(channel=channel).first()
    if found is None and lead.phone:
        return lead.conversations.create(business_id=lead.business_id, channel=channel, address=lead.phone[1:])
    return found


def queue(conversation: Conversation, text: str, *, choices: Sequence[str] = (), **fields: Any) -> list[Message]:
    """Queue a text, in as many bubbles as it needs. The caller holds the lead's lock.

    On the Cloud API, the bubble that numbers all the `choices` gets them as buttons.
    """
    channel = conversation.channel
    internal = channel.provider == Channel.Provider.INTERNAL
    by_agent = fields["author"] == Message.Author.AGENT
    splits = channel.provider == Channel.Provider.EVOLUTION if channel.split_replies is None else channel.split_replies
    whole = internal or "file" in fields or "details" in fields  # a caption or a template stays in one piece
    text = to_whatsapp(text) if by_agent and fields.get("purpose") not in _AS_WRITTEN else text
    rows = [
        Message(
            business_id=conversation.business_id,
            lead_id=conversation.lead_id,
            conversation=conversation,
            channel=channel,
            status=Status.SENT if internal else Status.QUEUED,
            text=bubble,
            **fields,
        )
        for bubble in ([text] if whole else split(text, bubbles=splits and by_agent))
    ]
    for row in rows if choices and channel.provider == Channel.Provider.CLOUD else ():
        if all(f"{number}. {choice}" in row.text for number, choice in enumerate(choices, 1)):
            row.details = row.details | {"choices": list(choices)}
    Message.objects.bulk_create(rows)
    if not internal:
        enqueue("conversations.tasks.deliver", conversation.pk, conversation.business_id)
    return rows


def reason_to_cancel(message: Message, lead: Lead) -> str:
    """Why this message must not go now, in words for staff. Empty when it may."""
    opted_out = lead.opted_out_at and message.purpose != Message.Purpose.OPT_OUT_CONFIRMATION
    now, until = timezone.now(), message.details.get("until")
    is_old = now - message.stored_at > timedelta(hours=lead.business.stale_after_hours)
    if lead.marketing_stopped_at and message.details.get("marketing"):
        return STOPPED_MARKETING
    if message.author != Message.Author.AGENT:
        overtaken = lead.opted_out_at and message.stored_at < lead.opted_out_at
        return gettext_noop("The lead asked for no more messages.") if overtaken else TOO_OLD if is_old else ""
    if lead.handled_by == HandledBy.HUMAN or lead.kind == Kind.IGNORED:
        return gettext_noop("A person took the chat over.")
    if opted_out:
        return gettext_noop("The lead asked for no more messages.")
    if lead.business.paused or not registry.agent_serves(message.channel, lead):
        return gettext_noop("The agent was paused.")
    if message.purpose == Message.Purpose.CAMPAIGN and (reason := audience.reason_to_withdraw(message, lead)):
        return reason
    if until and now > datetime.fromisoformat(until):
        return gettext_noop("Its time had passed.")
    if message.purpose == Message.Purpose.FOLLOW_UP and (
        lead.last_message_at > message.stored_at or lead.outcome != Outcome.OPEN
    ):
        return gettext_noop("The follow-up is no longer needed.")
    return TOO_OLD if is_old else ""


def cancel_unwanted(lead: Lead) -> int:
    """Cancel what a locked lead has queued and must no longer get. Returns how many."""
    cancelled = 0
    for message in lead.messages.filter(status=Status.QUEUED):
        if (reason := reason_to_cancel(message, lead)) not in ("", TOO_OLD):  # the sender shows those to staff
            cancelled += Message.objects.filter(pk=message.pk).update(status=Status.CANCELLED, error=reason)
    return cancelled


def cancel_queued(conversation: Conversation) -> None:
    reason = gettext_noop("The number that it was for was removed.")
    conversation.messages.filter(status=Status.QUEUED).update(status=Status.CANCELLED, error=reason)


def troubled(messages: QuerySet[Message]) -> QuerySet[Message]:
    """Recent sends that failed, may not have gone, or never got a receipt, and cancelled receipts and reminders."""
    now = timezone.now()
    silent = Q(status=Status.SENT, claimed_at__lt=now - RECEIPT_PATIENCE) & ~Q(details__has_key="receipt")
    tried = (Q(status__in=[Status.FAILED, Status.UNKNOWN]) | silent) & Q(claimed_at__gt=now - TROUBLE_SHOWN_FOR)
    untold = Q(status=Status.CANCELLED, purpose__in=_BY_CODE, stored_at__gt=now - TROUBLE_SHOWN_FOR)
    return messages.filter(tried | untold).exclude(details__has_key="settled").exclude(purpose=Message.Purpose.CAMPAIGN)
