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
from leads.models import Lead
from leads.vocabulary import Kind
from salesagent.celery import enqueue
from salesagent.db import release_connection
from salesagent.providers import speech
from salesagent.providers.contracts import ProviderFailure

FETCHER_DEAD_AFTER = timedelta(minutes=3)
MAX_FETCHES = 2


def unfetched() -> QuerySet[Message]:
    unclaimed = Q(claimed_at=None) | Q(claimed_at__lt=timezone.now() - FETCHER_DEAD_AFTER)
    return Message.objects.filter(unclaimed, media__isnull=False)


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
    _keep(message, file, transcript, error)


@registry.backing_off
def _download(message: Message) -> File:
    media = Media(message.media or {}, message.mime_type, message.file_name)
    return registry.provider_of(message.channel).download(media)


def _keep(message: Message, file: File | None, transcript: str, error: str) -> None:
    changes = {"media": None, "claimed_at": None, "attempts": 0, "error": error}
    if file:
        message.file.save("", ContentFile(file.content), save=False)
        changes |= {"file": message.file.name, "mime_type": (message.mime_type or file.mime_type)[:120]}
    if transcript:
        changes["text"] = transcript
    with transaction.atomic():
        if not Message.objects.filter(pk=message.pk, deleted_at=None).update(**changes):
            message.discard_file()
        for lead_id in Lead.objects.filter(messages=message.pk).values_list("pk", flat=True):
            enqueue("conversations.tasks.answer", lead_id)
