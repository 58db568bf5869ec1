"""Rebuild the signal classifier's weights from its examples, and print its cross-validated macro-F1.

    python -m benchmarks.train_signals http://127.0.0.1:PORT/v1

The address is an embeddings server that runs the default local model. Needs scikit-learn.
"""

import argparse
from pathlib import Path

import httpx
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from agent.guided.reader import classifier
from agent.guided.reader.features import DATA, SIZE, features
from salesagent.providers.embeddings import LOCAL_MODEL

BATCH = 32
EMBEDDING_WEIGHT = 1.5


def embedded(texts: list[str], url: str) -> NDArray[np.float32]:
    vectors = []
    for start in range(0, len(texts), BATCH):
        body = {"model": LOCAL_MODEL, "input": texts[start : start + BATCH]}
        response = httpx.post(f"{url}/embeddings", json=body, timeout=120).raise_for_status()
        vectors += [row["embedding"] for row in response.json()["data"]]
    return classifier.unit_rows(vectors)


def gram_rows(texts: list[str]) -> csr_matrix:
    slots, values = zip(*map(features, texts), strict=True)
    starts = np.cumsum([0, *map(len, slots)])
    return csr_matrix((np.concatenate(values), np.concatenate(slots), starts), shape=(len(texts), SIZE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("--folds", type=int, default=5, help="0 skips the cross-validation")
    options = parser.parse_args()

    examples = classifier.shipped_examples()
    texts = [text for text, _ in examples]
    labels = [classifier.SIGNALS.index(signal) for _, signal in examples]
    vectors = embedded([classifier.PROBE, *map(classifier.for_embedding, texts)], options.url)
    grams = gram_rows(texts)
    weights = {"probe": vectors[0], "fingerprint": np.array(classifier.fingerprint())}
    for head, rows in (("alone", grams), ("joint", hstack([grams, vectors[1:] * EMBEDDING_WEIGHT]).tocsr())):
        model = LogisticRegression(C=15, class_weight="balanced", max_iter=500)
        if options.folds:
            folds = StratifiedKFold(options.folds, shuffle=True, random_state=0)
            score = f1_score(labels, cross_val_predict(model, rows, labels, cv=folds), average="macro")
            print(f"{head}: macro-F1 {score:.3f} over {options.folds} folds of {len(texts)} examples")
        model.fit(rows, labels)
        weights[f"{head}_grams"] = model.coef_.T[:SIZE].astype(np.float16)
        weights[f"{head}_bias"] = model.intercept_.astype(np.float32)
    weights["joint_vector"] = (model.coef_.T[SIZE:] * EMBEDDING_WEIGHT).astype(np.float32)
    np.savez_compressed(Path(str(DATA)) / "weights.npz", **weights)


if __name__ == "__main__":
    main()
