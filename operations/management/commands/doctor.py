from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from operations.doctor import examine


class Command(BaseCommand):
    help = "Try the configuration, the servers, the models and each WhatsApp number, and say what to mend."
    requires_system_checks = ()  # They are among the findings.

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--running", action="store_true", help="fail too if no worker is running")

    def handle(self, *_: str, running: bool, **__: Any) -> None:
        failed = []
        for finding in examine(running=running):
            self.stdout.write(f"{finding.verdict:<5} {finding.part}: {finding.advice}")
            self.stdout.flush()
            if finding.verdict == "FAIL":
                failed.append(finding.part)
        if failed:
            raise CommandError(f"To mend: {', '.join(failed)}.")
