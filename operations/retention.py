"""Letting go of what is kept only to explain or to retry. Messages, replies, sources, tokens and costs stay."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from conversations.models import ApiAnswer, BulkChange, Message, Notice, RawEvent, Turn
from conversations.outbound.notifications.news import OVERDUE_TOLD_FOR

BATCH = 500
A_DAY = timedelta(days=1)


def expire() -> None:
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    ApiAnswer.objects.filter(created_at__lt=now - A_DAY).delete()
    BulkChange.objects.filter(created_at__lt=now - A_DAY, due_at=None).delete()
    if settings.MEDIA_RETENTION_DAYS:
        received = Message.objects.filter(author=Message.Author.LEAD).exclude(file="")
        for messages in _batches(received.filter(stored_at__lt=now - settings.MEDIA_RETENTION_DAYS * A_DAY)):
            _drop_files(messages)
    if not settings.RETENTION_DAYS:
        return
    cutoff = now - timedelta(days=settings.RETENTION_DAYS)
    for turns in _batches(Turn.objects.filter(at__lt=cutoff).exclude(node_trace=[])):
        _drop_traces(turns)
    # A notice is also the record that managers were told of a waiting lead, without which they are told again.
    finished = Notice.objects.filter(due_at=None, created_at__lt=min(cutoff, now - OVERDUE_TOLD_FOR))
    for rows in (RawEvent.objects.filter(received_at__lt=cutoff), finished):
        for batch in _batches(rows):
            batch.delete()


def _batches(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    last = 0
    while ids := list(rows.filter(pk__gt=last).order_by("pk").values_list("pk", flat=True)[:BATCH]):
        yield rows.filter(pk__in=ids)
        last = ids[-1]


@transaction.atomic
def _drop_traces(turns: QuerySet[Turn]) -> None:
    held = list(turns.select_for_update(no_key=True, skip_locked=True).only("calls"))
    for turn in held:
        turn.node_trace, turn.calls = [], [call | {"prompt": []} for call in turn.calls]
    Turn.objects.bulk_update(held, ["node_trace", "calls"])


@transaction.atomic
def _drop_files(messages: QuerySet[Message]) -> None:
    for message in messages.select_for_update(no_key=True, skip_locked=True):
        message.discard_file()
        message.error = gettext_noop("The file was deleted for its age.")
        message.save(update_fields=["file", "file_name", "error"])
