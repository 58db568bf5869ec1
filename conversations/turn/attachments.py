"""The pictures and documents that follow a reply. Each message gets its own copy, and so outlasts the original."""

import logging
from collections.abc import Iterator
from typing import Any

from django.core.files.base import ContentFile
from django.db.models.fields.files import FieldFile
from django.utils.text import slugify

from agent.state import Draft
from conversations.channels.whatsapp.events import MessageKind
from conversations.models import Conversation, Message, Turn
from conversations.outbound import outbox
from knowledge.documents import sendable
from leads.models import Picture

log = logging.getLogger(__name__)
MOST_PICTURES = 4  # after one reply
_PDF = "application/pdf"
_SUFFIXES = {"image/jpeg": "jpg", "image/png": "png", _PDF: "pdf"}


def queue(conversation: Conversation, draft: Draft, turn: Turn) -> None:
    """The caller holds the lead's lock."""
    for caption, stored, name, mime_type in (*_pictures(conversation, draft), *_documents(conversation, draft)):
        try:
            with stored.open("rb"):
                file = ContentFile(stored.read(), name)
        except OSError:
            log.warning("The file %s is no longer in storage, and was not sent", stored.name)
            continue
        fields: dict[str, Any] = {"file": file, "file_name": name, "mime_type": mime_type, "turn": turn}
        fields["kind"] = MessageKind.DOCUMENT if mime_type == _PDF else MessageKind.IMAGE
        outbox.queue(conversation, caption, author=Message.Author.AGENT, purpose=Message.Purpose.REPLY, **fields)


def _pictures(conversation: Conversation, draft: Draft) -> Iterator[tuple[str, FieldFile, str, str]]:
    """Those that this chat has had least often come first, so that "more pictures" gets others."""
    for name in draft.pictures:
        stored = Picture.objects.filter(business=conversation.business_id, offer__name=name)
        # Evolution goes by the extension, whatever type it is told.
        named = {f"{slugify(name)[:80]}-{n}.{_SUFFIXES[each.mime_type]}": each for n, each in enumerate(stored, 1)}
        sent = list(conversation.messages.filter(file_name__in=named).values_list("file_name", flat=True))
        for file_name in sorted(named, key=sent.count)[: max(MOST_PICTURES // len(draft.pictures), 1)]:
            yield name, named[file_name].file, file_name, named[file_name].mime_type


def _documents(conversation: Conversation, draft: Draft) -> Iterator[tuple[str, FieldFile, str, str]]:
    for document in sendable(conversation.business_id).filter(name__in=draft.files):
        yield "", document.file, document.name, _PDF
