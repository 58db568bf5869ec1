"""How long search and recall take, without the query's embedding: python -m benchmarks.search [PASSAGES ...]

It makes a database of its own beside the configured one, and drops it at the end. Words follow Zipf's law in texts and
questions alike. Vectors cluster by topic, as real ones do.
"""

import argparse
import os
import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import product

import django
import numpy as np
from django.db import connection, transaction
from django.utils import timezone
from pgvector.psycopg import register_vector

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "salesagent.settings")
django.setup()

from knowledge.models import Document, Passage  # noqa: E402
from knowledge.retrieval import find_passages  # noqa: E402
from leads.models import Business, Lead  # noqa: E402
from memory.models import Entry  # noqa: E402
from memory.recall import recall  # noqa: E402
from salesagent.local.preparation import embedded_servers  # noqa: E402
from salesagent.providers.embeddings import model_name  # noqa: E402
from salesagent.search import Query  # noqa: E402

QUERIES = 200
MESSAGES = 5000
DIMENSIONS = 384
TARGETS_MS = {10_000: 50, 100_000: 200}

random = np.random.default_rng(1)
SYLLABLES = [consonant + vowel for consonant in "bcdfglmnprtv" for vowel in "aeiou"]
VOCABULARY = random.permutation(["".join(parts) + "x" for parts in product(SYLLABLES, repeat=3)])[:30_000]
# The commonest words of a language are fillers, which are never indexed, so the curve starts past them.
ZIPF = np.cumsum(1 / np.arange(10, 10 + len(VOCABULARY)))
TOPICS = random.normal(size=(200, DIMENSIONS))


def text(shortest: int, longest: int) -> str:
    draws = random.uniform(0, ZIPF[-1], random.integers(shortest, longest + 1))
    return " ".join(VOCABULARY[np.searchsorted(ZIPF, draws)].tolist())


def near(vector: np.ndarray) -> np.ndarray:
    return (vector + random.normal(scale=0.7, size=DIMENSIONS)).astype("float32")


def load(model, rows: Iterable) -> None:
    """Index rows as the product does, but store them with COPY and build the indexes last, which is quicker."""
    fields = [field for field in model._meta.concrete_fields if not field.primary_key and not field.generated]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    with connection.schema_editor() as editor:
        for index in model._meta.indexes:
            editor.remove_index(model, index)
    register_vector(connection.connection)
    with transaction.atomic(), connection.connection.cursor() as cursor:
        cursor.execute(f"SELECT {columns} FROM {model._meta.db_table} LIMIT 0")
        types = [column.type_code for column in cursor.description]
        with cursor.copy(f"COPY {model._meta.db_table} ({columns}) FROM STDIN (FORMAT BINARY)") as copy:
            copy.set_types(types)
            for row in rows:
                row.index("pt-BR")
                row.vector, row.vector_model = near(TOPICS[random.integers(len(TOPICS))]), model_name()
                row.opening_vector = near(row.vector) if model.embeds_opening else None
                copy.write_row([getattr(row, field.attname) for field in fields])
    with connection.schema_editor() as editor:
        for index in model._meta.indexes:
            editor.add_index(model, index)
    with connection.cursor() as cursor:
        cursor.execute(f"VACUUM ANALYZE {model._meta.db_table}")
    connection.close()


def measure(label: str, rows, search: Callable[[Query], list], target: int | None) -> None:
    """Each question is 2 to 8 words of one row. Half have a context, and a quarter have a typing slip."""
    ids = random.choice(list(rows.values_list("pk", flat=True)), QUERIES).tolist()
    times, found = [], 0
    for number, pk in enumerate(ids):
        row = rows.get(pk=pk)
        words = random.permutation(row.text.split())[: random.integers(2, 9)].tolist()
        if number % 4 == 0:
            words[0] = words[0][:3] + words[0][4:]
        query = Query(" ".join(words), "pt-BR", text(10, 30) if number % 2 else "", near(np.array(row.vector)).tolist())
        started = time.perf_counter()
        results = search(query)
        times.append(1000 * (time.perf_counter() - started))
        found += row.text in [result.text for result in results]
    p95 = statistics.quantiles(times, n=20)[-1]
    verdict = f"  target {target} ms: {'met' if p95 <= target else 'MISSED'}" if target else ""
    print(f"{label:>18}  p50 {statistics.median(times):5.1f} ms  p95 {p95:5.1f} ms  found {found}/{QUERIES}{verdict}")


def passages(count: int) -> None:
    business = Business.objects.create(slug=f"shop-{count}", name="Shop")
    document = Document.objects.create(business=business, name="catalogue.txt")
    load(Passage, (Passage(business=business, document=document, text=text(20, 80)) for _ in range(count)))
    rows = Passage.objects.filter(business=business)
    measure(f"{count:,} passages", rows, lambda query: find_passages(business, query), TARGETS_MS.get(count))


def messages() -> None:
    business = Business.objects.create(slug="chats", name="Chats")
    lead = Lead.objects.create(business=business)
    others = Lead.objects.bulk_create(Lead(business=business) for _ in range(200))
    start = timezone.now() - timedelta(hours=2 * MESSAGES)
    entries = (
        Entry(business=business, lead=owner, speaker="lead", at=start + timedelta(hours=2 * n), text=text(4, 25))
        for n in range(MESSAGES)
        for owner in (lead, others[n % len(others)])
    )
    load(Entry, entries)
    measure(f"{MESSAGES:,} messages", Entry.objects.filter(lead=lead), lambda query: recall(lead, query), 50)


@contextmanager
def own_database() -> Iterator[None]:
    configured = connection.settings_dict["NAME"]
    connection.settings_dict["TEST"]["NAME"] = f"{configured}_search_benchmark"
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        yield
    finally:
        connection.creation.destroy_test_db(configured, verbosity=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("passages", type=int, nargs="*", default=list(TARGETS_MS))
    sizes = sorted(set(parser.parse_args().passages))
    with embedded_servers(embeddings=False), own_database():
        messages()
        for size in sizes:
            passages(size)


if __name__ == "__main__":
    main()
