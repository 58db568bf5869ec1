from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from operations.management.passphrase import passphrase
from operations.restore import restore
from operations.sealing import is_sealed
from salesagent import stored_secrets


class Command(BaseCommand):
    help = "Load an archive that `backup` wrote. Stop `up` first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the archive to read")
        parser.add_argument("--replace", action="store_true", help="discard what this installation holds now")
        parser.add_argument("--paused", action="store_true", help="for a drill: the copy sends and charges nothing")

    def handle(self, *_: str, file: Path, replace: bool, paused: bool, **__: Any) -> None:
        given = passphrase(twice=False) if is_sealed(file) else ""
        manifest, held = restore(file, replace=replace, paused=paused, passphrase=given)
        self.stdout.write(
            f"Restored the backup of {manifest.made_at:%Y-%m-%d %H:%M} UTC and {len(manifest.files)} files."
        )
        self.stdout.write(
            "Every business is paused, and sends nothing until a manager resumes its agent."
            if paused
            else "Once started, this copy will send messages, follow-ups and alerts from the real numbers. "
            "If the original still runs, restore again with --replace --paused."
        )
        if held:
            self.stdout.write(f"{held} messages were unsent or unanswered then. They are left to staff, in the inbox.")
        if stored_secrets.unreadable():
            self.stderr.write(stored_secrets.WRONG_KEY)
