"""Putting the best passages in order by a model that reads each one together with the question."""

import logging
from dataclasses import replace

from django.conf import settings

from knowledge.chunk import Chunk
from salesagent.providers import reranking
from salesagent.providers.contracts import ProviderFailure
from salesagent.search import Query
from salesagent.terms import stem, words

log = logging.getLogger(__name__)

DEPTH = 20
# The re-ranker cannot tell whose price "e o anual?" asks for, and given the context it would miss a change of subject.
# So a first passage that continues the subject stays first, unless another is this many times as likely.
_ODDS_TO_CHANGE_SUBJECT = 20


def rerank(query: Query, chunks: list[Chunk]) -> list[Chunk]:
    """Those that were scored in time come first, by `relevance`. The others follow in the order that they had."""
    # With no vector the same server has just failed, and "e esse?" gives the re-ranker nothing to read.
    if not (chunks and reranking.is_on() and query.vector and words(query.text, query.language)):
        return chunks
    try:
        scores = reranking.score(query.text, [_text(chunk) for chunk in chunks[:DEPTH]], settings.RERANK_SECONDS)
    except ProviderFailure as failure:
        log.warning("Searching without re-ranking. %s", failure)
        return chunks
    claims = dict(scores)
    if 0 in claims and _continues(query, chunks[0]):
        claims[0] *= _ODDS_TO_CHANGE_SUBJECT
    order = sorted(range(len(chunks)), key=lambda index: -claims.get(index, -1))
    return [replace(chunks[index], relevance=scores.get(index)) for index in order]


def _text(chunk: Chunk) -> str:
    return "\n".join(filter(None, [*chunk.headings, chunk.question, chunk.text]))


def _continues(query: Query, chunk: Chunk) -> bool:
    def terms(text: str) -> set[str]:
        return {stem(word, query.language) for word in words(text, query.language)}

    return bool((terms(query.context) - terms(query.text)) & terms(_text(chunk)))
