"""The local signal classifier: two linear models trained on the shipped examples, and a business's own corrections.

One model sees n-grams and the embedding, the other n-grams alone. Each has a separate head for complaints.
`benchmarks/train_signals.py` rebuilds them.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from agent.guided.reader.features import DATA, features, letter_grams
from agent.guided.reader.spelling import plain
from leads.vocabulary import Signal
from salesagent.providers.contracts import Vector

SIGNALS = tuple(Signal)
# Embedded with every batch: the weights mean something only for the model that gives this text the stored vector.
PROBE = "bom dia"
NEAR_IDENTICAL = 0.75

Embed = Callable[[Sequence[str]], list[Vector] | None]


class Scores(dict[Signal, float]):
    complaint: float  # the log-odds of a complaint about the business's own doing, less their threshold


@cache
def shipped_examples() -> list[tuple[str, Signal]]:
    """The model-labelled messages in `data/examples`: a file a signal, a line a message."""
    return [
        (line, signal)
        for signal in SIGNALS
        for line in (DATA / "examples" / f"{signal}.txt").read_text("utf-8").splitlines()
        if line
    ]


def fingerprint() -> str:
    """Changes whenever the examples or their features do, and so tells stale weights."""
    rows = [(text, signal.value, features(text)[0].tolist()) for text, signal in shipped_examples()]
    return sha256(repr(rows).encode()).hexdigest()


@cache
def weights() -> dict[str, NDArray]:
    with (DATA / "weights.npz").open("rb") as file:
        return dict(np.load(file))


def for_embedding(text: str) -> str:
    """Capitals and line breaks move the vector, and say nothing about the signal."""
    return " ".join(text.lower().split())[:400]


def unit_rows(vectors: Sequence[Vector]) -> NDArray[np.float32]:
    rows = np.asarray(vectors, np.float32)
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)


def classify(texts: Sequence[str], embed: Embed | None) -> list[Scores]:
    """Each text's probability of each signal."""
    trained = weights()
    vectors = _known_vectors(texts, embed) if embed and texts else None
    head = "alone" if vectors is None else "joint"
    results = []
    for index, text in enumerate(texts):
        slots, values = features(text)
        logits = values @ trained[f"{head}_grams"][slots].astype(np.float32) + trained[f"{head}_bias"]
        if vectors is not None:
            logits += vectors[index] @ trained["joint_vector"]
        odds = np.exp(logits[:-1] - logits[:-1].max())  # the last column is the head for complaints
        results.append(Scores(zip(SIGNALS, (odds / odds.sum()).tolist(), strict=True)))
        results[-1].complaint = float(logits[-1])
    return results


def uses_embeddings(embed: Embed) -> bool:
    return _known_vectors([], embed) is not None


def _known_vectors(texts: Sequence[str], embed: Embed) -> NDArray[np.float32] | None:
    vectors, probe = embed([PROBE, *map(for_embedding, texts)]), weights()["probe"]
    if not vectors or [len(vector) for vector in vectors] != [len(probe)] * (len(texts) + 1):
        return None
    rows = unit_rows(vectors)
    return rows[1:] if rows[0] @ probe > 0.98 else None


def corrected(text: str, examples: Sequence[tuple[str, str]]) -> Signal | None:
    """What staff called a near-identical message. "Quero" and "não quero" are near in letters, and never identical."""
    grams, negations = _shape(text)
    best, signal = NEAR_IDENTICAL, None
    for example, label in examples:
        other, other_negations = _shape(example)
        if grams and other and negations == other_negations and label in SIGNALS:
            similarity = len(grams & other) / (len(grams) * len(other)) ** 0.5
            if similarity >= best:
                best, signal = similarity, Signal(label)
    return signal


@lru_cache(maxsize=2048)
def _shape(text: str) -> tuple[set[str], int]:
    words = plain(text[:400]).replace("?", "").split()
    return letter_grams(" ".join(words)), sum(word in ("nao", "not", "no", "nunca", "never") for word in words)
