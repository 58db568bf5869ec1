"""Whole turns a second, the wait after the quiet period, and memory.

A turn of the product's is all of it: the webhook, three model calls, the send, and upkeep. The bare task is handed
straight to the broker. Fifty leads each write again as soon as they are answered, twenty times, and new ones follow.
"""

import statistics
import threading
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from benchmarks.stack.bench import Bench, Figure, Tenant, at_once, each, percentile, reply_time
from benchmarks.stack.talk import lines_of, phone_of
from salesagent.celery import app
from salesagent.providers import reranking

AT_ONCE, CHAT_TURNS = 50, 20
TURNS, BARE_TURNS, TIMED_REPLIES = 10_000, 1000, 100
QUIET_SECONDS = 0.5
MEMORY_SAMPLES = 40
IDLE_MB = 1200
STEADY_MB = 5  # a thousand turns: the most that passes for no growth


def _bare_turns(bench: Bench, turns: int) -> dict:
    lanes = bench.scaled(AT_ONCE)

    def talk(lead: int) -> None:
        for text in islice(lines_of(lead), turns // lanes):
            app.send_task("benchmarks.stack.bare.tasks.turn", [phone_of(lead), text, bench.whatsapp.settings])
            reply_time(bench.whatsapp, lead)

    cpu, started, done = bench.cpu(), time.monotonic(), turns // lanes * lanes
    at_once(talk, range(lanes))
    return {"a second": round(done / (time.monotonic() - started), 1), "CPU ms each": each(bench.cpu() - cpu, done)}


def _soak(bench: Bench, tenant: Tenant, seconds: float) -> tuple[dict, list[tuple[int, int]]]:
    """Turns until there have been enough, or time is up. Also returns the stack's megabytes, by turns done."""
    wanted, taken, leads = bench.scaled(TURNS), count(), count(1000)
    cpu, started, waits, sizes, sampling = bench.cpu(), time.monotonic(), [], [], threading.Lock()
    every = max(wanted // MEMORY_SAMPLES, 1)

    def talk(_: int) -> None:
        for lead in leads:
            for text in islice(lines_of(lead), CHAT_TURNS):
                if time.monotonic() > started + seconds or (number := next(taken)) >= wanted:
                    return
                waits.append(tenant.ask(lead, text))
                if number % every == 0:
                    with sampling:
                        sizes.append((len(waits), bench.megabytes().total()))

    at_once(talk, range(bench.scaled(AT_ONCE)))
    replied = time.monotonic()
    tenant.wait_for_upkeep()
    finished = time.monotonic()
    return {
        "turns": len(waits),
        "a second": round(len(waits) / (finished - started), 1),
        "seconds of upkeep after the last reply": round(finished - replied, 1),
        "CPU ms each": each(bench.cpu() - cpu, len(waits)),
        "model calls": calls_made(tenant),
    }, sizes


def calls_made(tenant: Tenant) -> Counter[str]:
    """How many turns made which calls: the proof that what was measured was a model's turn."""
    turns = tenant.business.turns.values_list("mode", "calls__0__purpose", "calls__1__purpose", "calls__2__purpose")
    return Counter(f"{mode}: {', '.join(filter(None, purposes))}" for mode, *purposes in turns)


def _memory(bench: Bench, name: str, limit: int, idle: Counter[str], done: int, sizes: list) -> Iterator[Figure]:
    after = bench.megabytes()
    # A run that was cut short can miss the target, but cannot meet it.
    met = max(idle.total(), after.total()) < limit and (done >= TURNS or None)
    value = f"{idle.total()} MB idle, {after.total()} MB after {done:,} turns"
    yield Figure(f"Memory {name}", value, f"under {limit} MB", met, {"idle": idle, "after": after})
    if len(late := dict(sizes[len(sizes) // 2 :])) > 1:
        slope = statistics.linear_regression(list(late), list(late.values())).slope * 1000
        met = slope < STEADY_MB if done >= TURNS else None
        value = f"{slope:+.1f} MB a thousand turns"
        yield Figure("Its trend in the second half", value, f"under {STEADY_MB} MB", met, {"MB": dict(sizes)})


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.bare():
        _bare_turns(bench, bench.scaled(AT_ONCE) * 2)
        bare = _bare_turns(bench, bench.scaled(BARE_TURNS))
    with bench.product():
        tenant, idle = bench.tenant(), bench.megabytes()
        at_once(lambda lead: tenant.ask(lead, next(lines_of(lead))), range(bench.scaled(AT_ONCE)))
        tenant.wait_for_upkeep()
        ours, sizes = _soak(bench, tenant, bench.soak_seconds)
        share = ours["a second"] / bare["a second"]
        value = f"{ours['a second']}, {share:.2f} of the bare {bare['a second']}"
        yield Figure("Whole turns a second", value, "at least 0.2", share >= 0.2, {"product": ours, "bare": bare})
        yield from _memory(bench, "without local embeddings", 1000, idle, ours["turns"], sizes)


def measure_reply(bench: Bench) -> Iterator[Figure]:
    """One lead at a time. The stand-in does not hold the typing call open, as Evolution would for the time asked."""
    with bench.product(local_embeddings=True):
        tenant, waits = bench.tenant(quiet_seconds=QUIET_SECONDS), []
        tenant.ask(999, next(lines_of(999)))
        talk = ((lead, text) for lead in count() for text in islice(lines_of(lead), CHAT_TURNS))
        for lead, text in islice(talk, bench.scaled(TIMED_REPLIES)):
            tenant.write(lead, text)
            arrived = reply_time(bench.whatsapp, lead)
            stored_at = tenant.business.messages.filter(author="lead").latest("pk").stored_at
            waits.append((arrived - stored_at.timestamp() - QUIET_SECONDS) * 1000)
        durations = tenant.business.turns.values_list("milliseconds", flat=True)
        data = {"p50": round(percentile(waits, 50)), "p50 of the turn": percentile(durations, 50)}
        p95, data["model calls"] = percentile(waits, 95), calls_made(tenant)
    yield Figure("Quiet wait's end to the send, p95", f"{p95:.0f} ms", "under 200 ms", p95 < 200, data)


def measure_local_memory(bench: Bench) -> Iterator[Figure]:
    with bench.product(local_embeddings=True):
        tenant, before = bench.tenant(), bench.megabytes()
        # The demo's knowledge goes whole into the prompt, so no turn here would load the re-ranker.
        loaded, idle = reranking.wait_until_loaded(), bench.megabytes()
        value = f"{idle.total()} MB, of which the re-ranker takes {idle['embeddings'] - before['embeddings']}"
        met = idle.total() < IDLE_MB if loaded else None
        yield Figure("Idle memory with both local models", value, f"under {IDLE_MB} MB", met, {"without it": before})
        ours, sizes = _soak(bench, tenant, bench.soak_seconds / 5)
        yield Figure("Whole turns a second, local embeddings", str(ours["a second"]), data=ours)
        yield from _memory(bench, "with local embeddings", 1600, idle, ours["turns"], sizes)
