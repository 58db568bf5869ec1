"""Staff write to a lead, retry a send, or ask for a draft. Each raises ValidationError with a reason to show."""

import mimetypes
from dataclasses import replace
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.files import File
from django.utils import timezone
from django.utils.translation import gettext as _

from agent.graph import run_turn
from conversations.channels import registry, templates
from conversations.channels.whatsapp.cloud_errors import WINDOW_CLOSED
from conversations.channels.whatsapp.events import MessageKind
from conversations.channels.whatsapp.templates import TemplateSpec
from conversations.crm import handoff
from conversations.crm.fields import values_of
from conversations.models import Conversation, Message, Template
from conversations.outbound import order_receipts, outbox
from conversations.turn import lease, load, load_lead, model_access
from conversations.turn.commit import describe_turn
from leads import changes
from leads.catalogue import published_playbook
from leads.models import Lead
from leads.vocabulary import HandledBy, HandoffReason, Kind
from sales.pricing import Status as OrderStatus
from salesagent.celery import enqueue

Status = Message.Status
MAX_FILE_BYTES = 16 * 1024 * 1024
MAX_TEXT_LENGTH = 20_000
_OF_A_TEMPLATE = ("template", "language", "components", "marketing")
_FILE_KINDS = {"image/jpeg": MessageKind.IMAGE, "image/png": MessageKind.IMAGE, "video/mp4": MessageKind.VIDEO}
_FILE_KINDS |= {"audio/mpeg": MessageKind.AUDIO, "audio/ogg": MessageKind.AUDIO}


def send_message(lead: Lead, text: str, *, by: User, file: File | None = None, key: str = "") -> list[Message]:
    """Write to the lead as a seller, which takes the chat over. One `key` sends one message."""
    text = text.strip()
    if not text and not file:
        raise ValidationError(_("Write a message or attach a file."))
    if len(text) > MAX_TEXT_LENGTH or (file and (file.size or 0) > MAX_FILE_BYTES):
        raise ValidationError(_("A message may have 20,000 characters, and a file 16 MB."))
    with changes.changing(lead):
        if key and (sent := list(lead.messages.filter(request_key=key).order_by("pk"))):
            return sent
        handoff.check_owner(lead, by)
        conversation = _open_conversation(lead)
        handoff.give_to_person(lead, HandoffReason.TAKEN_OVER, by)
        lead.waiting_since, lead.last_message_at = None, timezone.now()
        enqueue("conversations.tasks.remember", lead.pk)
        sender: dict[str, Any] = {
            "author": Message.Author.SELLER,
            "user": by,
            "purpose": Message.Purpose.REPLY,
            "request_key": key,
        }
        return outbox.queue(conversation, text, **sender, **attachment(file))


def send_template(
    lead: Lead, template: Template, parameters: list[str], *, by: User, file: File | None, key: str
) -> None:
    """Write to the lead as a seller, whether or not Meta's window is open."""
    spec = template.spec
    with changes.changing(lead):
        if key and lead.messages.filter(request_key=key).exists():
            return
        handoff.check_owner(lead, by)
        conversation = outbox.conversation_on(lead, template.channel)
        if conversation is None:
            raise ValidationError(_("To start a chat, the lead needs a phone and the business a WhatsApp number."))
        if obstacle := _opted_out(lead, conversation):
            raise ValidationError(obstacle)
        text, details = templates.filled(spec, parameters, lead, values_of(lead, changes.name_of(by)))
        header = attachment_for(spec, file)
        handoff.give_to_person(lead, HandoffReason.TAKEN_OVER, by)
        lead.waiting_since, lead.last_message_at = None, timezone.now()
        sender: dict[str, Any] = {
            "author": Message.Author.SELLER,
            "user": by,
            "purpose": Message.Purpose.REPLY,
            "request_key": key,
        }
        outbox.queue(conversation, text, details=details, **sender, **header)


def attachment_for(spec: TemplateSpec, file: File | None, name: str = "") -> dict[str, Any]:
    """The file of a template's header."""
    attached = attachment(file, name)
    if attached.get("kind", "") != spec.file_type or (file and (file.size or 0) > MAX_FILE_BYTES):
        wanted = {"image": _("a JPEG or PNG picture"), "video": _("an MP4 video"), "document": _("a document")}
        raise ValidationError(_("This template takes %(file)s.") % {"file": wanted.get(spec.file_type, _("no file"))})
    return attached


def attachment(file: File | None, name: str = "") -> dict[str, Any]:
    """A message's fields for it."""
    if not file:
        return {}
    name = name or file.name or ""
    mime_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
    kind = _FILE_KINDS.get(mime_type, MessageKind.DOCUMENT)
    return {"file": file, "file_name": name, "mime_type": mime_type, "kind": kind}


def _open_conversation(lead: Lead) -> Conversation:
    """The chat in which a locked lead may be written to now."""
    conversation = outbox.latest_conversation(lead)
    if conversation is None:
        channel = registry.number_to_write_from(lead.business)
        if not (conversation := outbox.conversation_on(lead, channel) if channel else None):
            raise ValidationError(_("To start a chat, the lead needs a phone and the business a WhatsApp number."))
    if obstacle := _obstacle(lead, conversation):
        raise ValidationError(obstacle)
    return conversation


def _opted_out(lead: Lead, conversation: Conversation) -> str:
    if lead.opted_out_at and not (conversation.lead_wrote_at and conversation.lead_wrote_at > lead.opted_out_at):
        return _("This lead asked for no more messages. You can reply once they write again.")
    return ""


def _obstacle(lead: Lead, conversation: Conversation) -> str:
    return _opted_out(lead, conversation) or ("" if conversation.window_is_open() else _(WINDOW_CLOSED))


def obstacle_to_receipts(lead: Lead) -> str:
    """Why the lead cannot be told of an order now. A receipt never starts a chat."""
    conversation = outbox.latest_conversation(lead)
    return _obstacle(lead, conversation) if conversation else _("This lead has no chat yet.")


def send_receipts(lead: Lead, receipts: list[order_receipts.Receipt], *, by: User) -> None:
    """To a locked lead, unless an obstacle stands. The caller saves the lead.

    They are the seller's messages, so they go in a chat that a person holds, and in a pause. They take no chat over.
    """
    conversation = outbox.latest_conversation(lead)
    if conversation and not _obstacle(lead, conversation):
        order_receipts.queue(conversation, receipts, author=Message.Author.SELLER, user=by)
        lead.last_message_at = timezone.now()
        if lead.handled_by == HandledBy.HUMAN:
            lead.waiting_since = None
        enqueue("conversations.tasks.remember", lead.pk)


def retry_message(message: Message, *, by: User) -> None:
    """Send a troubled message once more, as a new row. It is the choice of staff, so it goes as theirs."""
    lead = message.lead
    with changes.changing(lead):
        if not outbox.troubled(lead.messages.filter(pk=message.pk)).exists():
            raise ValidationError(_("This message has been dealt with already."))
        kept: dict[str, Any] = {"author": Message.Author.SELLER, "user": by, "purpose": Message.Purpose.REPLY}
        if message.file:
            kept |= {name: getattr(message, name) for name in ("file", "file_name", "mime_type", "kind")}
            Message.objects.filter(pk=message.pk).update(file="")
        if message.details.get("pix"):
            if not lead.orders.filter(pk=message.details["order"], status=OrderStatus.AWAITING_PAYMENT).exists():
                raise ValidationError(_("That order is no longer awaiting payment, so its Pix code was not sent."))
            kept |= {"purpose": Message.Purpose.RECEIPT, "details": {"order": message.details["order"], "pix": True}}
        if template := message.details.get("template"):
            kept["details"] = {key: message.details[key] for key in _OF_A_TEMPLATE if key in message.details}
        conversation = message.conversation if template and not lead.opted_out_at else _open_conversation(lead)
        dismiss_message(message)
        wrote_since = lead.messages.filter(author=Message.Author.LEAD, at__gt=message.at)
        if lead.handled_by == HandledBy.HUMAN and not wrote_since.exists():
            lead.waiting_since = None
        outbox.queue(conversation, message.text, **kept)


def dismiss_message(message: Message) -> None:
    """Stop showing a troubled message, and its lead if that was the only cause."""
    with changes.changing(lead := message.lead):
        message.details["settled"] = True
        message.save(update_fields=["details"])
        if lead.handoff_reason == HandoffReason.UNDELIVERED and not outbox.troubled(lead.messages.all()).exists():
            handoff.end_wait(lead, None)


def draft_reply(lead: Lead) -> str:
    """What the agent's writer would say next, for a seller to edit. Only its cost is stored."""
    theirs = lead.messages.filter(author=Message.Author.LEAD, deleted_at=None).order_by("at", "pk")
    ours = lead.messages.exclude(author=Message.Author.LEAD).exclude(status=Status.CANCELLED).order_by("at").last()
    messages = list(theirs.filter(at__gt=ours.at) if ours else theirs)[-10:] or list(theirs.reverse()[:1])
    business = lead.business
    before = load_lead.snapshot(lead, messages) | {"handled_by": HandledBy.AGENT, "opted_out": False}
    before["kind"] = Kind.LEAD if lead.kind == Kind.IGNORED else lead.kind
    model = model_access.model_for(business, lease.TURN_SECONDS / 2)
    state = replace(load_lead.state_of(lead, messages, before, seeing=model is not None), for_staff=True)
    spec = load.business_spec(business, published_playbook(business), state)
    state = run_turn(state, load.context_of(business, spec, model))
    if model and model.calls:
        turn = describe_turn(lead, state, model.calls)
        turn.dropped = True
        turn.save()
    return state.reply
