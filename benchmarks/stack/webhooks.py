"""Webhooks stored a second. In both stacks a worker takes each task, and holds it until after the measure."""

import time
from collections.abc import Iterator
from itertools import count

from django.db import connection

from benchmarks.stack.bench import Bench, Figure, at_once, each, percentile
from benchmarks.stack.providers import Webhook
from benchmarks.stack.talk import phone_of
from salesagent.local.home import StartupError

CONNECTIONS, LEADS, SECONDS = 16, 500, 8


class _Sender:
    def __init__(self, bench: Bench, slug: str) -> None:
        self.bench, self.webhook = bench, Webhook(bench.port, slug)
        self.leads, self.seconds, self.numbers = bench.scaled(LEADS, CONNECTIONS), bench.scaled(SECONDS), count()
        at_once(lambda _: [self.post() for _ in range(self.leads // CONNECTIONS + 1)], range(CONNECTIONS))

    def post(self) -> None:
        phone = phone_of(next(self.numbers) % self.leads)
        body = self.bench.whatsapp.text_body("Vocês têm aula experimental gratuita?", phone=phone)
        if (status := self.webhook.post(body)) != 200:
            raise StartupError(f"The webhook answered {status or 'nothing'}.")

    def flat_out(self) -> dict:
        cpu, started = self.bench.cpu(), time.monotonic()

        def keep_posting(_: int) -> int:
            posted = 0
            while time.monotonic() < started + self.seconds:
                self.post()
                posted += 1
            return posted

        total = sum(at_once(keep_posting, range(CONNECTIONS)))
        rate = total / (time.monotonic() - started)
        return {"a second": round(rate, 1), "CPU ms each": each(self.bench.cpu() - cpu, total)}

    def paced(self, rate: float) -> list[float]:
        """Milliseconds from when each was due, so that a stall counts against those that it held up."""
        started = time.monotonic() + 0.2

        def post_on_time(first: int) -> list[float]:
            waits = []
            for number in range(first, round(rate * self.seconds), CONNECTIONS):
                due = started + number / rate
                time.sleep(max(due - time.monotonic(), 0))
                self.post()
                waits.append((time.monotonic() - due) * 1000)
            return waits

        return [wait for waits in at_once(post_on_time, range(CONNECTIONS)) for wait in waits]

    def check_stored(self, table: str) -> None:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT count(*) FROM {table}")
            if (stored := cursor.fetchone()[0]) != (posted := next(self.numbers)):
                raise StartupError(f"{posted} webhooks were acknowledged, and {stored} stored.")


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.bare():
        sender = _Sender(bench, "bare")
        bare = sender.flat_out()
        sender.check_stored("bare_row")
    with bench.product():
        bench.tenant(quiet_seconds=120)
        sender = _Sender(bench, "shop")
        ours = sender.flat_out()
        waits = sender.paced(ours["a second"] / 2)
        sender.check_stored("conversations_message")
    share, p99 = ours["a second"] / bare["a second"], percentile(waits, 99)
    value = f"{ours['a second']:.0f}, {share:.2f} of the bare {bare['a second']:.0f}"
    yield Figure("Webhooks stored a second", value, "at least 0.5", share >= 0.5, {"product": ours, "bare": bare})
    data = {"p50": round(percentile(waits, 50)), "webhooks": len(waits)}
    yield Figure("Webhook p99 at half that rate", f"{p99:.0f} ms", "under 100 ms", p99 < 100, data)
