"""Learning what became of a message: receipts, echoes, edits, deletions and reactions, in any order."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from pydantic import TypeAdapter

from conversations import channels, edits
from conversations.models import Channel, EarlyEvent, Message
from conversations.whatsapp.events import Deleted, Edited, Reacted, Receipt, Said
from conversations.whatsapp.provider import WhatsAppError
from leads.models import Lead
from salesagent.db import release_connection, select

Status = Message.Status
Change = Receipt | Edited | Deleted | Reacted
EARLY_EVENTS_KEPT = timedelta(days=2)
RECONCILED_FOR = timedelta(minutes=10)
_TYPES = {type_.__name__: TypeAdapter(type_) for type_ in (Receipt, Edited, Deleted, Reacted)}
# A "delivered" receipt can land after "read", so status only moves forward. A failure outranks a mere "sent".
_PROGRESS: list[str] = [Status.QUEUED, Status.SENDING, Status.UNKNOWN, Status.SENT, Status.FAILED]
_PROGRESS += [Status.DELIVERED, Status.READ]


def message_with_id(channel_id: int, provider_id: str) -> Message | None:
    found = select(Message, "channel_id = %s AND provider_id = %s AND provider_id <> ''", channel_id, provider_id)
    return found[0] if found else None


@transaction.atomic
def apply_change(channel: Channel, change: Change) -> None:
    message = message_with_id(channel.pk, change.id)
    if message is None and isinstance(change, Receipt) and (pk := Message.pk_in(change.reference)):
        message = (
            Message.objects.filter(channel=channel, pk=pk, provider_id="").exclude(author=Message.Author.LEAD).first()
        )
    if message:
        _apply(message, change)
        return
    type_ = type(change).__name__
    data = _TYPES[type_].dump_python(change, mode="json")  # type: ignore[arg-type]
    EarlyEvent.objects.create(business=channel.business, channel=channel, provider_id=change.id, type=type_, data=data)


def apply_early(message: Message) -> None:
    """Apply what arrived ahead of a message that now has its provider's id."""
    target = (message.channel_id, message.provider_id)
    for early in select(EarlyEvent, "channel_id = %s AND provider_id = %s ORDER BY id", *target):
        _apply(message, _TYPES[early.type].validate_python(early.data))
        early.delete()


def sweep_early() -> None:
    """An event and its message can be stored at the same instant, each without seeing the other."""
    now = timezone.now()
    stored = Message.objects.exclude(provider_id="")
    target = stored.filter(channel=OuterRef("channel"), provider_id=OuterRef("provider_id"))
    for early in EarlyEvent.objects.filter(Exists(target), received_at__gt=now - timedelta(minutes=5)):
        with transaction.atomic():
            apply_early(stored.get(channel=early.channel_id, provider_id=early.provider_id))
    EarlyEvent.objects.filter(received_at__lt=now - EARLY_EVENTS_KEPT).delete()


def _apply(message: Message, change: Change) -> None:
    if isinstance(change, Reacted):
        Message.objects.filter(pk=message.pk).update(reaction=change.emoji[:32])
    elif isinstance(change, Receipt):
        _advance(message, change)
    else:
        edits.rewrite(message, change)


def _advance(message: Message, receipt: Receipt) -> None:
    message.refresh_from_db(from_queryset=Message.objects.select_for_update(no_key=True))
    if message.status not in _PROGRESS:
        return
    # A send that we took for failed, before it had an id, did go.
    if _PROGRESS.index(receipt.status) > _PROGRESS.index(message.status) or not message.provider_id:
        message.status, message.error = receipt.status, receipt.error
    message.provider_id, message.details = receipt.id, message.details | {"receipt": True}
    message.save(update_fields=["status", "error", "provider_id", "details"])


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


def match_echo(channel: Channel, lead: Lead, echo: Said) -> bool:
    """Whether this is one of our own sends, whose id we never heard or have not heard yet. `lead` is locked."""
    begun = Q(claimed_at__range=(echo.at - RECONCILED_FOR, echo.at + RECONCILED_FOR), attempts__gt=0)
    unsettled = lead.messages.filter(begun, channel=channel, provider_id="").exclude(author=Message.Author.LEAD)
    # A send that surely failed has no echo from the phone: the same words there are a seller's copy of it.
    if echo.origin == "phone":
        unsettled = unsettled.exclude(status__in=[Status.QUEUED, Status.FAILED])
    # Latest first, since a retry has the words of the send that it repeats.
    for message in unsettled.filter(kind=echo.kind).exclude(status=Status.CANCELLED).order_by("-claimed_at"):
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
        provider = channels.provider_of(message.channel)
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
