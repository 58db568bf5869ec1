"""Carrying out a bulk action, a batch at a time. A batch and its count commit together, so none is done twice."""

import tempfile
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import IO, Any, cast

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.files import File
from django.db import transaction
from django.db.models import BigIntegerField, Func, QuerySet
from django.utils import timezone, translation

from conversations.crm import staff
from conversations.models import BulkChange
from conversations.outbound.notifications.news import notify_given
from desk.access import visible_leads
from desk.spreadsheets.exporting import lead_rows, write_csv, write_xlsx
from leads import changes, tags
from leads.models import Lead, LeadEvent, Tagging
from leads.vocabulary import Kind, Stage
from salesagent.celery import enqueue

Action = BulkChange.Action
BATCH, TAG_BATCH = 50, 2000
# A lead that had such a change after it was listed is left out.
_OVERWRITES: dict[str, str] = {Action.ASSIGN: "owner", Action.STAGE: "stage", Action.KIND: "kind"}
PATIENCE, EXPORT_LEASE = timedelta(minutes=1), timedelta(minutes=15)


def start(change: BulkChange, action: str, value: str) -> None:
    """A short one is done on return. Starting it again does nothing."""
    if BulkChange.objects.filter(pk=change.pk, action="").update(action=action, value=value, due_at=timezone.now()):
        advance(change.pk) if len(change.leads) <= BATCH else enqueue("desk.tasks.change_in_bulk", change.pk)


def stop(change: BulkChange) -> None:
    BulkChange.objects.filter(pk=change.pk).exclude(action=Action.EXPORT).update(due_at=None)


def stalled() -> QuerySet[BulkChange]:
    return BulkChange.objects.filter(due_at__lte=timezone.now() - PATIENCE)


def advance(pk: int) -> None:
    with transaction.atomic():
        due = BulkChange.objects.filter(pk=pk, due_at__lte=timezone.now()).select_related("business", "author")
        if not (change := due.select_for_update(skip_locked=True, of=["self"]).first()):
            return
        if change.action == Action.EXPORT:
            change.due_at = timezone.now() + EXPORT_LEASE
        else:
            _next_batch(change)
        change.save(update_fields=["done", "skipped", "error", "due_at"])
    if change.action == Action.EXPORT:
        _export(change)
    elif change.due_at:
        enqueue("desk.tasks.change_in_bulk", pk)


def _next_batch(change: BulkChange) -> None:
    ids = change.leads[change.done :][: TAG_BATCH if change.action in (Action.TAG, Action.UNTAG) else BATCH]
    # Locked in the order in which a merge locks them.
    leads = list(
        visible_leads(change.author, change.business).filter(pk__in=ids).order_by("pk").select_for_update(no_key=True)
    )
    since = LeadEvent.objects.filter(lead__in=leads, type=_OVERWRITES.get(change.action, ""), at__gt=change.created_at)
    changed = set(since.values_list("lead", flat=True))
    leads = [lead for lead in leads if lead.pk not in changed]
    try:
        with transaction.atomic(), translation.override(change.business.language):
            _apply(change, leads)
    except ValidationError as refusal:
        change.error, change.due_at = " ".join(refusal.messages), None
        return
    change.done, change.skipped = change.done + len(ids), change.skipped + len(ids) - len(leads)
    change.due_at = timezone.now() if change.done < len(change.leads) else None
    if change.action == Action.ASSIGN and change.value and not change.due_at:
        notify_given(change.business, User.objects.get(pk=change.value), change.author, change.done - change.skipped)


def _apply(change: BulkChange, leads: list[Lead]) -> None:
    by, value = change.author, change.value
    if change.action == Action.TAG:
        tags.add_tags([lead.pk for lead in leads], tags.tags_named(change.business, [value]), by)
    elif change.action == Action.UNTAG:
        Tagging.objects.filter(lead__in=leads, tag__key__in=map(tags.key_of, tags.names_in(value))).delete()
    elif change.action == Action.ASSIGN:
        owner = User.objects.filter(pk=value).first() if value else None
        for lead in leads:
            changes.set_owner(lead, owner, by=by, in_bulk=True)
    elif change.action == Action.STAGE:
        for lead in leads:
            changes.move_lead(lead, to=Stage(value), by=by, pin=lead.stage_pinned)
    else:
        for lead in leads:
            staff.set_kind(lead, Kind(value), by=by)


def _export(change: BulkChange) -> None:
    row, business = BulkChange.objects.filter(pk=change.pk), change.business

    def counted(rows: Iterable[Any]) -> Iterator[Any]:
        for done, each in enumerate(rows):
            if done % TAG_BATCH == 0:
                row.update(done=done)
            yield each

    listed = row.values(lead=Func("leads", function="unnest", output_field=BigIntegerField()))
    leads = visible_leads(change.author, business).filter(pk__in=listed)
    rows = counted(lead_rows(business, leads.order_by("-last_message_at")))
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as file:
        write_csv(file, business, rows) if change.value == "csv" else write_xlsx(file.buffer, business, rows)
        file.seek(0)
        change.file.save("leads", File(cast(IO[bytes], file.buffer)), save=False)
    if not row.filter(file="").update(file=change.file.name, done=len(change.leads), due_at=None):
        change.file.delete(save=False)
