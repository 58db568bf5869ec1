"""The one hybrid ranking: BM25 and vectors, fused by their scores inside PostgreSQL.

It counts the question's terms, mends slips, gathers candidates by the rarest terms and the nearest one-bit signatures,
and scores those. Scores are added, since with the local model fusing ranks does worse than keywords alone on some data.
Even the counts stay within one business or lead. The weights were chosen with the local model.
"""

import json
import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Any

from django.db import transaction
from pgvector import Vector as StoredVector

from salesagent.db import fetch_all
from salesagent.providers import embeddings
from salesagent.providers.contracts import Vector
from salesagent.searchable import Searchable
from salesagent.terms import respellings, stem, words

_LONGEST_QUERY = 1000
_MOST_WORDS = 24
# Of the context's latest terms, the rarest few are taken as its subject.
_MOST_CONTEXT_TERMS, _SUBJECT_TERMS = 20, 6
_MOST_MENDED = 3
# However large the scope, about this many rows are read for one term's count, and for the keyword candidates.
_ROWS_READ = 400
_ROWS_READ_FOR_CONTEXT = 80
_SAMPLE = 150
_SMALL_SCOPE = 100
_CANDIDATES = 50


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
    typed = words(query.text[:_LONGEST_QUERY], query.language)
    earlier = words(query.context[-_LONGEST_QUERY:], query.language)
    if earlier and not typed:
        # "E esse?" has no subject but the earlier one. Finding that says nothing of whether it is answered.
        subject = replace(query, text=" ".join(earlier[-_MOST_CONTEXT_TERMS:]), context="")
        return [replace(hit, coverage=0) for hit in rank(model, scope_id, subject, limit)]
    kept = list(dict.fromkeys(typed))[:_MOST_WORDS]
    term_of = {word: stem(word, query.language) for word in kept}
    latest_first = dict.fromkeys(stem(word, query.language) for word in reversed(earlier))
    context = [term for term in latest_first if term not in term_of.values()][:_MOST_CONTEXT_TERMS]
    with transaction.atomic():
        scope = _Scope(model, scope_id)
        scope.count({*term_of.values(), *context})
        for word in [word for word in kept if not scope.holding[term_of[word]]][:_MOST_MENDED]:
            term_of[word] = scope.commonest(respellings(word, query.language)) or term_of[word]
        return scope.best([term_of[word] for word in typed if word in term_of], context, query.vector, limit)


class _Scope:
    """The rows that one search may see, and how many of them hold each term."""

    def __init__(self, model: type[Searchable], scope_id: int) -> None:
        self.names = {"table": model._meta.db_table, "scope": f"{model.search_scope}_id"}
        self.id = scope_id
        self.holding: dict[str, float] = {}
        self.size, every_count = self._run(_SIZE)[0][:2]
        self.every_count: dict[str, int] = json.loads(every_count or "{}")

    def count(self, wanted: Collection[str]) -> None:
        """Common terms are estimated from a sample, since counting them would read much of the scope."""
        self.holding |= self._counts(wanted, _ROWS_READ)
        if common := [term for term in wanted if self.holding[term] == _ROWS_READ]:
            for term, share in self._run(_SHARES, terms=common):
                self.holding[term] = max(share * self.size, _ROWS_READ)

    def commonest(self, wanted: Collection[str]) -> str | None:
        found = self._counts(wanted, 20)
        best = max(found, key=found.__getitem__, default=None)
        if best is None or not found[best]:
            return None
        self.count([best])
        return best

    def _counts(self, wanted: Collection[str], at_most: int) -> dict[str, float]:
        terms = sorted(wanted)
        if self.size <= _SMALL_SCOPE or not terms:
            return {term: min(self.every_count.get(term, 0), at_most) for term in terms}
        return dict(self._run(_COUNTS, terms=terms, at_most=at_most))

    def weight(self, term: str) -> float:
        # An upload that commits between two counts can leave a term with more rows than the scope had.
        holding = min(self.holding[term], self.size)
        return math.log(1 + (self.size - holding + 0.5) / (holding + 0.5))

    def best(self, asked: list[str], context: list[str], vector: Vector | None, limit: int) -> list[Hit]:
        known = [term for term in dict.fromkeys(asked) if self.holding[term]]
        context = sorted(filter(self.holding.get, context), key=self.holding.__getitem__)[:_SUBJECT_TERMS]
        following = dict(pairwise(asked))
        whole_weight = sum(map(self.weight, set(asked))) or 1
        rows = self._run(
            _BEST,
            terms=known,
            weights=[self.weight(term) for term in known],
            following=[following.get(term) for term in known],
            pair_weights=[min(self.weight(term), self.weight(following.get(term, term))) for term in known],
            known_weight=sum(map(self.weight, known)) or 1,
            whole_weight=whole_weight,
            rarest=self._rarest(known, _ROWS_READ),
            rarest_earlier=self._rarest(context, _ROWS_READ_FOR_CONTEXT),
            context=context,
            context_weights=[self.weight(term) for term in context],
            # The more a question says itself, the less the earlier subject counts.
            pull=min(0.5 * self.weight(context[0]) / whole_weight, 2) if context else 0,
            vector=StoredVector(vector).to_text() if vector else None,
            dimensions=len(vector) if vector else None,
            model=embeddings.model_name(),
            candidates=max(_CANDIDATES, limit),
            limit=limit,
        )
        return [Hit(*row) for row in rows]

    def _rarest(self, known: list[str], rows: int) -> list[str]:
        """The rarest term, and as many more as that many rows allow."""
        ordered = sorted(known, key=self.holding.__getitem__)
        fitting = sum(total <= rows for total in accumulate(self.holding[term] for term in ordered))
        return ordered[: max(fitting, 1)]

    def _run(self, sql: str, **values: Any) -> list[Any]:
        return fetch_all(sql.format(**self.names), {"scope": self.id, **values})


def _rows(columns: str, condition: str, limit: str) -> str:
    """Rows by their terms, from the GIN index. MATERIALIZED hides the LIMIT, which tempts the planner to a scan."""
    holding = f"SELECT {columns} FROM {{table}} WHERE {{scope}} + 0 = %(scope)s::bigint AND {condition}"
    return f"(WITH holding AS MATERIALIZED ({holding}) SELECT * FROM holding LIMIT {limit})"


# Compiling, or starting workers, takes longer than a search does. The settings end with the transaction.
# A small scope has all its terms counted at once: there the planner would read every row again for each term.
_SIZE = f"""
SELECT size, CASE WHEN size <= {_SMALL_SCOPE} THEN (
    SELECT json_object_agg(term, holding)::text FROM (
        SELECT term, count(DISTINCT id) AS holding
        FROM (SELECT id, unnest(terms) COLLATE "C" AS term FROM {{table}} WHERE {{scope}} = %(scope)s) held
        GROUP BY term
    ) counted
) END, set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true)
FROM (SELECT count(*) AS size FROM {{table}} WHERE {{scope}} = %(scope)s) scope
"""

_COUNTS = f"""
SELECT term, (SELECT count(*) FROM {_rows("1", "terms @> ARRAY[term]", "%(at_most)s")} found)
FROM unnest(%(terms)s::text[]) term
"""

# Appending nothing makes PostgreSQL unpack a compressed array once, instead of at every use.
_TERMS = "id, terms || ARRAY[]::text[] AS terms"

# The digest is a hash, so its order is a random one that an index already holds.
_SHARES = f"""
SELECT term, avg((term = ANY(terms))::int::float8)
FROM (SELECT {_TERMS} FROM {{table}} WHERE {{scope}} = %(scope)s ORDER BY digest LIMIT {_SAMPLE}) sample,
    unnest(%(terms)s::text[]) term
GROUP BY term
"""

_BEST = f"""
WITH asked AS MATERIALIZED (
    SELECT * FROM unnest(%(terms)s::text[], %(weights)s::float8[], %(following)s::text[], %(pair_weights)s::float8[])
        AS asked (term, weight, following, pair_weight)
), earlier AS MATERIALIZED (
    SELECT * FROM unnest(%(context)s::text[], %(context_weights)s::float8[]) AS earlier (term, weight)
), by_words AS (
    SELECT id FROM (
        {_rows(_TERMS, "terms && %(rarest)s::text[]", str(_ROWS_READ))}
        UNION ALL {_rows(_TERMS, "terms @> nullif(%(terms)s::text[], ARRAY[]::text[])", str(_CANDIDATES))}
    ) found
    ORDER BY (SELECT sum(weight) FROM asked WHERE term = ANY(terms)) DESC, cardinality(terms), id
    LIMIT %(candidates)s
), by_context AS (
    SELECT id FROM {_rows(_TERMS, "terms && %(rarest_earlier)s::text[]", str(_ROWS_READ_FOR_CONTEXT))} found
    ORDER BY (SELECT sum(weight) FROM asked WHERE term = ANY(terms)) DESC NULLS LAST,
        (SELECT sum(weight) FROM earlier WHERE term = ANY(terms)) DESC, id
    LIMIT 15
), by_meaning AS (
    SELECT id FROM {{table}}
    WHERE {{scope}} = %(scope)s AND vector_model = %(model)s AND length(signature) = %(dimensions)s
    ORDER BY signature <~> (SELECT binary_quantize(%(vector)s::vector)), id
    LIMIT %(candidates)s
), candidates AS MATERIALIZED (
    SELECT {_TERMS}, cardinality(terms) / nullif(avg(cardinality(terms)) OVER (), 0)::float8 AS length,
        CASE WHEN comparable THEN nullif(1 - (vector <=> %(vector)s::vector), 'NaN') END AS whole,
        CASE WHEN comparable THEN nullif(1 - (opening_vector <=> %(vector)s::vector), 'NaN') END AS opening
    FROM {{table}}, LATERAL (SELECT vector_model = %(model)s AND length(signature) = %(dimensions)s AS comparable) _
    WHERE id = ANY(ARRAY(TABLE by_words UNION TABLE by_context UNION TABLE by_meaning))
), measured AS MATERIALIZED (
    SELECT id, held, keywords, greatest(whole, opening) AS similarity,
        (whole + coalesce(opening, whole)) / 2 AS meaning,
        (SELECT sum(weight) FROM earlier WHERE term = ANY(terms)) AS continuity
    FROM candidates, LATERAL (
        SELECT coalesce(sum(weight), 0) AS held, coalesce(sum(
            -- BM25 with k1 = 1.2 and b = 0.75
            weight * cardinality(places) * 2.2 / (cardinality(places) + 1.2 * (0.25 + 0.75 * length))
            -- A text names its subject early.
            + weight * 0.5 * 10 / (9 + places[1])
            -- Two terms stand side by side, as in the question.
            + pair_weight * 0.5 * (EXISTS (SELECT FROM unnest(places) place WHERE terms[place + 1] = following))::int
        ), 0) AS keywords
        FROM asked, LATERAL (SELECT array_positions(terms, term) AS places OFFSET 0) _
        WHERE cardinality(places) > 0
    ) matched
), scaled AS (
    -- Models differ in how widely their cosines spread, so meaning counts in standard deviations.
    SELECT *, (meaning - avg(meaning) OVER ()) / greatest(stddev_pop(meaning) OVER (), 0.05) AS deviations,
        continuity / max(continuity) OVER () AS continues
    FROM measured
)
-- Context multiplies, so it reorders what the question found and lifts nothing that the question did not.
SELECT id,
    (keywords / sqrt(%(known_weight)s) + 0.5 * greatest(coalesce(deviations, 0) + 2, 0))
        * (1 + %(pull)s * coalesce(continues, 0)) AS score,
    similarity,
    least(held / %(whole_weight)s, 1)
FROM scaled
WHERE held > 0 OR similarity IS NOT NULL OR continuity > 0
ORDER BY score DESC, id
LIMIT %(limit)s
"""
