"""Putting a backup in service. Nothing is changed until the whole archive has been read and found sound."""

import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.contrib.auth.models import User
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone, translation
from django.utils.translation import gettext, gettext_noop

from conversations.crm import handoff, scheduled
from conversations.inbound import opt_outs
from conversations.models import Campaign, FollowUp, Message
from conversations.outbound.campaigns import running
from conversations.turn import lease
from leads.models import Business, Lead
from leads.vocabulary import HandoffReason
from operations import dumps, sealing
from operations.backup import DATABASE, FILES, MANIFEST, Manifest, files_in_use
from sales.models import Appointment
from salesagent import stored_secrets
from salesagent.local import preparation
from salesagent.local.home import Home, StartupError
from salesagent.local.preparation import UNFINISHED_RESTORE
from salesagent.local.process import wait_until
from salesagent.local.sharing import sole_owner

Status = Message.Status
MAY_HAVE_GONE = gettext_noop("This was waiting when the backup was made, and may have been sent afterwards.")


def restore(source: Path, *, replace: bool, paused: bool = False, passphrase: str = "") -> tuple[Manifest, int]:
    """Returns the archive's manifest, and how many messages were left for staff to look at."""
    home = Home(settings.HOME)
    with sole_owner(home), _unsealed(source, passphrase, home) as plain, _opened(plain) as (archive, manifest):
        _refuse_while_in_use()
        with preparation.setting_up(), tempfile.TemporaryDirectory(dir=home.folder("run")) as scratch:
            if not replace and _holds_data():
                raise StartupError("This installation has users or businesses. Add --replace to discard them.")
            script = Path(scratch, "database.sql")
            dumps.to_script(Path(archive.extract(DATABASE, scratch)), script)
            replaced = files_in_use() - set(manifest.files)
            with _files_added(archive, manifest.files):
                dumps.load(_clearing(), script)
            preparation.close_database()  # Its connections remember the tables and types that were dropped.
            preparation.apply_migrations()
            held = _put_in_service(manifest, paused)
            for name in replaced - files_in_use():
                default_storage.delete(name)
    return manifest, held


@contextmanager
def _unsealed(source: Path, passphrase: str, home: Home) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=home.folder("run")) as scratch:
        if sealing.is_sealed(source):
            with (plain := Path(scratch, source.name)).open("wb") as file:
                sealing.unseal(source, file, passphrase)
            source = plain
        yield source


@contextmanager
def _opened(source: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    try:
        with ZipFile(source) as archive:
            manifest = Manifest.model_validate_json(archive.read(MANIFEST))
            whole = {DATABASE, *(FILES + name for name in manifest.files)} <= set(archive.namelist())
            strays = any(name.startswith("/") or ".." in PurePosixPath(name).parts for name in manifest.files)
            if strays or not whole or archive.testzip():
                raise BadZipFile
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise StartupError(f"Cannot read {source}: {error.strerror}.") from None
    except (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error):
        raise StartupError(f"{source} is damaged, or is not a SalesAgent backup. Nothing was changed.") from None
    loader = MigrationLoader(None)
    if {name for name in manifest.migrations if name[0] in loader.migrated_apps} - loader.disk_migrations.keys():
        raise StartupError(f"{source} was made by a newer SalesAgent. Upgrade this one first.")
    with ZipFile(source) as archive:
        yield archive, manifest


def _refuse_while_in_use() -> None:
    """Another machine's `up` shows only in its connections."""
    preparation.close_database()
    others = """SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()"""
    with preparation.connect() as own:
        own.autocommit = True
        if not wait_until(lambda: not own.execute(others).fetchone(), 3):
            raise StartupError("Something else is connected to the database. Stop SalesAgent on every machine first.")


def _holds_data() -> bool:
    tables = connection.introspection.table_names()
    return UNFINISHED_RESTORE not in tables and any(
        model._meta.db_table in tables and model.objects.exists() for model in (Business, User)
    )


def _clearing() -> str:
    ours = [*connection.introspection.django_table_names(), "django_migrations", UNFINISHED_RESTORE]
    names = ", ".join(map(connection.ops.quote_name, ours))
    return (
        f"SET client_min_messages = error; DROP TABLE IF EXISTS {names} CASCADE; CREATE TABLE {UNFINISHED_RESTORE} ()"
    )


@contextmanager
def _files_added(archive: ZipFile, names: list[str]) -> Iterator[None]:
    """Names are random and never used again, so a file that is there already is the same one, unless it is cut off."""
    added = []
    try:
        for name in names:
            if not default_storage.exists(name):
                added.append(name)
            elif default_storage.size(name) == archive.getinfo(FILES + name).file_size:
                continue
            default_storage.delete(name)
            with archive.open(FILES + name) as content:
                default_storage.save(name, File(content))
        yield
    except StartupError:
        for name in added:
            default_storage.delete(name)
        raise


@transaction.atomic
def _put_in_service(manifest: Manifest, paused: bool) -> int:
    """What was waiting at the backup has probably been done since, so it goes to staff and not to the lead again."""
    stored_secrets.adopt(manifest.encryption_key)
    if paused:
        Business.objects.update(paused=True, frozen=True)
    now = timezone.now()
    unsent = Message.objects.filter(status__in=[Status.QUEUED, Status.SENDING])
    held = unsent.update(status=Status.UNKNOWN, error=MAY_HAVE_GONE, claimed_at=now)
    scheduled.call_off(FollowUp.objects.filter(due_at__lte=now))
    Appointment.objects.filter(tell_at__lte=now).update(tell_at=None)
    for campaign in Campaign.objects.filter(status=Campaign.Status.RUNNING).select_related("business"):
        with translation.override(campaign.business.language):
            running.pause_over(
                campaign, gettext("It was restored from a backup. Those who had it since would get it again.")
            )
    for message in Message.objects.filter(media__isnull=False):
        Message.objects.filter(pk=message.pk).update(details=message.details | {"restored": True})
    unanswered = Message.objects.filter(status=Status.PENDING)
    for lead in Lead.objects.filter(pk__in=unanswered.values("lead")).select_for_update(no_key=True):
        opt_outs.honour(lead, list(unanswered.filter(lead=lead)))
        held += unanswered.filter(lead=lead).update(status=Status.RECEIVED)
        handoff.flag_for_staff(lead, HandoffReason.STALE_MESSAGE)
        lease.release(lead, lease.first_pending_at(lead))
        lead.save()
    with connection.cursor() as cursor:
        cursor.execute(f"DROP TABLE {UNFINISHED_RESTORE}")
    return held
