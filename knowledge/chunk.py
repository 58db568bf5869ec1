"""A passage as the agent receives it. No ORM, so that the agent may import it."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Chunk:
    """`similarity` and `coverage` are absolute, so they can tell whether the passage answers the question at all."""

    document: str
    text: str
    headings: tuple[str, ...] = ()
    place: str = ""  # page, slide or sheet
    cells: tuple[tuple[str, str], ...] = ()  # a table row's (column name, value) pairs
    question: str = ""  # set when staff typed `text` as the answer to this question
    similarity: float | None = None  # cosine to the query; None while embeddings are unavailable
    coverage: float = 0.0  # share of the query's terms that the passage holds, rare terms weighing more
    relevance: float | None = None  # the re-ranker's probability that it answers; None where that did not run
    passage_id: int | None = None


def row_text(cells: Iterable[tuple[str, str]]) -> str:
    return "; ".join(f"{name}: {value}" if name else value for name, value in cells)
