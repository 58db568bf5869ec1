from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from operations.business_file import dump_business
from operations.management.businesses import business_named


class Command(BaseCommand):
    help = "Print a business as YAML, without its secrets."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")

    def handle(self, *args: Any, slug: str, **options: Any) -> None:
        self.stdout.write(dump_business(business_named(slug)), ending="")
