"""How many complaints guided mode hands over, and how many other messages it takes for one.

python -m benchmarks.complaints [SET]

A set is a YAML file with two lists, `complaints` and `others`. Each is read as a first message, and as the answer to
our question about the lead's trouble, with the embedding and without.
"""

import argparse
import os
from datetime import UTC, datetime
from itertools import product
from pathlib import Path

import django
import yaml

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "salesagent.settings")
django.setup()

from agent.guided import read  # noqa: E402
from agent.guided.reader.classifier import uses_embeddings  # noqa: E402
from agent.state import BusinessSpec, Context, ConversationState, Incoming  # noqa: E402
from leads.playbook import PlaybookSpec  # noqa: E402
from leads.progress import Progress  # noqa: E402
from leads.vocabulary import HandoffReason, Stage  # noqa: E402
from salesagent.local.preparation import embedded_servers  # noqa: E402
from salesagent.providers.embeddings import embed_queries  # noqa: E402

HELD_OUT = Path(__file__).parent / "held_out" / "complaints.yaml"
BUSINESS = BusinessSpec("Loja", "pt-BR", "BRL", PlaybookSpec())
MOMENTS = {"first message": (Stage.QUALIFY, ""), "as an answer": (Stage.UNDERSTAND, "main_pain")}


def is_complaint(text: str, moment: str, context: Context) -> bool:
    stage, asked = MOMENTS[moment]
    state = ConversationState(
        now=datetime.now(UTC), messages=(Incoming(1, text),), current_stage=stage, progress=Progress(last_asked=asked)
    )
    return read(state, context).rule is HandoffReason.COMPLAINT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", type=Path, default=HELD_OUT)
    given = yaml.safe_load(parser.parse_args().set.read_text("utf-8"))
    complaints, others = given["complaints"], given["others"]
    with embedded_servers(embeddings=True):
        contexts = {"with the embedding": Context(BUSINESS, embed=embed_queries), "n-grams alone": Context(BUSINESS)}
        if not uses_embeddings(embed_queries):
            print("The default embeddings model is unavailable.")
            del contexts["with the embedding"]
        for (method, context), moment in product(contexts.items(), MOMENTS):
            found = sum(is_complaint(text, moment, context) for text in complaints)
            alarms = [text for text in others if is_complaint(text, moment, context)]
            print(
                f"{method}, {moment}: {found} of {len(complaints)} found; {len(alarms)} of {len(others)} false alarms"
            )
            for text in alarms:
                print(f"  false alarm: {text}")


if __name__ == "__main__":
    main()
