"""How often guided mode answers rightly, and declines what it cannot know: python -m benchmarks.answers [SET.yaml ...]

A set names a `business` file or holds its `documents`, and lists questions: each answerable one with a pattern that
its reply must hold. Every question is the first message of a fresh lead, through the real pipeline. The business is
deleted at the end.
"""

import argparse
import os
import re
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
import yaml

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "salesagent.settings")
django.setup()

from conversations.channels.internal import say, start_chat  # noqa: E402
from knowledge.models import Passage  # noqa: E402
from leads.models import Business  # noqa: E402
from operations.business_file import load_business  # noqa: E402
from salesagent.local.preparation import embedded_servers, migrate  # noqa: E402

SETS = Path(__file__).parent / "answer_sets"


@contextmanager
def business_of(path: Path) -> Iterator[Business]:
    """The set's business, under a slug of its own so that one already loaded is left alone."""
    given = yaml.safe_load(path.read_text("utf-8"))
    if "business" in given:
        source = path.parent / given["business"]
        data = yaml.safe_load(source.read_text("utf-8"))
        files = {Path(name).name: (source.parent / name).read_bytes() for name in data["documents"]}
    else:
        data = {"name": path.stem, "language": given.get("language", "pt-BR")}
        files = {name: text.encode() for name, text in given["documents"].items()}
    data |= {"slug": f"benchmark-{uuid.uuid4().hex[:8]}", "documents": list(files), "channels": []}
    with tempfile.TemporaryDirectory() as folder:
        for name, content in (files | {"business.yaml": yaml.safe_dump(data).encode()}).items():
            Path(folder, name).write_bytes(content)
        try:
            yield load_business(Path(folder, "business.yaml"))
        finally:
            Business.objects.filter(slug=data["slug"]).delete()


def ask(business: Business, question: str) -> tuple[str, bool]:
    """The reply, and whether it claims to rest on anything."""
    turn = say(start_chat(business), question, guided=True)
    return (turn.reply, bool(turn.sources)) if turn else ("", False)


def score(path: Path) -> None:
    questions = yaml.safe_load(path.read_text("utf-8"))
    right = declined = 0
    with business_of(path) as business:
        if Passage.objects.filter(business=business, vector=None).exists():
            print("Embeddings were unavailable: these figures are for words alone.")
        for question, pattern in questions["answerable"].items():
            reply, _ = ask(business, question)
            if re.search(pattern, reply, re.IGNORECASE | re.DOTALL):
                right += 1
            else:
                print(f"  missed: {question} -> {reply!r}")
        for question in questions["unanswerable"]:
            reply, answered = ask(business, question)
            if answered or re.search(r"[$€£]", reply):
                print(f"  not declined: {question} -> {reply!r}")
            else:
                declined += 1
    answerable, unanswerable = len(questions["answerable"]), len(questions["unanswerable"])
    print(f"{path.stem}: {right}/{answerable} answered rightly, {declined}/{unanswerable} declined")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", type=Path, default=sorted(SETS.glob("*.yaml")))
    sets = parser.parse_args().sets
    with embedded_servers(embeddings=True):
        migrate()
        for questions_file in sets:
            score(questions_file)
