"""How long assembling memory takes for a lead with 5,000 messages: python -m benchmarks.memory_speed

The messages span 14 months, and the product's own upkeep indexes and summarises them. Each query is embedded before
the clock starts, and the connection is open. The run makes a database of its own, and drops it at the end.
"""

import statistics
import sys
import time
from datetime import timedelta
from unittest.mock import patch

from benchmarks.search import own_database, random, text  # sets Django up

# isort: split
from django.db import connection
from django.test import override_settings
from django.utils import timezone

from conversations.channels import internal
from conversations.models import Conversation, Message
from conversations.turn import load_memory, update_memory
from leads.models import Business, Lead
from memory import commitments, facts
from memory.context import NewFact
from memory.models import Entry
from memory.transcript import Spoken
from salesagent import indexing
from salesagent.local.preparation import embedded_servers
from salesagent.search import prepare_query
from tests.standins.embeddings import Embeddings

MESSAGES, FACTS, QUOTES, QUERIES, TARGET_MS = 5000, 40, 250, 200, 50


def message(chat: Conversation, **fields) -> Message:
    return Message(business=chat.business, lead=chat.lead, conversation=chat, channel=chat.channel, **fields)


def long_chat() -> tuple[Conversation, list[Message]]:
    chat = internal.start_chat(Business.objects.create(slug="chats", name="Chats"))
    start = timezone.now() - timedelta(hours=2 * MESSAGES)
    sides = (("lead", "received", (3, 9)), ("agent", "read", (20, 30))) * (MESSAGES // 2)
    rows = Message.objects.bulk_create(
        message(chat, author=author, status=status, text=text(*words), at=start + timedelta(hours=2 * n))
        for n, (author, status, words) in enumerate(sides)
    )
    theirs, ours = rows[::2], rows[1::2]
    for row in theirs[:: len(theirs) // FACTS]:
        facts.remember(chat.lead, NewFact(text(1, 1), row.text, row.text), [Spoken(row.pk, "lead", row.at, row.text)])
    for row in ours[:: len(ours) // QUOTES]:
        commitments.note_reply(chat.lead, row.pk, [(text(1, 1), 249, "R$ 249,00 por mês")], [])
    started = time.perf_counter()
    update_memory.remember(chat.lead_id)
    indexing.embed(Entry.objects.filter(lead=chat.lead))
    print(f"Catching up on {MESSAGES:,} messages took {time.perf_counter() - started:.0f} s")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    return chat, theirs


def measure(chat: Conversation, theirs: list[Message]) -> bool:
    lead = Lead.objects.select_related("business").get(pk=chat.lead_id)
    times, found = [], 0
    for place in random.choice(len(theirs) - 20, QUERIES):
        old = theirs[place].text
        asked = message(chat, pk=0, status="pending", text=" ".join(random.permutation(old.split())[:5]))
        with patch.object(load_memory, "prepare_query", return_value=prepare_query(asked.text, "pt-BR")):
            connection.ensure_connection()
            started = time.perf_counter()
            memory = load_memory.memory_for(lead, [asked])
            times.append(1000 * (time.perf_counter() - started))
        assert all(part for name, part in vars(memory).items() if name != "by_sellers"), "a part of the memory is empty"
        found += old in [line.text for line in memory.recalled]
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"p50 {statistics.median(times):.1f} ms  p95 {p95:.1f} ms  recalled {found}/{QUERIES}")
    print(f"At most {TARGET_MS} ms at p95: {'met' if p95 <= TARGET_MS else 'MISSED'}")
    return p95 <= TARGET_MS


def main() -> int:
    with (
        embedded_servers(embeddings=False),
        own_database(),
        Embeddings() as server,
        override_settings(EMBEDDINGS_BASE_URL=server.base_url, EMBEDDINGS_API_KEY=""),
    ):
        met = measure(*long_chat())
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
