"""Pairing our own send with its id at the provider: from the call's answer, its echo, or the provider's history."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_noop

from conversations.channels import registry
from conversations.channels.whatsapp.events import NewMessage
from conversations.channels.whatsapp.provider import WhatsAppError
from conversations.channels.whatsapp.transport import MAY_HAVE_GONE
from conversations.inbound.receipts import apply_early, message_with_id
from conversations.models import Channel, Message
from leads.models import Lead
from salesagent.celery import enqueue
from salesagent.db import release_connection

Status = Message.Status
RECONCILED_FOR = timedelta(minutes=10)
SETTLES_IN = timedelta(seconds=20)  # a provider may still be sending after its proxy has given up
_DEALT_WITH = {"resent", "shown", "settled"}
SERVER_STOPPED = gettext_noop("The server stopped while this was being sent.")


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
    """Look for a send of unknown outcome in the provider's history, and send it again if it surely did not go."""
    unknown = Message.objects.select_related("channel", "conversation").filter(pk=message_id, status=Status.UNKNOWN)
    if (message := unknown.first()) is None:
        return
    release_connection()
    asked_at = timezone.now()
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
        row = unknown.select_for_update(no_key=True, of=["self"]).filter(claimed_at__lt=asked_at - SETTLES_IN).first()
        if row and _may_go_again(row, history):
            row.status, row.error, row.details = Status.QUEUED, "", row.details | {"resent": True}
            row.save(update_fields=["status", "error", "details"])
            enqueue("conversations.tasks.deliver", row.conversation_id, row.business_id)


def _may_go_again(message: Message, history: list[NewMessage]) -> bool:
    """Once, and only in its place in the chat. Meta keeps no history, Evolution's knows a chat only by its full
    address, and after an error of Evolution's own the history may be what failed."""
    has_history = message.channel.provider == Channel.Provider.EVOLUTION and "@" in message.conversation.address
    is_absent = not any(said.text.split() == message.text.split() for said in history)
    is_first_doubt = message.error in (MAY_HAVE_GONE, SERVER_STOPPED) and not message.details.keys() & _DEALT_WITH
    later = Message.objects.filter(conversation=message.conversation_id, pk__gt=message.pk)
    overtaken = later.exclude(author=Message.Author.LEAD).exclude(status__in=[Status.QUEUED, Status.CANCELLED])
    is_wanted = message.purpose != Message.Purpose.CAMPAIGN and not overtaken.exists()
    return has_history and is_absent and is_first_doubt and is_wanted


def to_reconcile() -> list[int]:
    """Also older ones, which wait for their number to be back."""
    now = timezone.now()
    is_open = Q(claimed_at__gt=now - RECONCILED_FOR) | ~Q(details__has_any_keys=["shown", "settled"])
    unknown = Message.objects.filter(is_open, status=Status.UNKNOWN, claimed_at__gt=now - timedelta(days=1))
    return list(unknown.filter(channel__state=Channel.State.CONNECTED).values_list("pk", flat=True))
