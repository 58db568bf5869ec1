"""Applying receipts, edits, deletions and reactions to their message, even when they arrive ahead of it."""

from datetime import timedelta
from typing import get_args

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from pydantic import TypeAdapter

from conversations.channels import connection
from conversations.channels.whatsapp.cloud_errors import MARKETING_STOPPED, error_for_code
from conversations.channels.whatsapp.events import Deleted, Edited, Reacted, Receipt
from conversations.inbound import edits
from conversations.models import Channel, EarlyEvent, Message
from leads.models import Lead

Status = Message.Status
Change = Receipt | Edited | Deleted | Reacted
EARLY_EVENTS_KEPT = timedelta(days=2)
_TYPES: dict[str, TypeAdapter[Change]] = {type_.__name__: TypeAdapter(type_) for type_ in get_args(Change)}
# A "delivered" receipt can land after "read", so status only moves forward. A failure outranks a mere "sent".
_PROGRESS: list[str] = [Status.QUEUED, Status.SENDING, Status.UNKNOWN, Status.SENT, Status.FAILED]
_PROGRESS += [Status.DELIVERED, Status.READ]


def message_with_id(channel_id: int, provider_id: str) -> Message | None:
    return Message.objects.filter(channel=channel_id, provider_id=provider_id).exclude(provider_id="").first()


@transaction.atomic
def apply_change(channel: Channel, change: Change) -> None:
    message = message_with_id(channel.pk, change.id)
    if message is None and isinstance(change, Receipt) and (pk := Message.pk_in(change.reference)):
        message = (
            Message.objects.filter(channel=channel, pk=pk, provider_id="").exclude(author=Message.Author.LEAD).first()
        )
    if isinstance(change, Receipt):
        _heed(channel, change, message)
    if message:
        _apply(message, change)
        return
    type_ = type(change).__name__
    data = _TYPES[type_].dump_python(change, mode="json")
    EarlyEvent.objects.create(business=channel.business, channel=channel, provider_id=change.id, type=type_, data=data)


def _heed(channel: Channel, receipt: Receipt, message: Message | None) -> None:
    """What a receipt says of the number or the lead, beyond its own message."""
    if receipt.status in (Status.DELIVERED, Status.READ) and message and message.status not in _PROGRESS[-2:]:
        connection.note_delivered(channel)
    elif receipt.status == Status.FAILED and (error := error_for_code(receipt.code)):
        connection.note_failure(channel, error)
        if message:
            heed_code(message, error.code)


def heed_code(message: Message, code: int | None) -> None:
    if code == MARKETING_STOPPED:
        Lead.objects.filter(pk=message.lead_id, marketing_stopped_at=None).update(marketing_stopped_at=timezone.now())


def apply_early(message: Message) -> None:
    """Apply what arrived ahead of a message that now has its provider's id."""
    for early in EarlyEvent.objects.filter(channel=message.channel_id, provider_id=message.provider_id).order_by("pk"):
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
    message.details |= {"code": receipt.code} if receipt.code else {}
    message.save(update_fields=["status", "error", "provider_id", "details"])
