from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from operations.business_file import load_business


class Command(BaseCommand):
    help = "Create or update a business from a YAML file. Loading the same file again changes nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            business = load_business(Path(file), say=self.stdout.write)
        except ValidationError as error:
            raise CommandError("\n".join(error.messages)) from None
        self.stdout.write(f"Loaded {business.name}. Try it with: chat --business {business.slug}")
        for document in business.documents.exclude(scanned_pages=[]):
            self.stdout.write(f"{document.name}: {document.warning}")
        for channel in business.channel_set.exclude(provider="internal"):
            self.stdout.write(f"The webhook of {channel.slug} is at /webhook/{channel.slug}/")
