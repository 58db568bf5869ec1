"""Rebuild the signal classifier's weights from its examples, and print its cross-validated scores.

    python -m benchmarks.train_signals

Uses the default local embeddings model. Needs scikit-learn.
"""

import argparse
import os
from hashlib import sha256
from pathlib import Path

import django
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "salesagent.settings")
django.setup()

from agent.guided.reader import classifier  # noqa: E402
from agent.guided.reader.features import DATA, SIZE, features  # noqa: E402
from agent.guided.reader.hand_over import may_be_about_us  # noqa: E402
from agent.guided.reader.spelling import plain  # noqa: E402
from salesagent.local.preparation import embedded_servers  # noqa: E402
from salesagent.providers.embeddings import embed_passages  # noqa: E402

BATCH = 32
EMBEDDING_WEIGHT = 1.5
# The share of the other messages that may pass for complaints in cross-validation. Many are written to mislead.
FALSE_ALARMS = 0.01


def embedded(texts: list[str]) -> NDArray[np.float32]:
    batches = (texts[start : start + BATCH] for start in range(0, len(texts), BATCH))
    return classifier.unit_rows([vector for batch in batches for vector in embed_passages(batch)])


def gram_rows(texts: list[str]) -> csr_matrix:
    slots, values = zip(*map(features, texts), strict=True)
    starts = np.cumsum([0, *map(len, slots)])
    return csr_matrix((np.concatenate(values), np.concatenate(slots), starts), shape=(len(texts), SIZE))


def complaint_examples() -> dict[str, bool]:
    """Whether each message is a complaint. A signal's example is none, unless `complaints.txt` has it too."""
    complaints, others = (
        (DATA / "complaints" / name).read_text("utf-8").splitlines() for name in ("complaints.txt", "others.txt")
    )
    signals = [text for text, _ in classifier.shipped_examples()]
    return dict.fromkeys([*signals, *others], False) | dict.fromkeys(complaints, True)


def complaint_fingerprint() -> str:
    return sha256(repr(complaint_examples()).encode()).hexdigest()


def inputs(texts: list[str]) -> dict[str, csr_matrix]:
    grams, vectors = gram_rows(texts), embedded([*map(classifier.for_embedding, texts)])
    return {"alone": grams, "joint": hstack([grams, vectors * EMBEDDING_WEIGHT]).tocsr()}


def complaint_head(name: str, rows: csr_matrix, examples: dict[str, bool]) -> tuple[NDArray, float]:
    """Its weights, and a bias that puts the threshold at zero."""
    labels = np.array(list(examples.values()))
    model = LogisticRegression(C=5, class_weight={False: 1, True: 4}, solver="liblinear", random_state=0)
    folds = StratifiedKFold(10, shuffle=True, random_state=0)
    scores = cross_val_predict(model, rows, labels, cv=folds, method="decision_function")
    scores[[not may_be_about_us(plain(text)) for text in examples]] = scores.min()
    threshold = np.quantile(scores[~labels], 1 - FALSE_ALARMS)
    found = labels[scores > threshold]
    print(
        f"{name}, complaints: precision {found.mean():.2f}, recall {found.sum() / labels.sum():.2f} "
        f"over 10 folds of {labels.sum()} complaints and {(~labels).sum()} others"
    )
    model.fit(rows, labels)
    return model.coef_[0], model.intercept_[0] - threshold


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folds", type=int, default=5, help="0 skips the signals' cross-validation")
    parser.add_argument("--keep-signals", action="store_true", help="rebuild only the heads for complaints")
    options = parser.parse_args()

    examples = classifier.shipped_examples()
    texts = [text for text, _ in examples]
    labels = [classifier.SIGNALS.index(signal) for _, signal in examples]
    complaints = complaint_examples()
    complaint_rows = inputs(list(complaints))
    weights = {
        "probe": embedded([classifier.PROBE])[0],
        "fingerprint": np.array(classifier.fingerprint()),
        "complaint_fingerprint": np.array(complaint_fingerprint()),
    }
    for head, rows in inputs(texts).items():
        model = LogisticRegression(C=15, class_weight="balanced", max_iter=500)
        if options.folds:
            folds = StratifiedKFold(options.folds, shuffle=True, random_state=0)
            score = f1_score(labels, cross_val_predict(model, rows, labels, cv=folds), average="macro")
            print(f"{head}: macro-F1 {score:.3f} over {options.folds} folds of {len(texts)} examples")
        model.fit(rows, labels)
        column, bias = complaint_head(head, complaint_rows[head], complaints)
        columns = np.column_stack([model.coef_.T, column])
        weights[f"{head}_grams"] = columns[:SIZE].astype(np.float16)
        weights[f"{head}_bias"] = np.append(model.intercept_, bias).astype(np.float32)
    weights["joint_vector"] = (columns[SIZE:] * EMBEDDING_WEIGHT).astype(np.float32)
    if options.keep_signals:  # Embeddings differ a little between processors, and so would the signals' weights.
        stored = classifier.weights()
        weights |= {name: stored[name] for name in ("probe", "fingerprint")}
        for name in weights.keys() - {"probe", "fingerprint", "complaint_fingerprint"}:
            weights[name][..., :-1] = stored[name][..., : len(classifier.SIGNALS)]
    np.savez_compressed(Path(str(DATA)) / "weights.npz", **weights)


if __name__ == "__main__":
    with embedded_servers(embeddings=True):
        main()
