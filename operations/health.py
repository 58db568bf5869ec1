"""Whether each part that a lead's answer or an alert rests on is up, answered in time even when one of them hangs."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

import psycopg
from django.db import connection

from salesagent import heartbeats, stored_secrets

PARTS = ("database", "key", "broker", "worker", "upkeep", "scheduler")
PATIENCE_SECONDS = 2.0

Probe = Callable[[], set[str]]

_threads = ThreadPoolExecutor(2, "health")
_running: dict[Probe, Future[set[str]]] = {}
_lock = threading.Lock()


def parts_up() -> set[str]:
    done, _ = wait([_start(_database), _start(_broker)], PATIENCE_SECONDS)
    return {part for probe in done if not probe.exception() for part in probe.result()}


def _start(probe: Probe) -> Future[set[str]]:
    """Callers share a probe that is under way, so a crowd of them opens one connection."""
    with _lock:
        if probe not in _running or _running[probe].done():
            _running[probe] = _threads.submit(probe)
        return _running[probe]


def _database() -> set[str]:
    # Not from the pool, which is also empty when all is well and busy.
    limits: dict[str, Any] = {"connect_timeout": 2, "tcp_user_timeout": 5000}
    with psycopg.connect(**connection.get_connection_params() | limits) as own:
        try:
            return {"database", "key"} if stored_secrets.sample_is_readable(own) else {"database"}
        except psycopg.ProgrammingError:  # before the migrations
            return {"database"}


def _broker() -> set[str]:
    return {"broker", *("worker" if part == "turns" else part for part in heartbeats.alive())}
