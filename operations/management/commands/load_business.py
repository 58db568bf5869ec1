from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from operations.business_calendars import warnings_of_calendars
from operations.business_file import load_business


class Command(BaseCommand):
    help = "Create a business from a YAML file, or apply what has changed in the file since it was last loaded."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="also undo what was changed in the admin")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        try:
            business = load_business(Path(file), overwrite=overwrite, say=self.stdout.write)
        except ValidationError as error:
            raise CommandError("\n".join(error.messages)) from None
        self.stdout.write(f"Loaded {business.name}. Try it with: chat --business {business.slug}")
        for document in business.documents.all():
            private = document.private_columns and f"For staff only: {', '.join(document.private_columns)}"
            chat = document.is_chat and "It is a chat, so no lead is told of it. Review its answers under Knowledge."
            for remark in filter(None, [document.warning, private, chat]):
                self.stdout.write(f"{document.name}: {remark}")
        for warning in warnings_of_calendars(business):
            self.stdout.write(warning)
        for channel in business.channel_set.exclude(provider="internal"):
            self.stdout.write(f"The webhook of {channel.slug} is at /webhook/{channel.slug}/")
