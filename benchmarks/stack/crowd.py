"""Fifty leads who ask a question at the same instant, of a model that takes two seconds a call."""

import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice

from django.db import connection

from benchmarks.ingestion import catalogue
from benchmarks.stack.bench import Bench, Figure, Tenant, at_once, percentile, wait_for
from benchmarks.stack.installation import OWN_CONNECTIONS
from benchmarks.stack.talk import lines_of
from benchmarks.stack.turns import calls_made
from knowledge.documents import add_document

LEADS, MODEL_SECONDS, ROUNDS = 50, 2, 2
PAGES = 300
FLOOD_A_SECOND, FLOOD_SENDERS = 50, 4


class _Crowd:
    """Each round has leads of its own, all two turns into their chats, so that rounds can be compared."""

    def __init__(self, bench: Bench, spare: int = 0) -> None:
        self.tenant, self.size, self.leads = bench.tenant(), bench.scaled(LEADS), count()
        ready = self.size * ROUNDS * 2 + spare
        at_once(lambda first: [self._open(lead) for lead in range(first, ready, self.size)], range(self.size))
        self.tenant.wait_for_upkeep()
        bench.model.seconds = MODEL_SECONDS

    def _open(self, lead: int) -> None:
        for text in islice(lines_of(lead), 2):
            self.tenant.ask(lead, text)

    def ask(self, size: int) -> list[float]:
        return at_once(
            lambda lead: self.tenant.ask(lead, next(islice(lines_of(lead), 2, None))), islice(self.leads, size)
        )

    def rounds(self) -> list[float]:
        waits = []
        for _ in range(ROUNDS):
            time.sleep(1)
            waits += self.ask(self.size)
        return waits


@contextmanager
def _counting_connections() -> Iterator[list[int]]:
    counts, done = [], threading.Event()
    query = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend' AND application_name <> %s"

    def sample() -> None:
        with connection.cursor() as cursor:
            while not done.wait(0.1):
                cursor.execute(query, [OWN_CONNECTIONS])
                counts.append(cursor.fetchone()[0])
        connection.close()

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield counts
    finally:
        done.set()


def _slowdown(name: str, calm: list[float], busy: list[float], **data: object) -> Figure:
    before, during = percentile(calm, 95), percentile(busy, 95)
    value = f"{during:.1f} s, {during / before:.2f} times {before:.1f} s"
    return Figure(f"Their p95 {name}", value, "at most 2 times", during <= 2 * before, data)


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.product():
        crowd = _Crowd(bench, spare=3)
        lone = statistics.median(crowd.ask(1)[0] for _ in range(3))
        with _counting_connections() as connections:
            calm = crowd.rounds()
        value = f"{max(calm):.1f} s, {max(calm) / lone:.2f} times a lone {lone:.1f} s"
        data = {"p50": round(percentile(calm, 50), 2), "model calls": calls_made(crowd.tenant)}
        yield Figure(
            f"The last of {crowd.size} leads at once", value, "at most 1.5 times", max(calm) <= 1.5 * lone, data
        )
        yield Figure("Database connections meanwhile", str(max(connections)), "at most 30", max(connections) <= 30)

        document = add_document(crowd.tenant.business, "catalogue.pdf", catalogue("pdf", bench.scaled(PAGES)))
        wait_for("Starting to read", lambda: document.refresh_from_db() or document.status != "queued")
        busy = crowd.rounds()
        document.refresh_from_db()
        embedded = document.passages.exclude(vector_model="").count()
        data = {"at the end": f"{document.status}, {embedded} of {document.passages.count()} passages embedded"}
        yield _slowdown(f"while a PDF of {bench.scaled(PAGES)} pages is ingested", calm, busy, **data)


@contextmanager
def _flooding(tenant: Tenant, rate: float) -> Iterator[list[int]]:
    """Every message is from a new lead, so each wants a turn of its own."""
    done, leads, sent, started = threading.Event(), count(), [], time.monotonic()

    def send() -> None:
        for number in leads:
            if done.wait(max(started + number / rate - time.monotonic(), 0)):
                return
            tenant.write(100_000 + number, next(lines_of(number)))
            sent.append(number)

    senders = [threading.Thread(target=send, daemon=True) for _ in range(FLOOD_SENDERS)]
    for sender in senders:
        sender.start()
    try:
        yield sent
    finally:
        done.set()
        for sender in senders:
            sender.join()


def measure_flood(bench: Bench) -> Iterator[Figure]:
    with bench.product():
        neighbour, crowd = bench.tenant("neighbour"), _Crowd(bench)
        calm = crowd.rounds()
        with _flooding(neighbour, rate := bench.scaled(FLOOD_A_SECOND)) as sent:
            time.sleep(3 * MODEL_SECONDS)
            busy = crowd.rounds()
        data = {"flood messages": len(sent), "of them answered": neighbour.business.turns.count()}
        yield _slowdown(f"while another business gets {rate} messages a second", calm, busy, **data)
