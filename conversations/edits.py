"""Editing or deleting a stored message, and taking back what was made of its words."""

from django.utils import timezone

from conversations import remembering
from conversations.models import Message
from conversations.whatsapp.events import Deleted, Edited
from leads.changes import changing
from leads.models import Lead, LeadEvent
from leads.profile import retract_values
from leads.vocabulary import HandledBy


def rewrite(message: Message, change: Edited | Deleted) -> None:
    with changing(lead := Lead.objects.get(pk=message.lead_id)):
        message.refresh_from_db()
        if message.deleted_at:
            return
        before = message.text
        if isinstance(change, Deleted):
            _delete(message)
            _unquote(lead, message)
        else:
            _edit(message, change)
        message.save()
        retract_values(lead, message.pk, before, None if message.deleted_at else message.text)
        remembering.message_changed(message)


def _edit(message: Message, edit: Edited) -> None:
    if edit.at and message.edited_at and edit.at < message.edited_at:
        return
    message.edited_at = edit.at or timezone.now()
    if edit.text is None:
        message.details["edit_unreadable"] = True
    else:
        message.text = edit.text
        message.details.pop("edit_unreadable", None)


def _delete(message: Message) -> None:
    message.discard_file()
    message.deleted_at, message.text, message.details, message.media = timezone.now(), "", {}, None
    if message.status == Message.Status.PENDING:
        message.status = Message.Status.RECEIVED


def _unquote(lead: Lead, message: Message) -> None:
    """A later briefing, and the questions that its turn listed as gaps, may hold a message word for word or retold."""
    lead.progress.pop("subject", None)
    turn = message.turn
    if message.author != Message.Author.LEAD or turn is None:
        return
    if lead.events.filter(type=LeadEvent.Type.HANDOFF, data__handled_by=HandledBy.WAITING, at__gte=turn.at).exists():
        lead.briefing = ""
    following = lead.turns.filter(at__gt=turn.at, dropped=False).order_by("at").first()
    lead.askings.filter(asked_at__range=(turn.at, following.at if following else timezone.now())).delete()
