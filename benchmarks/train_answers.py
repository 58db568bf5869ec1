"""Rebuild the weights that choose a guided answer, from answer_sets/training: python -m benchmarks.train_answers

The model is a softmax over a question's excerpts and one more choice, declining. It also prints how each business fares
under weights learned from the others alone. Needs SciPy.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.optimize import minimize

from agent.answers.choice import answer_with, candidates
from agent.answers.matching import Match
from agent.answers.meaning import with_meaning
from agent.answers.scoring import WEIGHTS, contenders, score
from agent.findings import passages_for
from agent.state import Context
from benchmarks.answers import SETS, business_of  # Sets Django up.
from conversations.turn import load
from leads.catalogue import published_playbook
from salesagent.local.preparation import embedded_servers, migrate

SHRINKAGE = 0.3
# The vocabulary was written with these questions in view, so a stranger's will lack more words than they do.
LENIENCY = 0.5

Weights = dict[str, float]


@dataclass(frozen=True)
class Case:
    business: str
    context: Context
    question: str
    answerable: bool
    found: list[Match]
    right: frozenset[int]  # the ids of the excerpts that hold the expected fact

    def is_right(self, choice: Match | None) -> bool:
        return id(choice.excerpt) in self.right if choice else not self.answerable


def cases_of(business: str, context: Context, questions: Mapping[str, str | None]) -> Iterator[Case]:
    spec = context.shop
    for question, pattern in questions.items():
        terms, found = candidates(question, passages_for(question, "", context), spec.language, spec.offers)
        replies = ((each, answer_with(each, found, terms, spec.language).text) for each in found)
        right = [each for each, reply in replies if pattern and re.search(pattern, reply, re.I | re.S)]
        # A whole section holds the fact too, but is the worse answer unless it was asked for as a whole.
        overviews = [each for each in right if each.evidence["overview_asked"]]
        right = overviews or [each for each in right if not each.evidence["section"]] or right
        yield Case(business, context, question, bool(pattern), found, frozenset(id(each.excerpt) for each in right))


def fit(cases: Sequence[Case]) -> Weights:
    """Where no excerpt is right, declining is."""
    cases = [case for case in cases if case.found]
    names = list(cases[0].found[0].evidence)
    rows, wanted, owners = [], [], []
    for number, case in enumerate(cases):
        right = [case.is_right(each) for each in case.found]
        rows += [[0.0] * (len(names) + 1), *([1, *map(each.evidence.get, names)] for each in case.found)]
        wanted += [not any(right), *right]
        owners += [number] * (len(right) + 1)
    x = np.array(rows, float)

    def loss(w: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = np.exp(np.clip(x @ w, -50, 50))
        every, good = np.bincount(owners, odds), np.bincount(owners, odds * wanted)
        slope = x.T @ (odds / every[owners] - odds * wanted / good[owners])
        return np.log(every / good).sum() + SHRINKAGE * w @ w, slope + 2 * SHRINKAGE * w

    owners, wanted = np.array(owners), np.array(wanted)  # type: ignore[assignment]
    # Evidence may count for nothing, but never the wrong way round, however these few questions fall.
    bounds = [(None, None), *[(0, None)] * len(names)]
    learned = minimize(loss, np.zeros(x.shape[1]), jac=True, method="L-BFGS-B", bounds=bounds).x
    learned[0] += LENIENCY
    return dict(zip(["bias", *names], learned.round(2).tolist(), strict=True))


def embedded(case: Case, by_words: Weights) -> Case:
    likely = contenders(case.found, by_words)
    weighed = with_meaning(case.question, likely, case.context.shop.language, case.context.embed)
    if weighed is None:
        raise SystemExit("Embeddings are unavailable.")
    return replace(case, found=weighed)


def left_out(cases: Sequence[Case]) -> Iterator[tuple[Case, Match | None]]:
    """Each question's answer under weights that never saw its business."""
    for business in dict.fromkeys(case.business for case in cases):
        weights = fit([case for case in cases if case.business != business])
        for case in (case for case in cases if case.business == business):
            odds = [score(each, weights) for each in case.found]
            yield case, case.found[odds.index(max(odds))] if max(odds, default=0) > 0 else None


def train(cases: list[Case]) -> None:
    by_words = fit(cases)
    weighed = [embedded(case, by_words) for case in cases]
    WEIGHTS.write_text(json.dumps({"words": by_words, "meaning": fit(weighed)}, indent=2) + "\n")
    for head, seen in (("words", cases), ("meaning", weighed)):
        results = [(case.answerable, case.is_right(choice)) for case, choice in left_out(seen)]
        answered, declined = ([right for each, right in results if each is kind] for kind in (True, False))
        print(f"{head}: {sum(answered)}/{len(answered)} answered rightly, {sum(declined)}/{len(declined)} declined")


if __name__ == "__main__":
    with embedded_servers(embeddings=True):
        migrate()
        gathered: list[Case] = []
        for path in sorted((SETS / "training").glob("*.yaml")):
            labelled = yaml.safe_load(path.read_text("utf-8"))
            with business_of(path) as copy:
                setting = load.context_of(copy, load.business_spec(copy, published_playbook(copy)), model=None)
                gathered += cases_of(
                    path.stem, setting, labelled["answerable"] | dict.fromkeys(labelled["unanswerable"])
                )
        train(gathered)
