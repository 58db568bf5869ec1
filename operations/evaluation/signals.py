"""How well labelled lead messages are read, by the same code as a turn and with no language model."""

from collections import Counter
from pathlib import Path
from statistics import mean
from typing import Any

from django.utils import timezone

from agent import guided
from agent.guided.reader.classifier import Embed, uses_embeddings
from agent.state import BusinessSpec, Context, ConversationState, Incoming
from leads.playbook import PlaybookSpec
from leads.vocabulary import Language, Signal, Stage
from operations.evaluation.datasets import Record, read_records
from salesagent.providers.embeddings import embed_queries


class Labelled(Record):
    label: Signal


def evaluate(path: Path, language: Language | None = None) -> dict[str, Any]:
    """Each message is read as a reply to an offer, and its first signal in rank order is compared with its label."""
    rows = read_records(path, Labelled)
    embed: Embed = embed_queries if uses_embeddings(embed_queries) else lambda texts: None
    spec = BusinessSpec(name="", language=language or "pt-BR", currency="BRL", playbook=PlaybookSpec())
    context = Context(spec, embed=embed)
    pairs = Counter((row.label, _first_signal(row.text, context)) for row in rows)
    labels = {signal.value: _scores(signal, pairs) for signal in Signal if any(label is signal for label, _ in pairs)}
    return {
        "messages": len(rows),
        "embeddings": embed is embed_queries,
        "macro_f1": round(mean(scores["f1"] for scores in labels.values()), 4),
        "accuracy": round(sum(pairs[signal, signal] for signal in Signal) / len(rows), 4),
        "labels": labels,
        "confusions": [
            {"label": label.value, "read_as": read.value, "count": count}
            for (label, read), count in pairs.most_common()
            if label is not read
        ],
    }


def describe(result: dict[str, Any]) -> str:
    method = "n-grams and embeddings" if result["embeddings"] else "n-grams alone, without the local embeddings model"
    lines = [f"{result['messages']} messages, read with {method}", "", f"{'':22}precision  recall     F1  messages"]
    lines += [
        f"{label:22}{scores['precision']:9.3f}{scores['recall']:8.3f}{scores['f1']:7.3f}{scores['messages']:10}"
        for label, scores in result["labels"].items()
    ]
    lines += ["", f"macro-F1 {result['macro_f1']:.3f}, accuracy {result['accuracy']:.3f}"]
    if result["confusions"]:
        lines += ["", "Confusions"]
        lines += [f"{each['count']:5}  {each['label']} read as {each['read_as']}" for each in result["confusions"]]
    return "\n".join(lines)


def _first_signal(text: str, context: Context) -> Signal:
    state = ConversationState(now=timezone.now(), messages=(Incoming(1, text),), current_stage=Stage.PRESENT)
    return guided.read(state, context).signals[0]


def _scores(signal: Signal, pairs: Counter[tuple[Signal, Signal]]) -> dict[str, float]:
    right = pairs[signal, signal]
    labelled = sum(count for (label, _), count in pairs.items() if label is signal)
    read = sum(count for (_, guess), count in pairs.items() if guess is signal)
    return {
        "precision": round(right / read, 4) if read else 0.0,
        "recall": round(right / labelled, 4),
        "f1": round(2 * right / (read + labelled), 4),
        "messages": labelled,
    }
