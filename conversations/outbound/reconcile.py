"""Pairing our own send with its id at the provider: from the call's answer, its echo, or the provider's history."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from conversations.channels import registry
from conversations.channels.whatsapp.events import NewMessage
from conversations.channels.whatsapp.provider import WhatsAppError
from conversations.inbound.receipts import apply_early, message_with_id
from conversations.models import Channel, Message
from leads.models import Lead
from salesagent.db import release_connection

Status = Message.Status
RECONCILED_FOR = timedelta(minutes=10)


def mark_sent(message: Message, provider_id: str) -> None:
    """Record the provider's id of a send. The caller holds the lead's lock."""
    if message.provider_id:
        return  # its echo or receipt came first
    twin = message_with_id(message.channel_id, provider_id)
    if twin and twin.purpose == Message.Purpose.AUTOMATIC:
        twin.delete()  # our echo, which came under another address and was taken for another program's message
        twin = None
    message.status, message.error, message.provider_id = Status.SENT, "", "" if twin else provider_id
    message.save(update_fields=["status", "error", "provider_id"])
    if message.provider_id:
        apply_early(message)


def match_echo(channel: Channel, lead: Lead, echo: NewMessage) -> bool:
    """Whether this is one of our own sends, whose id we never heard or have not heard yet. `lead` is locked."""
    begun = Q(claimed_at__range=(echo.at - RECONCILED_FOR, echo.at + RECONCILED_FOR), attempts__gt=0)
    unconfirmed = lead.messages.filter(begun, channel=channel, provider_id="").exclude(author=Message.Author.LEAD)
    # A send that surely failed has no echo from the phone: the same words there are a seller's copy of it.
    if echo.origin == "phone":
        unconfirmed = unconfirmed.exclude(status__in=[Status.QUEUED, Status.FAILED])
    # Latest first, since a retry has the words of the send that it repeats.
    for message in unconfirmed.filter(kind=echo.kind).exclude(status=Status.CANCELLED).order_by("-claimed_at"):
        if message.text.split() == echo.text.split():
            mark_sent(message, echo.id)
            return True
    return False


def reconcile(message_id: int) -> None:
    """Look for a send of unknown outcome in the provider's history."""
    unknown = Message.objects.select_related("channel", "conversation").filter(pk=message_id, status=Status.UNKNOWN)
    if (message := unknown.first()) is None:
        return
    release_connection()
    try:
        provider = registry.provider_of(message.channel)
        history = provider.sent_since(message.conversation.address, message.stored_at - timedelta(seconds=5))
    except WhatsAppError:
        return  # it stays unknown, in staff's sight
    with transaction.atomic():
        lead = Lead.objects.select_for_update(no_key=True).filter(pk=message.lead_id).first()
        for said in history:
            if lead and not message_with_id(message.channel_id, said.id):
                match_echo(message.channel, lead, said)


def to_reconcile() -> list[int]:
    recent = Message.objects.filter(status=Status.UNKNOWN, claimed_at__gt=timezone.now() - RECONCILED_FOR)
    return list(recent.values_list("pk", flat=True))
