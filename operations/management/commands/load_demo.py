from typing import Any

from django.core.management.base import BaseCommand

from operations.demo import load_demo


class Command(BaseCommand):
    help = "Load the demo business and play its leads. The first `up` does this."

    def handle(self, *args: Any, **options: Any) -> None:
        load_demo()
