"""What the evaluations of retrieval and of memory share: the questions, a business to ask them of, and the figures."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from statistics import fmean
from typing import Any
from uuid import uuid4

from django.db import transaction
from pydantic import Field

from leads.models import Business
from operations.evaluation.datasets import BadData, Record
from salesagent.providers import embeddings

DEPTHS = (1, 3, 5, 10)
_NO_EMBEDDINGS = "Embeddings were unavailable for all or part of the run, so keywords alone ranked there."


class Text(Record):
    id: str


class Question(Record):
    relevant: list[str] = Field(min_length=1)


def require_distinct(ids: Iterable[Hashable]) -> None:
    for repeated, times in Counter(ids).most_common(1):
        if times > 1:
            raise BadData(f"corpus.jsonl has the id {repeated} more than once.")


@contextmanager
def scratch_business(language: str) -> Iterator[Business]:
    """Its transaction is never committed, so no worker sees it and nothing stays, even if the process is killed."""
    with transaction.atomic():
        yield Business.objects.create(
            slug=f"evaluation-{uuid4().hex}", name="Evaluation", language=language, time_zone="UTC"
        )
        transaction.set_rollback(True)


def figures(
    questions: Sequence[Question], answers: Sequence[Sequence[str]], known: list[str], language: str, embedded: bool
) -> dict[str, Any]:
    """`answers` holds each question's distinct ids, best first. A relevant id that is not `known` counts as missed."""
    pairs = [(set(question.relevant), found) for question, found in zip(questions, answers, strict=True)]
    recalls = {
        f"recall@{k}": round(fmean(len(wanted.intersection(found[:k])) / len(wanted) for wanted, found in pairs), 4)
        for k in DEPTHS
    }
    return recalls | {
        "queries": len(questions),
        "corpus": len(known),
        "unknown_ids": len({wanted for question in questions for wanted in question.relevant} - set(known)),
        "language": language,
        "embeddings": embeddings.model_name() if embedded else None,
        "warning": None if embedded else _NO_EMBEDDINGS,
    }


def describe(result: dict[str, Any]) -> str:
    lines = [f"{result['queries']} queries over {result['corpus']} texts, in {result['language']}"]
    lines += [f"recall@{k:<3} {result[f'recall@{k}']:.3f}" for k in DEPTHS]
    lines.append(result["warning"] or f"Embeddings: {result['embeddings']}")
    if result["unknown_ids"]:
        lines.append(f"Relevant ids that are not in the corpus, and count as missed: {result['unknown_ids']}")
    return "\n".join(lines)
