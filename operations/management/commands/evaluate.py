import json
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from typing import Any, get_args

from django.core.management.base import BaseCommand, CommandError

from leads.spellings import read_language
from leads.vocabulary import Language
from operations.evaluation.datasets import BadData

# Each is a module of `operations.evaluation` with `evaluate(path, language)` and `describe(result)`.
# A path in brackets may be left out.
SUBJECTS = {
    "retrieval": ("DIR", "Recall of knowledge search, from corpus.jsonl and queries.jsonl."),
    "memory": ("DIR", "Recall of old messages, from corpus.jsonl and queries.jsonl."),
    "signals": ("FILE", "How well labelled lead messages are read."),
    "scenarios": ("[DIR]", "How the agent sells in written conversations; by default, the shipped ones."),
}


class Command(BaseCommand):
    help = "Measure the product on your own data. It leaves no rows behind."

    def add_arguments(self, parser: ArgumentParser) -> None:
        subjects = parser.add_subparsers(dest="subject", required=True)
        for name, (path, summary) in SUBJECTS.items():
            subject = subjects.add_parser(name, help=summary, description=summary)
            subject.add_argument("path", type=Path, metavar=path.strip("[]"), nargs="?" if "[" in path else None)
            subject.add_argument(
                "--language", type=read_language, choices=get_args(Language), help="Without it, the data decides."
            )
            subject.add_argument("--json", action="store_true", help="Print one JSON object.")
        subjects.choices["scenarios"].add_argument("--transcripts", action="store_true", help="Print every turn.")

    def handle(self, *args: Any, **options: Any) -> None:
        evaluation = import_module(f"operations.evaluation.{options['subject']}")
        try:
            result = evaluation.evaluate(options["path"], options["language"])
        except BadData as error:
            raise CommandError(error) from None
        detail = {"transcripts": True} if options.get("transcripts") else {}
        self.stdout.write(json.dumps(result) if options["json"] else evaluation.describe(result, **detail))
