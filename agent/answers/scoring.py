"""Evidence weighed into log-odds against declining. `benchmarks/train_answers.py` rebuilds the weights."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from agent.answers.matching import Match
from agent.answers.meaning import Embed, with_meaning

WEIGHTS = Path(__file__).parent / "weights.json"
SHORTLIST = 3
REACH = 3.5  # embeddings hardly ever overturn a greater lead, so they are not asked about those further behind
SAME_QUESTION = 0.75


def choose(question: str, found: Sequence[Match], language: str, embed: Embed) -> Match | None:
    """The excerpt with the best odds, unless an answer that staff typed covers as much of the question."""
    likely = contenders(found, weights("words"))
    odds = [score(each, weights("words")) for each in likely]
    settled = not likely or (len(likely) == 1 and odds[0] > REACH)
    if not settled and (weighed := with_meaning(question, likely, language, embed)):
        odds = [max(score(each, weights("meaning")), 1 if _asks_the_same(each) else 0) for each in weighed]
    answers = [likely[at] for at in sorted(range(len(likely)), key=lambda at: -odds[at]) if odds[at] > 0]
    typed = (each for each in answers if _is_typed(each) and len(each.missing) <= len(answers[0].missing))
    return next(typed, answers[0]) if answers else None


def contenders(found: Sequence[Match], weights: Mapping[str, float]) -> list[Match]:
    """The best in words, and the nearest of the answers that staff typed, which may share no word with the question."""
    odds = {id(each): score(each, weights) for each in found}
    least = max([0, *odds.values()]) - REACH
    ranked = sorted((each for each in found if odds[id(each)] > least), key=lambda each: -odds[id(each)])[:SHORTLIST]
    typed = max(filter(_is_typed, found), key=lambda each: each.excerpt.chunk.similarity or 0, default=None)
    return [*ranked, typed] if typed and typed not in ranked else ranked


@cache
def weights(head: str) -> dict[str, float]:
    """The head "words" works without embeddings; "meaning" has their evidence too."""
    return json.loads(WEIGHTS.read_text("utf-8"))[head]


def score(found: Match, weights: Mapping[str, float]) -> float:
    return weights["bias"] + sum(weights[name] * value for name, value in found.evidence.items())


def _is_typed(found: Match) -> bool:
    return bool(found.excerpt.chunk.question)


def _asks_the_same(found: Match) -> bool:
    """Whether staff answered this very question in other words, rather than its like about another thing."""
    narrowed = any(term.role in ("qualifier", "place") for term in found.missing)
    return found.near_its_question >= SAME_QUESTION and found.evidence["pull_of_missing"] >= 0 and not narrowed
