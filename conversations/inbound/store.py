"""Storing a message that WhatsApp delivered, and deciding who owes it an answer."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from conversations.channels import registry
from conversations.channels.whatsapp.events import MessageKind, NewMessage
from conversations.crm import handoff, scheduled
from conversations.inbound import catalogue, contacts, opt_outs, receipts
from conversations.models import Channel, Conversation, Message
from conversations.outbound import reconcile
from conversations.turn import lease
from leads.changes import open_cycle
from leads.models import Lead, LeadEvent
from leads.vocabulary import EndReason, HandledBy, HandoffReason, Kind, Outcome
from salesagent.celery import enqueue
from salesagent.db import fetch_all
from salesagent.text import fold, is_blank

Status = Message.Status
CEILING = 5  # someone who never stops typing waits this many quiet periods at most
# Building this through the ORM takes a fifth of a webhook's time.
_KNOWN = """
SELECT EXISTS (SELECT FROM leads_member WHERE business_id = %(business)s AND phone = ANY(%(phones)s::text[])),
    EXISTS (SELECT FROM conversations_message
        WHERE channel_id = %(channel)s AND provider_id = %(id)s AND provider_id <> ''),
    EXISTS (SELECT FROM conversations_earlyevent WHERE channel_id = %(channel)s AND provider_id = %(id)s)
"""


@transaction.atomic
def store(channel: Channel, said: NewMessage) -> None:
    phones = contacts.phones_of(said.contact)
    # A colleague's phone may test the agent. The alerts that it gets are about other leads, and no part of that chat.
    testing = said.origin != "api" and not set(phones).isdisjoint(channel.test_phones)
    lead = contacts.lock_known(channel, contacts.addresses_of(said.contact))
    is_colleague, is_repeated, was_overtaken = _already_known(channel, phones, said.id)
    if is_repeated and lead and said.kind != MessageKind.UNSUPPORTED:
        is_repeated = not _drop_placeholder(lead, channel, said.id)
    if is_repeated or (is_colleague and not testing):
        return
    if lead and said.origin != "lead" and reconcile.match_echo(channel, lead, said):
        return
    if lead is None and said.origin == "api":
        return  # another program's message to a stranger makes no lead
    lead = lead or contacts.create_lead(channel, said.contact)
    contacts.learn(lead, said.contact)
    conversation = contacts.conversation_with(lead, channel, said.contact)
    message = (store_from_lead if said.origin == "lead" else _store_from_business)(lead, conversation, said)
    lead.save()
    if said.media:
        enqueue("conversations.tasks.fetch_media", message.pk)
    if was_overtaken:
        receipts.apply_early(message)


def _drop_placeholder(lead: Lead, channel: Channel, provider_id: str) -> bool:
    """What WhatsApp could not deliver at first comes again, under the same id."""
    unread = lead.messages.filter(kind=MessageKind.UNSUPPORTED, deleted_at=None)
    if not unread.filter(channel=channel, provider_id=provider_id).delete()[0]:
        return False
    is_all = lead.handoff_reason == HandoffReason.UNREADABLE and lead.handled_by == HandledBy.AGENT
    if (
        is_all
        and lead.waiting_since
        and not unread.filter(stored_at__gte=lead.waiting_since - timedelta(minutes=1)).exists()
    ):
        lead.handoff_reason, lead.waiting_since = "", None
    return True


def _already_known(channel: Channel, phones: list[str], provider_id: str) -> tuple[bool, bool, bool]:
    """In one statement: whether a colleague has the phone, the message is stored, and an event came ahead of it."""
    values = {"business": channel.business_id, "channel": channel.pk, "phones": phones, "id": provider_id}
    return fetch_all(_KNOWN, values)[0]


def store_from_lead(lead: Lead, conversation: Conversation, said: NewMessage) -> Message:
    """Store what a locked lead said, and set when it is answered. The caller saves the lead."""
    at = min(said.at, timezone.now())
    if said.is_notice:  # two programs would answer each other for ever
        automatic = {"purpose": Message.Purpose.AUTOMATIC, "status": Status.RECEIVED}
        return _create(lead, conversation, said, author=Message.Author.LEAD, **automatic)
    if lead.campaign_at and (conversation.lead_wrote_at or lead.campaign_at) <= lead.campaign_at:
        lead.recipients.filter(sent_at__lte=at + timedelta(seconds=1), until__gt=at).update(answered=True)
    if conversation.lead_wrote_at is None or at >= conversation.lead_wrote_at:
        conversation.address, conversation.lead_wrote_at = said.contact.address, at
        conversation.save(update_fields=["address", "lead_wrote_at"])
    if said.ad and not lead.ad:
        lead.source, lead.ad = lead.source or "ad", asdict(said.ad)
    needs_answer = not _says_nothing(said) and lead.kind != Kind.IGNORED
    channel = conversation.channel
    is_readable = said.kind != MessageKind.UNSUPPORTED
    for_agent = needs_answer and is_readable and registry.agent_serves(channel, lead)
    status = Status.PENDING if for_agent else Status.RECEIVED
    message = _create(lead, conversation, said, author=Message.Author.LEAD, status=status)
    if not needs_answer:
        return message
    if not for_agent:  # otherwise the turn replaces it, and none is sent before that
        scheduled.drop_agents(lead)
    if not for_agent or lead.business.paused:
        opt_outs.honour(lead, [message])
    if not is_readable and not _answered_from_the_phone(lead, message):
        handoff.show_to_staff(lead, HandoffReason.UNREADABLE)
    handoff.release_from_former_owner(lead)
    if lead.outcome == Outcome.LOST and lead.cycles.filter(number=lead.cycle, reason=EndReason.UNRESPONSIVE).exists():
        open_cycle(lead)
    for_staff = not for_agent or lead.handled_by != HandledBy.AGENT or lead.business.paused
    if for_staff and not _answered_from_the_phone(lead, message):
        lead.waiting_since = lead.waiting_since or at
    if for_agent:
        _set_reply_time(lead, channel)
    return message


def _says_nothing(said: NewMessage) -> bool:
    is_bare_text = said.kind == MessageKind.TEXT and not (said.ad or said.cart or said.product)
    return said.kind == MessageKind.STICKER or (is_bare_text and is_blank(said.text))


def _answered_from_the_phone(lead: Lead, message: Message) -> bool:
    """Webhooks come in any order, so a seller's answer can be here first."""
    answers = {"author": Message.Author.SELLER, "purpose": Message.Purpose.REPLY, "user": None}
    return lead.last_message_at > message.at and lead.messages.filter(**answers, at__gt=message.at).exists()


def _set_reply_time(lead: Lead, channel: Channel) -> None:
    now, quiet = timezone.now(), timedelta(seconds=lead.business.reply_delay_seconds)
    due = now + quiet
    if lead.reply_due_at:
        due = min(due, (lease.first_pending_at(lead) or now) + CEILING * quiet)
    lead.reply_due_at = due
    # The internal channel's caller runs the turn itself; the sweep steps in only if that caller dies.
    if channel.provider == Channel.Provider.INTERNAL:
        lead.reply_due_at = now + timedelta(minutes=1)
    elif not lease.has_backlog(lead.business):  # a flood's tasks would only stand in the way of other businesses'
        enqueue("conversations.tasks.answer", lead.pk, lead.business_id, countdown=max((due - now).total_seconds(), 0))


def _store_from_business(lead: Lead, conversation: Conversation, said: NewMessage) -> Message:
    listed = {" ".join(fold(text).split()) for text in conversation.channel.automatic_messages}
    automatic = said.origin == "api" or said.is_notice or " ".join(fold(said.text).split()) in listed
    purpose = Message.Purpose.AUTOMATIC if automatic else Message.Purpose.REPLY
    message = _create(lead, conversation, said, author=Message.Author.SELLER, purpose=purpose, status=Status.SENT)
    # WhatsApp's times are whole seconds. What a seller wrote before handing back is no new take-over.
    written = said.at + timedelta(seconds=1)
    if not automatic and not lead.events.filter(type=LeadEvent.Type.HAND_BACK, at__gte=written).exists():
        handoff.give_to_person(lead, HandoffReason.SELLER_WROTE, None)
        lead.revision += 1
        if conversation.lead_wrote_at is None or conversation.lead_wrote_at < written:
            lead.waiting_since = None
    enqueue("conversations.tasks.remember", lead.pk)
    return message


def _create(lead: Lead, conversation: Conversation, said: NewMessage, **fields: Any) -> Message:
    said = catalogue.matched(lead.business, said)
    now, channel, media = timezone.now(), conversation.channel, said.media
    quoted = lead.messages.filter(provider_id=said.quoted_id).first() if said.quoted_id else None
    details = said.details | ({"quoted_text": said.quoted_text} if said.quoted_text and not quoted else {})
    # Within the second that WhatsApp names, the time of arrival keeps the transcript in order.
    at = min(now, said.at + timedelta(microseconds=999_999))
    lead.last_message_at = max(lead.last_message_at, at)
    return Message.objects.create(
        business_id=lead.business_id,
        lead=lead,
        conversation=conversation,
        channel=channel,
        provider_id=said.id,
        kind=said.kind,
        text=said.text,
        media=media.reference if media else None,
        mime_type=media.mime_type[:120] if media else "",
        file_name=media.file_name[:255] if media else "",
        quoted=quoted,
        details=details,
        at=at,
        **fields,
    )
