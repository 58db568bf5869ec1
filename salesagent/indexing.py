"""Keeping the terms and vectors of Searchable rows current."""

import time
from collections.abc import Sequence
from itertools import islice
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from salesagent.providers import embeddings
from salesagent.searchable import Searchable

# Small, so that a lead's question never waits long behind a batch.
_ROWS_PER_CALL = 8
_ROWS_PER_READ = 400


def reuse_vectors(new: Sequence[Searchable], stored: QuerySet[Any]) -> None:
    """Give unsaved, indexed rows the vectors that rows of `stored` already hold for the same text."""
    model = embeddings.model_name()
    scope = f"{stored.model.search_scope}_id"
    stored = stored.filter(**{f"{scope}__in": {getattr(row, scope) for row in new}})
    for start in range(0, len(new), _ROWS_PER_READ):
        rows = new[start : start + _ROWS_PER_READ]
        twins = stored.filter(vector_model=model, digest__in={row.digest for row in rows}).order_by("digest")
        known = {
            found[0]: found[1:] for found in twins.distinct("digest").values_list("digest", "vector", "opening_vector")
        }
        for row in rows:
            if row.digest in known:
                row.vector, row.opening_vector = known[row.digest]
                row.vector_model = model


def restem(rows: QuerySet[Any], language: str) -> None:
    """Index again the rows whose terms were made for another language."""
    stale = rows.filter(_other_than("terms_language", language))
    while True:
        with transaction.atomic():
            batch = list(stale.select_for_update(of=["self"], no_key=True).order_by()[:_ROWS_PER_READ])
            if not batch:
                return
            for row in batch:
                row.index(language)
            rows.bulk_update(batch, ["terms", "terms_language"])


def unembedded(rows: QuerySet[Any]) -> QuerySet[Any]:
    """The rows that have no vector from the model in use."""
    return rows.filter(_other_than("vector_model", embeddings.model_name()))


def embed(rows: QuerySet[Any], seconds: float | None = None) -> bool:
    """Embed the rows that need it, for about `seconds` at most; say whether all are done. Raises ProviderFailure."""
    started = time.monotonic()
    while waiting := list(unembedded(rows).order_by().values_list("pk", flat=True)[:_ROWS_PER_READ]):
        ids = iter(waiting)
        while batch := list(islice(ids, _ROWS_PER_CALL)):
            _embed_batch(list(unembedded(rows).filter(pk__in=batch)), rows)
            if seconds is not None and time.monotonic() - started > seconds:
                return not unembedded(rows).exists()
        if len(waiting) < _ROWS_PER_READ:
            break  # whoever adds or edits a row meanwhile asks for its vector too
    return True


def _embed_batch(batch: list[Searchable], rows: QuerySet[Any]) -> None:
    model = embeddings.model_name()
    reuse_vectors(batch, rows)
    texts = list(dict.fromkeys(text for row in batch if row.vector_model != model for text in row.texts_to_embed()))
    vectors = dict(zip(texts, embeddings.embed_passages(texts), strict=True)) if texts else {}
    for row in batch:
        if row.vector_model != model:
            row.vector, *opening = (vectors[text] for text in row.texts_to_embed())
            row.opening_vector, row.vector_model = opening[0] if opening else None, model
        # The digest keeps this vector off a row that was edited while the model worked.
        unchanged = rows.model.objects.filter(pk=row.pk, digest=row.digest)
        unchanged.update(vector=row.vector, opening_vector=row.opening_vector, vector_model=model)


def _other_than(field: str, value: str) -> Q:
    # An index serves two ranges, but not "<>", and sweeps ask this of every row.
    return Q(**{f"{field}__lt": value}) | Q(**{f"{field}__gt": value})
