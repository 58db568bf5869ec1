import json
from argparse import ArgumentParser, ArgumentTypeError
from importlib import import_module
from pathlib import Path
from typing import Any, get_args

from django.core.management.base import BaseCommand, CommandError

from leads.spellings import read_language
from leads.vocabulary import Language
from operations.evaluation.datasets import BadData
from operations.evaluation.scenarios.transcripts import write_pairs

# Each is a module of `operations.evaluation` with `evaluate(path, language)` and `describe(result)`.
# A path in brackets may be left out.
SUBJECTS = {
    "retrieval": ("DIR", "Recall of knowledge search, from corpus.jsonl and queries.jsonl."),
    "memory": ("DIR", "Recall of old messages, from corpus.jsonl and queries.jsonl."),
    "signals": ("FILE", "How well labelled lead messages are read."),
    "scenarios": ("[DIR]", "How the agent sells in written conversations; by default, the shipped ones."),
}


SCENARIO_OPTIONS = ("only", "tries", "parallel", "baseline", "out")


def count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 500):
        raise ArgumentTypeError("give a whole number from 1 to 500")
    return int(text)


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
        add = subjects.choices["scenarios"].add_argument
        add("--transcripts", action="store_true", help="Print every turn.")
        add("--only", action="append", metavar="WORDS", help="Keep those with this in their name. It may be repeated.")
        add("--tries", type=count, default=1, metavar="N", help="Play each task so many times.")
        add("--parallel", type=count, default=1, metavar="N", help="Play so many chats at once.")
        add("--baseline", action="store_true", help="Let one plain prompt play the tasks, in the agent's place.")
        add("--out", type=Path, metavar="DIR", help="Write each task's transcript to this folder.")
        summary = "Shuffle two runs' chats into unlabelled pairs, for blind grading."
        add = subjects.add_parser("pairs", help=summary, description=summary).add_argument
        add("runs", type=Path, nargs=2, metavar="RUN", help="A folder written by `evaluate scenarios --out`.")
        add("--out", type=Path, required=True, metavar="DIR", help="The folder for the grader.")
        add("--key", type=Path, required=True, metavar="FILE", help="Where to write which run each chat is from.")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self.stdout.write(self._pairs(options) if options["subject"] == "pairs" else self._measure(options))
        except BadData as error:
            raise CommandError(error) from None

    def _measure(self, options: dict[str, Any]) -> str:
        evaluation = import_module(f"operations.evaluation.{options['subject']}")
        extra = {name: options[name] for name in SCENARIO_OPTIONS if name in options}
        result = evaluation.evaluate(options["path"], options["language"], **extra)
        detail = {"transcripts": True} if options.get("transcripts") else {}
        return json.dumps(result) if options["json"] else evaluation.describe(result, **detail)

    def _pairs(self, options: dict[str, Any]) -> str:
        written = write_pairs(options["runs"], options["out"], options["key"])
        return f"Wrote {written} pairs to {options['out']}, and their key to {options['key']}."
