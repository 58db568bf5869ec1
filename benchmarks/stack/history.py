"""A turn with a million messages stored, against one with a hundred thousand.

The history is one real chat of the same business, copied: its lead, conversation, turns and messages, a month old. The
copies have no prompts, traces or memory entries, which would take far longer to write than the measure does.
"""

import statistics
import time
from collections.abc import Iterator
from itertools import islice

from django.db import connection, models, transaction

from benchmarks.stack.bench import HISTORY_IDS, Bench, Figure, Tenant
from benchmarks.stack.talk import lines_of
from conversations.models import Conversation, Message, Turn
from leads.models import Identity, Lead

SIZES = (100_000, 1_000_000)
CHAT_TURNS, TIMED_CHATS = 10, 8
_COPIED = (Lead, Identity, Conversation, Turn, Message)


def _value(field: models.Field) -> str:
    """The SQL for a column of copy number `n`."""
    column = f'"{field.column}"'
    if field.primary_key or field.related_model in _COPIED:
        return f"{HISTORY_IDS} + n * 100 + {column}"  # the chat is the first in the database, so its ids are small
    if field.name in ("provider_id", "value"):
        return f"md5({column} || n)"
    if field.name in ("calls", "node_trace", "sources"):
        return "'[]'"
    return f"{column} - interval '30 days' - n * interval '1 s'" if isinstance(field, models.DateTimeField) else column


def _copy(lead: Lead, copies: range) -> None:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")  # checking foreign keys would double the time
        for model in _COPIED:
            fields, table = model._meta.concrete_fields, model._meta.db_table
            names, values = ", ".join(f'"{field.column}"' for field in fields), ", ".join(map(_value, fields))
            cursor.execute(
                f"INSERT INTO {table} ({names}) SELECT {values} FROM generate_series(%s::bigint, %s) n, {table} "
                f"WHERE {'id' if model is Lead else 'lead_id'} = %s ORDER BY n",
                [copies.start, copies.stop - 1, lead.pk],
            )
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")


def _chat(tenant: Tenant, lead: int, script: int) -> list[float]:
    waits = []
    for text in islice(lines_of(script), CHAT_TURNS):
        waits.append(tenant.ask(lead, text) * 1000)
        time.sleep(0.03)
    return waits


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.product():
        tenant = bench.tenant()
        _chat(tenant, 0, 0)
        tenant.wait_for_upkeep()
        original, copied, medians = Lead.objects.get(), 0, {}
        for place, size in enumerate(SIZES, 1):
            wanted = bench.scaled(size) // (2 * CHAT_TURNS)
            _copy(original, range(copied, wanted))
            copied, stored = wanted, Message.objects.count()
            _chat(tenant, place * 100 - 1, 1)
            chats = [_chat(tenant, place * 100 + script, script) for script in range(bench.scaled(TIMED_CHATS))]
            medians[stored] = round(statistics.median(wait for waits in chats for wait in waits), 1)
    (few, small), (many, large) = medians.items()
    value = f"{large:.0f} ms, {large / small - 1:+.0%} on {small:.0f} ms"
    yield Figure(f"A turn at {many:,} messages, against {few:,}", value, "within 20%", large <= 1.2 * small)
