import os
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from operations.backup import back_up
from operations.management.passphrase import VARIABLE, passphrase


class Command(BaseCommand):
    help = "Write the database, the files and the encryption key to one archive. Safe while `up` runs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the archive to write, such as salesagent.zip")
        parser.add_argument(
            "--passphrase", action="store_true", dest="seals", help=f"encrypt it; asks for one unless {VARIABLE} is set"
        )

    def handle(self, *_: str, file: Path, seals: bool, **__: Any) -> None:
        manifest = back_up(file, passphrase(twice=True) if seals or os.environ.get(VARIABLE) else "")
        self.stdout.write(f"Wrote {file}: the database, {len(manifest.files)} files and the key. Keep it private.")
        if manifest.missing_files:
            self.stderr.write(
                f"{manifest.missing_files} files that the database names are not in storage. Unless they were deleted "
                "just now, check STORAGE_URL and SALESAGENT_HOME."
            )
