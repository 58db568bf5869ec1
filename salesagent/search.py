"""The one hybrid ranking: BM25 and vectors, fused by their scores inside PostgreSQL. docs/search.md explains it."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from django.db import connection, transaction
from pgvector import Vector as StoredVector

from salesagent.providers import embeddings
from salesagent.providers.contracts import Vector
from salesagent.searchable import Searchable
from salesagent.terms import respellings, stem, terms, words

_LONGEST_QUERY = 1000
_MOST_TERMS = 24
_MOST_CONTEXT_TERMS = 12
_MOST_MENDED = 3
# However large the scope, about this many rows are read for one term's count, and for the keyword candidates.
_ROWS_READ = 1000
_SAMPLE = 300
_CANDIDATES = 80


@dataclass(frozen=True)
class Query:
    """`context` is what was talked about just before. With no `vector`, keywords alone rank."""

    text: str
    language: str
    context: str = ""
    vector: Vector | None = None


@dataclass(frozen=True)
class Hit:
    """`score` only orders the hits of one query. `similarity` and `coverage` are absolute."""

    id: int
    score: float
    similarity: float | None
    coverage: float


def prepare_query(text: str, language: str, context: str = "") -> Query:
    """Embed a user's text, waiting briefly at most. Call it outside any transaction."""
    text = " ".join(text[:_LONGEST_QUERY].split())
    vectors = embeddings.embed_queries([text]) if text else None
    return Query(text, language, context, vectors[0] if vectors else None)


def rank(model: type[Searchable], scope_id: int, query: Query, limit: int) -> list[Hit]:
    """The best rows of one business, or of one lead, best first."""
    with transaction.atomic():
        scope = _Scope(model, scope_id)
        asked = scope.mended(words(query.text[:_LONGEST_QUERY], query.language), query.language)
        earlier = reversed(terms(query.context[-_LONGEST_QUERY:], query.language))
        context = [term for term in dict.fromkeys(earlier) if term not in asked][:_MOST_CONTEXT_TERMS]
        scope.count(context)
        if asked:
            return scope.best(asked, context, query.vector, limit)
        # "E esse?" has no subject but the earlier one.
        return scope.best(context[::-1], [], query.vector, limit)


class _Scope:
    """The rows that one search may see, and how many of them hold each term."""

    def __init__(self, model: type[Searchable], scope_id: int) -> None:
        self.names = {"table": model._meta.db_table, "scope": f"{model.search_scope}_id"}
        self.id = scope_id
        self.holding: dict[str, float] = {}
        # Compiling, or starting workers, takes longer than these queries do.
        self._run("SELECT set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true)")
        self.size = self._run("SELECT count(*) FROM {table} WHERE {scope} = %(scope)s")[0][0]

    def count(self, wanted: Collection[str]) -> None:
        """Common terms are estimated from a sample, since counting them would read much of the scope."""
        if wanted and self.size > _ROWS_READ:
            for term, seen in self._run(_IN_SAMPLE, terms=list(wanted), sample=_SAMPLE):
                if seen >= 3 and seen / _SAMPLE * self.size > _ROWS_READ:
                    self.holding[term] = seen / _SAMPLE * self.size
        self.holding |= self._counted(set(wanted) - set(self.holding), at_most=self.size)

    def mended(self, asked: list[str], language: str) -> list[str]:
        """The words' terms, counted. One that no row holds gives way to the likeliest that it is a slip for."""
        typed = {stem(word, language): word for word in asked}
        meant = {term: term for term in list(typed)[:_MOST_TERMS]}
        self.count(meant)
        for term in [term for term in meant if not self.holding[term]][:_MOST_MENDED]:
            found = self._counted(respellings(typed[term], language), at_most=20)
            if any(found.values()):
                meant[term] = max(sorted(found), key=found.__getitem__)
                self.count([meant[term]])
        return [meant[term] for word in asked if (term := stem(word, language)) in meant]

    def weight(self, term: str) -> float:
        return math.log(1 + (self.size - self.holding[term] + 0.5) / (self.holding[term] + 0.5))

    def best(self, asked: list[str], context: list[str], vector: Vector | None, limit: int) -> list[Hit]:
        known = [term for term in dict.fromkeys(asked) if self.holding[term]]
        context = [term for term in context if self.holding[term]]
        following = dict(pairwise(asked))
        rows = self._run(
            _BEST,
            terms=known,
            weights=[self.weight(term) for term in known],
            following=[following.get(term) for term in known],
            pair_weights=[min(self.weight(term), self.weight(following.get(term, term))) for term in known],
            known_weight=sum(map(self.weight, known)) or 1,
            whole_weight=sum(map(self.weight, set(asked))) or 1,
            rarest=self._rarest(known),
            context=context,
            context_weights=[self.weight(term) for term in context],
            # The more a question says itself, the less the earlier subject counts.
            pull=1 / (1 + len(set(asked))),
            vector=StoredVector(vector).to_text() if vector else None,
            dimensions=len(vector or ()),
            model=embeddings.model_name(),
            read=_ROWS_READ,
            candidates=max(_CANDIDATES, limit),
            limit=limit,
        )
        return [Hit(*row) for row in rows]

    def _rarest(self, known: list[str]) -> list[str]:
        chosen, rows = [], 0.0
        for term in sorted(known, key=self.holding.__getitem__):
            rows += self.holding[term]
            if rows > _ROWS_READ:
                break
            chosen.append(term)
        return chosen or sorted(known, key=self.holding.__getitem__)[:1]

    def _counted(self, wanted: Collection[str], at_most: int) -> dict[str, float]:
        return dict(self._run(_COUNTS, terms=list(wanted), at_most=at_most)) if wanted else {}

    def _run(self, sql: str, **values: Any) -> list[Any]:
        with connection.cursor() as cursor:
            cursor.execute(sql.format(**self.names), {"scope": self.id, **values})
            return cursor.fetchall()


# The digest is a hash, so its order is a random one that an index already holds.
_IN_SAMPLE = """
SELECT term, count(DISTINCT id)
FROM (SELECT id, terms FROM {table} WHERE {scope} = %(scope)s ORDER BY digest LIMIT %(sample)s) sample,
     LATERAL (SELECT unnest(terms) AS term) held
WHERE term = ANY(%(terms)s::text[])
GROUP BY term
"""

# MATERIALIZED hides a LIMIT from the planner, which would otherwise hope to meet it early in a scan of the table.
_COUNTS = """
SELECT term, (
    WITH holding AS MATERIALIZED (SELECT FROM {table} WHERE {scope} + 0 = %(scope)s::bigint AND terms @> ARRAY[term])
    SELECT count(*) FROM (SELECT FROM holding LIMIT %(at_most)s) enough
)
FROM unnest(%(terms)s::text[]) term
"""

_BEST = """
WITH asked AS MATERIALIZED (
    SELECT * FROM unnest(%(terms)s::text[], %(weights)s::float8[], %(following)s::text[], %(pair_weights)s::float8[])
        AS asked (term, weight, following, pair_weight)
), earlier AS MATERIALIZED (
    SELECT * FROM unnest(%(context)s::text[], %(context_weights)s::float8[]) AS earlier (term, weight)
), with_rare_terms AS MATERIALIZED (
    SELECT id, terms || '{{}}' AS terms FROM {table}
    WHERE {scope} + 0 = %(scope)s::bigint AND terms && %(rarest)s::text[]
), by_words AS (
    SELECT id FROM (SELECT * FROM with_rare_terms LIMIT %(read)s) found
    ORDER BY (SELECT sum(weight) FROM asked WHERE term = ANY(terms)) DESC, cardinality(terms), id
    LIMIT %(candidates)s
), by_meaning AS (
    SELECT id FROM {table}
    WHERE {scope} = %(scope)s AND vector_model = %(model)s AND length(signature) = %(dimensions)s
        AND %(dimensions)s > 0
    ORDER BY signature <~> binary_quantize(%(vector)s::vector)
    LIMIT %(candidates)s
), candidates AS MATERIALIZED (
    SELECT id, terms || '{{}}' AS terms, cardinality(terms) AS length,
        CASE WHEN comparable THEN 1 - (vector <=> %(vector)s::vector) END AS whole,
        CASE WHEN comparable THEN 1 - (opening_vector <=> %(vector)s::vector) END AS opening
    FROM {table}, LATERAL (SELECT vector_model = %(model)s AND length(signature) = %(dimensions)s AS comparable) _
    WHERE id = ANY(ARRAY(SELECT id FROM by_words UNION SELECT id FROM by_meaning))
), measured AS (
    SELECT id, whole, opening, keywords.*,
        (SELECT coalesce(sum(weight), 0) FROM earlier WHERE term = ANY(terms)) AS recalls
    FROM candidates, LATERAL (
        SELECT coalesce(sum(weight), 0) AS held, coalesce(sum(
            weight * cardinality(places) * 2.2 / (cardinality(places) + 0.3 + 0.9 * length / (SELECT avg(length)::float8 FROM candidates))
            + weight * 0.5 * 10 / (9 + places[1])
            + pair_weight * 0.5 * (EXISTS (SELECT FROM unnest(places) place WHERE terms[place + 1] = following))::int
        ), 0) AS keywords
        FROM asked, LATERAL (SELECT array_positions(terms, term) AS places OFFSET 0) _
        WHERE cardinality(places) > 0
    ) keywords
)
SELECT id,
    (keywords / %(known_weight)s + 2 * greatest((whole + coalesce(opening, whole)) / 2, 0))
        * (1 + %(pull)s * coalesce(recalls / nullif(max(recalls) OVER (), 0), 0)) AS score,
    greatest(whole, opening),
    least(held / %(whole_weight)s, 1)
FROM measured
ORDER BY score DESC, id
LIMIT %(limit)s
"""
