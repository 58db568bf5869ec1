"""Previewing and importing a sheet in the background. The row holds how far it got, so any worker can go on."""

import logging
from collections.abc import Mapping
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone, translation

from knowledge.column_choices import Purpose, choices_for, remember
from knowledge.models import OfferImport
from knowledge.offer_sheets.importing import Sheet, Unmapped, import_batch, read_sheet
from knowledge.offer_sheets.products import Product
from knowledge.offer_sheets.report import Report
from leads.models import Business
from salesagent.celery import enqueue
from salesagent.storage import discard
from salesagent.uploads import Refused, check_size, one_line

log = logging.getLogger(__name__)

Status = OfferImport.Status
MAX_ATTEMPTS = 3
KEPT = timedelta(days=7)
_PATIENCE = timedelta(seconds=30)  # for its own task to start
_LEASE = timedelta(minutes=2)  # for reading the file, or for one batch


@transaction.atomic
def upload(business: Business, name: str, content: bytes) -> OfferImport:
    """Queue a preview. Raises ValidationError."""
    check_size(content)
    job = OfferImport(business=business, name=one_line(name)[:255], language=translation.get_language() or "en")
    job.choices = choices_for(business, Purpose.OFFERS)
    job.file.save(name, ContentFile(content), save=False)
    _start(job, Status.CHECKING)
    return job


@transaction.atomic
def confirm(job: OfferImport) -> None:
    """Queue the import of a previewed sheet, once."""
    for previewed in _as_previewed(job).filter(error=""):
        _start(previewed, Status.IMPORTING)


@transaction.atomic
def preview_again(job: OfferImport, choices: Mapping[str, str]) -> None:
    for previewed in _as_previewed(job):
        remember(job.business, Purpose.OFFERS, choices)
        previewed.choices, previewed.error = previewed.choices | dict(choices), ""
        _start(previewed, Status.CHECKING)


def _as_previewed(job: OfferImport) -> QuerySet[OfferImport]:
    return OfferImport.objects.select_for_update().filter(pk=job.pk, status=Status.PREVIEWED, choices=job.choices)


def _start(job: OfferImport, status: Status) -> None:
    job.status, job.next_line, job.progress, job.attempts, job.report = status, 0, 0, 0, {}
    job.overdue_at = timezone.now() + _PATIENCE
    job.save()
    enqueue("knowledge.tasks.import_offers", job.pk)


def run(job_id: int) -> None:
    job = OfferImport.objects.filter(pk=job_id).select_related("business").first()
    if job is None or not job.is_running:
        return
    # Matches nothing once another worker has taken over.
    mine = OfferImport.objects.filter(pk=job.pk, status=job.status, attempts=job.attempts + 1)
    # Counted before the work, since a killed worker counts nothing afterwards.
    waiting = OfferImport.objects.filter(pk=job.pk, status=job.status, attempts=job.attempts)
    if job.attempts and job.overdue_at and job.overdue_at > timezone.now():
        return
    if not waiting.update(attempts=F("attempts") + 1, overdue_at=timezone.now() + _LEASE):
        return
    with translation.override(job.language):
        try:
            if job.attempts >= MAX_ATTEMPTS or not job.file.storage.exists(job.file.name):
                raise Refused("interrupted")
            with job.file.open("rb") as file:
                sheet = read_sheet(job.business, file.read(), job.choices)
            if all(_advance(mine, job.business, sheet, batch) for batch in sheet.batches(job.next_line)):
                _finish(mine, Status.PREVIEWED if job.status == Status.CHECKING else Status.DONE, sheet.report)
        except Unmapped as doubt:
            _finish(
                mine,
                Status.PREVIEWED if doubt.columns else Status.FAILED,
                Report(columns=doubt.columns),
                doubt.messages[0],
            )
        except ValidationError as refusal:
            _finish(mine, Status.FAILED, Report(), " ".join(refusal.messages))


@transaction.atomic
def _advance(mine: QuerySet[OfferImport], business: Business, sheet: Sheet, batch: list[Product]) -> bool:
    """The offers, the report and the progress are committed together."""
    job = mine.select_for_update().first()
    if job is None:
        return False
    done = import_batch(business, batch, save=job.status == Status.IMPORTING)
    job.report = Report.model_validate(job.report or sheet.report).add(done).model_dump(mode="json")
    job.next_line = batch[-1].lines[0].position + 1
    job.progress = job.next_line * 100 // (sheet.products[-1].lines[0].position + 1)
    job.overdue_at = timezone.now() + _LEASE
    job.save()
    return True


@transaction.atomic
def _finish(mine: QuerySet[OfferImport], status: Status, report: Report, error: str = "") -> None:
    for job in mine.select_for_update():
        if status != Status.PREVIEWED:
            discard(job.file)
            job.file = ""
        job.status, job.error, job.overdue_at = status, error, None
        job.report = job.report or report.model_dump(mode="json")
        job.save()


def run_overdue() -> None:
    """Go on with those whose task was lost or whose worker died, and forget old ones."""
    OfferImport.objects.filter(overdue_at=None, uploaded_at__lt=timezone.now() - KEPT).delete()
    for job_id in OfferImport.objects.filter(overdue_at__lte=timezone.now()).values_list("pk", flat=True):
        try:
            run(job_id)
        except Exception:  # one sheet must not hold up the rest; its attempts are counted
            log.exception("Importing sheet %s crashed", job_id)
