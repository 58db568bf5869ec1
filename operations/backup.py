"""One archive with the database, the files that it names, and the key to its secrets."""

import os
import shutil
import tempfile
from datetime import datetime
from pathlib import Path
from typing import BinaryIO, Literal
from zipfile import ZipFile

from django.apps import apps
from django.conf import settings
from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import FileField
from django.utils import timezone
from pydantic import BaseModel, Field

from operations import dumps, sealing
from salesagent import stored_secrets
from salesagent.local import preparation
from salesagent.local.home import Home, StartupError

MANIFEST = "manifest.json"
DATABASE = "database.dump"
FILES = "files/"


class Manifest(BaseModel):
    format: Literal[1] = 1
    made_at: datetime
    encryption_key: str = Field(repr=False)
    migrations: list[tuple[str, str]]
    files: list[str]
    missing_files: int


def back_up(target: Path, passphrase: str = "") -> Manifest:
    """Safe while everything runs. The target is replaced only by a whole archive, which its owner alone can read."""
    if target.exists() and not target.is_file():
        raise StartupError(f"{target} is not a file. Name one, such as salesagent.zip.")
    preparation.connect().close()
    preparation.refuse_half_restored()
    if stored_secrets.unreadable():
        raise StartupError(f"No backup was made, as it could not be restored whole. {stored_secrets.WRONG_KEY}")
    try:
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as scratch:
            draft = Path(scratch, "archive")
            draft.touch(0o600)
            with draft.open("wb") as file:
                manifest = _write_sealed(file, passphrase) if passphrase else _write(file, Path(scratch))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise StartupError(f"Cannot write {target}: {error.strerror}.") from None
    return manifest


def _write(file: BinaryIO, scratch: Path) -> Manifest:
    with ZipFile(file, "w") as archive:
        return _fill(archive, scratch / DATABASE)


def _write_sealed(file: BinaryIO, passphrase: str) -> Manifest:
    """What is not yet encrypted stays in the home folder, and never touches the backup's own disk."""
    with (
        tempfile.TemporaryDirectory(dir=Home(settings.HOME).folder("run")) as scratch,
        Path(scratch, "archive").open("w+b") as plain,
    ):
        manifest = _write(plain, Path(scratch))
        plain.seek(0)
        sealing.seal(plain, file, passphrase)
    return manifest


@transaction.atomic
def _fill(archive: ZipFile, dumped: Path) -> Manifest:
    # The list of files and the dump see the same moment.
    with connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        cursor.execute("SELECT pg_export_snapshot()")
        [snapshot] = cursor.fetchone()
    made_at, migrations = timezone.now(), sorted(MigrationRecorder(connection).applied_migrations())
    if not migrations:
        raise StartupError("The database is empty. Check SALESAGENT_HOME and DATABASE_URL.")
    names = files_in_use()
    # Files go first, since they have no snapshot: the sooner they are read, the fewer can be deleted meanwhile.
    copied = [name for name in sorted(names) if _copy(name, archive)]
    dumps.dump(dumped, snapshot)
    archive.write(dumped, DATABASE)
    manifest = Manifest(
        made_at=made_at,
        encryption_key=settings.ENCRYPTION_KEY,
        migrations=migrations,
        files=copied,
        missing_files=len(names) - len(copied),
    )
    archive.writestr(MANIFEST, manifest.model_dump_json())
    return manifest


def files_in_use() -> set[str]:
    tables = connection.introspection.table_names()  # A backup comes before an upgrade's migrations.
    return {
        name
        for model in apps.get_models()
        for field in model._meta.local_concrete_fields
        if isinstance(field, FileField) and model._meta.db_table in tables
        for name in model._base_manager.exclude(**{field.name: ""}).values_list(field.name, flat=True)
    }


def _copy(name: str, archive: ZipFile) -> bool:
    try:
        source = default_storage.open(name)
    except FileNotFoundError:
        return False
    with source, archive.open(FILES + name, "w") as copy:
        shutil.copyfileobj(source, copy)
    return True
