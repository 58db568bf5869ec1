"""A set-up's steps. Staff start each, and a worker takes it. Taking one twice is harmless."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from conversations.turn import model_access
from knowledge.documents import check_file
from leads.catalogue import published_playbook
from leads.models import Business
from leads.playbook import OpeningHours
from operations.models import Setup, SetupFile
from operations.setup import drafting, files, publishing, trial
from operations.setup.draft import PLAYBOOK_KEYS, Draft, starter_for
from sales.booking.slots import CalendarSpec
from salesagent.celery import enqueue
from salesagent.providers.chat import seconds_for
from salesagent.providers.contracts import ProviderFailure

Status = Setup.Status
MOST_FILES, MAX_ATTEMPTS = 20, 3
_MODEL_CALLS = 15  # the time that a step may spend on a model, in ordinary calls
_USUAL_HOURS = OpeningHours.model_validate({"days": ["mon", "tue", "wed", "thu", "fri"], "opens": "9", "closes": "18"})


@transaction.atomic
def start(business: Business, kind: str, uploads: Mapping[str, bytes]) -> Setup:
    """Raises ValidationError while another is unpublished, or for a file that cannot be read."""
    Business.objects.select_for_update(no_key=True).get(pk=business.pk)
    Setup.objects.filter(business=business, status=Status.PUBLISHED).delete()
    if Setup.objects.filter(business=business).exists():
        raise ValidationError(_("A set-up is waiting to be published. Publish or discard it first."))
    named = {check_file(name, content): content for name, content in uploads.items()}
    setup = Setup.objects.create(business=business, kind=kind, language=translation.get_language() or "en")
    for name, content in named.items():
        SetupFile(business=business, setup=setup, name=name).file.save(name, ContentFile(content))
    _queue(setup, Status.DRAFTING)
    return setup


@transaction.atomic
def save(setup: Setup, draft: Draft, changed: Sequence[SetupFile], *, publish: bool) -> bool:
    """False if it has been saved or published since `setup` was read.

    A changed file is first shown again if it is put to another use, or now has problems.
    """
    open_ = Setup.objects.filter(pk=setup.pk, revision=setup.revision, status__in=[Status.TRYING, Status.READY])
    if not open_.select_for_update().first():
        return False
    was = dict(setup.setup_files.values_list("pk", "use"))
    SetupFile.objects.bulk_update(changed, ["use", "choices"])
    setup.draft, setup.error, setup.samples = draft.model_dump(mode="json"), "", []
    setup.publish_if_sound = publish and all(file.use in (was[file.pk], SetupFile.Use.STAFF) for file in changed)
    _queue(setup, Status.CHECKING if changed else Status.PUBLISHING if publish else Status.TRYING)
    return True


def _queue(setup: Setup, status: Status) -> None:
    setup.status, setup.progress, setup.attempts, setup.due_at = status, 0, 0, timezone.now()
    setup.revision += 1
    setup.save()
    enqueue("operations.tasks.set_up", setup.pk)


def due() -> QuerySet[Setup]:
    return Setup.objects.filter(due_at__lte=timezone.now())


def advance(setup_id: int) -> None:
    setup = due().select_related("business").filter(pk=setup_id).first()
    if setup is None:
        return
    mine = Setup.objects.filter(pk=setup_id, revision=setup.revision, status=setup.status)
    lease = timezone.now() + timedelta(minutes=5, seconds=seconds_for(_MODEL_CALLS))
    if not mine.filter(due_at=setup.due_at).update(due_at=lease, attempts=setup.attempts + 1):
        return
    step = {"drafting": _draft, "checking": _check, "trying": _try, "publishing": _publish}[setup.status]
    with translation.override(setup.language):
        try:
            if setup.attempts >= MAX_ATTEMPTS:
                raise ValidationError(_("This was interrupted several times. Try again, or with fewer files."))
            step(setup, mine)
        except ValidationError as refusal:
            mine.update(status=Status.READY, due_at=None, error=" ".join(refusal.messages))


def _draft(setup: Setup, mine: QuerySet[Setup]) -> None:
    business, uploads, readings = setup.business, list(setup.setup_files.all()), []
    starter, current = starter_for(setup.kind, business.language), published_playbook(business)
    playbook = current.spec if current else starter.playbook
    draft = Draft(**{key: getattr(playbook, key) for key in PLAYBOOK_KEYS}, by_seller=playbook.closing.by == "seller")
    draft.offers, draft.minutes, draft.questions = starter.offers, starter.minutes, starter.questions
    for done, file in enumerate(uploads, 1):
        readings.append(files.read_first(file))
        mine.update(progress=60 * done // len(uploads))
    if readable := [reading for reading in readings if reading.text]:
        _consult(setup, draft, readable)
    if starter.books and not draft.calendars and not business.calendars.exists():
        draft.calendars = [CalendarSpec(name=business.name[:100], hours=draft.hours or [_USUAL_HOURS])]
        if not draft.hours:
            draft.remarks.append(_("The hours for booking are only a suggestion. Correct them."))
    _shown(mine, uploads, draft=draft.model_dump(mode="json"))


def _consult(setup: Setup, draft: Draft, readings: Sequence[files.Reading]) -> None:
    business = setup.business
    model = model_access.model_for(business, seconds_for(_MODEL_CALLS))
    reason = _(resting) if (resting := model_access.why_unavailable(business)) else _("There is no model key.")
    try:
        if model:
            drafting.take(drafting.ask(model, business, setup.kind, readings), draft, readings, business.language)
            for reading in readings:
                files.read_again(reading.file)
            return
    except ProviderFailure as failure:
        reason = _(str(failure))
    draft.remarks.append(_("No language model read the files, so this is the starter. %(reason)s") % {"reason": reason})


def _check(setup: Setup, mine: QuerySet[Setup]) -> None:
    is_sound = setup.publish_if_sound
    for file in (uploads := list(setup.setup_files.all())):
        seen = set(file.problems)
        files.read_again(file)
        is_sound &= file.use == SetupFile.Use.STAFF or set(file.problems) <= seen
    _shown(mine, uploads, Status.PUBLISHING if is_sound else Status.TRYING)


@transaction.atomic
def _shown(mine: QuerySet[Setup], uploads: Sequence[SetupFile], status: Status = Status.TRYING, **values: Any) -> None:
    for setup in mine.select_for_update():
        for file in uploads:
            file.save()
        mine.update(status=status, attempts=0, due_at=timezone.now(), **values)
        enqueue("operations.tasks.set_up", setup.pk)


def _try(setup: Setup, mine: QuerySet[Setup]) -> None:
    mine.update(samples=trial.samples_of(setup), status=Status.READY, due_at=None)


@transaction.atomic
def _publish(setup: Setup, mine: QuerySet[Setup]) -> None:
    if mine.select_for_update().first():
        publishing.publish(setup, setup.business)
        setup.setup_files.all().delete()
        mine.update(status=Status.PUBLISHED, due_at=None, draft={})
