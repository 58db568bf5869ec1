"""Editing or deleting a stored message, and taking back what was made of its words."""

from collections.abc import Callable

from django.utils import timezone

from conversations.channels.whatsapp.events import Deleted, Edited
from conversations.models import Message, Notice
from conversations.turn import update_memory
from knowledge.gaps import record_gap
from leads.changes import changing
from leads.models import Lead
from leads.profile import retract_values
from salesagent.terms import terms


def rewrite(message: Message, change: Edited | Deleted) -> None:
    with changing(lead := Lead.objects.get(pk=message.lead_id)):
        message.refresh_from_db()
        if message.deleted_at:
            return
        before = message.text
        if isinstance(change, Deleted):
            _delete(message)
            lead.retakes.filter(turn__at__gte=message.stored_at).delete()  # any later reply may retell it
        else:
            _edit(message, change)
        message.save()
        retract_values(lead, message.pk, before, None if message.deleted_at else message.text)
        if message.author == Message.Author.LEAD:
            _unquote(lead, message, before)
        update_memory.message_changed(message)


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


def _unquote(lead: Lead, message: Message, before: str) -> None:
    """Briefings and gaps quote a lead, word for word or retold. Whatever has a word that the message lost goes."""
    language = lead.business.language
    lost = set(terms(before, language)) - set(terms(message.text, language))

    def quotes(text: str) -> bool:
        return not lost.isdisjoint(terms(text, language))

    for key in ("subject", "topic"):
        if quotes(lead.progress.get(key, "")):
            del lead.progress[key]
    lead.briefing = _without_quotes(lead.briefing, quotes)
    for alert in lead.notices.filter(created_at__gte=message.stored_at).exclude(via=Notice.Via.WEBHOOK):
        headline, _, rest = alert.body.partition("\n")
        lead.notices.filter(pk=alert.pk).update(body=f"{headline}\n{_without_quotes(rest, quotes)}")
    if message.turn:
        following = lead.turns.filter(at__gt=message.turn.at, dropped=False).order_by("at").first()
        asked = lead.askings.filter(asked_at__range=(message.turn.at, following.at if following else timezone.now()))
        if withdrawn := [asking.pk for asking in asked if quotes(asking.question)]:
            asked.filter(pk__in=withdrawn).delete()
            if "?" in message.text:
                record_gap(lead, message.text)


def _without_quotes(briefing: str, quotes: Callable[[str], bool]) -> str:
    return "\n".join(line for line in briefing.split("\n") if not quotes(line.partition(": ")[2]))
