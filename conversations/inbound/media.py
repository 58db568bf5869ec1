"""Fetching a message's file, and having voice notes transcribed."""

from datetime import timedelta

from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from conversations.channels import registry
from conversations.channels.whatsapp.events import Media, MessageKind
from conversations.channels.whatsapp.provider import File, WhatsAppError
from conversations.inbound import transcription
from conversations.models import Message
from leads.models import Business, Lead
from leads.vocabulary import Kind
from salesagent.celery import enqueue
from salesagent.db import release_connection
from salesagent.providers import speech
from salesagent.providers.contracts import ProviderFailure

FETCHER_DEAD_AFTER = timedelta(minutes=3)
MAX_FETCHES = 2  # in a row that end with the worker dead
# Before each new try at a download. The turn waits out the first two.
PAUSES = [timedelta(seconds=seconds) for seconds in (5, 15, 60, 300, 900, 3600, 4 * 3600, 12 * 3600)]
WAITED_FOR = 2


def unfetched() -> QuerySet[Message]:
    unclaimed = Q(claimed_at=None) | Q(claimed_at__lt=timezone.now() - FETCHER_DEAD_AFTER)
    is_due = Q(fetch_at=None) | Q(fetch_at__lte=timezone.now())
    frozen = Business.objects.filter(frozen=True)
    return Message.objects.filter(unclaimed, is_due, media__isnull=False).exclude(business__in=frozen)


def fetch(message_id: int) -> None:
    """Whatever goes wrong, the message ends up ready for its turn, with the reason if it has no file or text."""
    if not unfetched().filter(pk=message_id).update(claimed_at=timezone.now(), attempts=F("attempts") + 1):
        return
    message = Message.objects.select_related("channel", "business", "lead").get(pk=message_id)
    release_connection()
    file, transcript, error = None, "", ""
    try:
        if message.attempts > MAX_FETCHES:
            raise WhatsAppError("failed", gettext_noop("The file could not be fetched."))
        file = _download(message)
        if message.kind == MessageKind.AUDIO and message.lead.kind != Kind.IGNORED and speech.is_configured():
            transcript = transcription.transcribe(message.business, file)
    except (WhatsAppError, ProviderFailure) as failure:
        error = str(failure)
        may_pass = isinstance(failure, WhatsAppError) and failure.kind != "failed"
        if may_pass and (tries := message.details.get("fetches", 0)) < len(PAUSES):
            _try_later(message, tries, error)
            return
    _keep(message, file, transcript, error)


@registry.backing_off
def _download(message: Message) -> File:
    media = Media(message.media or {}, message.mime_type, message.file_name)
    return registry.provider_of(message.channel).download(media)


def _try_later(message: Message, tries: int, error: str) -> None:
    details = message.details | {"fetches": tries + 1} | ({"late": True} if tries >= WAITED_FOR else {})
    later = {"claimed_at": None, "attempts": 0, "fetch_at": timezone.now() + PAUSES[tries]}
    Message.objects.filter(pk=message.pk, deleted_at=None).update(**later, details=details, error=error)
    enqueue("conversations.tasks.answer", message.lead_id)


def _keep(message: Message, file: File | None, transcript: str, error: str) -> None:
    changes = {"media": None, "claimed_at": None, "attempts": 0, "error": error}
    if file:
        message.file.save("", ContentFile(file.content), save=False)
        changes |= {"file": message.file.name, "mime_type": (message.mime_type or file.mime_type)[:120]}
    if transcript:
        changes["text"] = transcript
    with transaction.atomic():
        if transcript and message.details.get("late") and not message.details.get("restored"):
            _answer_after_all(message)
        if not Message.objects.filter(pk=message.pk, deleted_at=None).update(**changes):
            message.discard_file()
        for lead_id in Lead.objects.filter(messages=message.pk).values_list("pk", flat=True):
            enqueue("conversations.tasks.answer", lead_id)


def _answer_after_all(message: Message) -> None:
    """The agent has said that it could not hear this. If the lead has not said it again since, now it answers."""
    for lead in Lead.objects.filter(messages=message.pk).select_for_update(no_key=True, of=["self"]):
        theirs = lead.messages.filter(author=Message.Author.LEAD)
        answered = theirs.filter(pk=message.pk, turn__isnull=False, deleted_at=None)
        if not theirs.filter(pk__gt=message.pk).exists() and answered.update(status=Message.Status.PENDING):
            lead.reply_due_at = timezone.now()
            lead.save(update_fields=["reply_due_at"])
