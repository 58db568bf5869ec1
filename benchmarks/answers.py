"""How often guided mode gets a lead to the answer, and how often to a wrong one: python -m benchmarks.answers [SET ...]

A set is a YAML file. It names a `business` file, or holds `documents` (a name and a text each) with any other keys of
one. `answerable` maps each question to a pattern that its answer holds, and `unanswerable` lists questions that have
none. Every question is the first message of a fresh lead, through the real pipeline. The business is then deleted.
"""

import argparse
import os
import re
import tempfile
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
import yaml

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "salesagent.settings")
django.setup()

from conversations.channels.internal import say, start_chat  # noqa: E402
from knowledge.models import Passage  # noqa: E402
from leads.models import Business, Lead  # noqa: E402
from leads.progress import Progress  # noqa: E402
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
        files = {Path(name).name: (source.parent / name).read_bytes() for name in data.get("documents", [])}
    else:
        data = {"name": path.stem, "language": "pt-BR"} | {
            k: v for k, v in given.items() if not k.endswith("answerable")
        }
        files = {name: text.encode() for name, text in given.get("documents", {}).items()}
    data |= {"slug": f"benchmark-{uuid.uuid4().hex[:8]}", "documents": list(files), "channels": []}
    with tempfile.TemporaryDirectory() as folder:
        for name, content in (files | {"business.yaml": yaml.safe_dump(data).encode()}).items():
            Path(folder, name).write_bytes(content)
        try:
            yield load_business(Path(folder, "business.yaml"))
        finally:
            Business.objects.filter(slug=data["slug"]).delete()


def outcome(business: Business, question: str, pattern: str | None) -> tuple[str, str]:
    """How the question ended, and the first reply. Every topic and offer of a menu is tried, as if picked first."""
    chat = start_chat(business)
    turn = say(chat, question, guided=True)
    reply, after_question = turn.reply if turn else "", chat.lead.progress
    progress = Progress.model_validate(after_question)
    said = re.sub(r"(?m)^\d\. .*", "", reply)

    def answers(text: str) -> bool:
        return pattern is not None and bool(re.search(str(pattern), text, re.IGNORECASE | re.DOTALL))

    if answers(reply if progress.shown else said):  # a menu of offers gives their prices
        return "at once", reply
    if turn and (turn.sources or re.search(r"[$€£]", said)):
        return "wrong", reply
    for number, choice in enumerate(progress.choices if pattern else [], 1):
        if choice.kind in ("topic", "offer"):
            Lead.objects.filter(pk=chat.lead.pk).update(progress=after_question)
            chat.lead.refresh_from_db()
            if (turn := say(chat, str(number), guided=True)) and answers(turn.reply):
                return "by one choice", reply
    return "missed" if pattern else "declined", reply


def score(path: Path) -> Counter[str]:
    given = yaml.safe_load(path.read_text("utf-8"))
    counts: Counter[str] = Counter()
    with business_of(path) as business:
        if Passage.objects.filter(business=business, vector=None).exists():
            print("Embeddings were unavailable: these figures are for words alone.")
        for question, pattern in (given["answerable"] | dict.fromkeys(given.get("unanswerable", []))).items():
            result, reply = outcome(business, question, pattern)
            counts.update([result, "unanswerable" if pattern is None else "answerable"])
            if result in ("wrong", "missed"):
                print(f"  {result}: {question} -> {reply!r}")
    return counts


def describe(name: str, counts: Counter[str]) -> str:
    reached, asked = counts["at once"] + counts["by one choice"], counts["answerable"] + counts["unanswerable"]
    return (
        f"{name}: {reached} of {counts['answerable']} reached the answer ({reached / counts['answerable']:.0%}), "
        f"{counts['at once']} at once; {counts['wrong']} of {asked} got a wrong one ({counts['wrong'] / asked:.1%})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", type=Path, default=sorted(SETS.glob("*.yaml")))
    sets, total = parser.parse_args().sets, Counter[str]()
    with embedded_servers(embeddings=True):
        migrate()
        for questions_file in sets:
            total += (scored := score(questions_file))
            print(describe(questions_file.stem, scored))
    print(describe("All", total))


if __name__ == "__main__":
    main()
