from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from operations.restore import restore
from salesagent import stored_secrets


class Command(BaseCommand):
    help = "Load an archive that `backup` wrote. Stop `up` first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the archive to read")
        parser.add_argument("--replace", action="store_true", help="discard what this installation holds now")

    def handle(self, *_: str, file: Path, replace: bool, **__: Any) -> None:
        manifest, held = restore(file, replace=replace)
        self.stdout.write(
            f"Restored the backup of {manifest.made_at:%Y-%m-%d %H:%M} UTC and {len(manifest.files)} files."
        )
        if held:
            self.stdout.write(f"{held} messages were unsent or unanswered then. They are left to staff, in the inbox.")
        if stored_secrets.unreadable():
            self.stderr.write(stored_secrets.WRONG_KEY)
