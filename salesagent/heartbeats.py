"""Signs of life, left in the broker. They expire by its clock, so machines need not agree on the time."""

from contextlib import suppress
from functools import cache
from typing import Any

from celery import beat, bootsteps
from django.conf import settings
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

SCHEDULER = "scheduler"
PARTS = ("turns", "upkeep", "ingest", SCHEDULER)
_EVERY_SECONDS = 3
_LASTS_SECONDS = 15


def broker() -> Redis:
    """A client that gives up within a second or two."""
    return _client(settings.CELERY_BROKER_URL)


@cache
def _client(url: str) -> Redis:
    # The one retry replaces a connection that a restart of the broker left dead.
    patience: dict[str, Any] = {"socket_connect_timeout": 1, "socket_timeout": 1, "retry": Retry(NoBackoff(), 1)}
    return Redis.from_url(url.replace("redis+socket://", "unix://").replace("virtual_host=", "db="), **patience)


def leave(*parts: str) -> None:
    with suppress(RedisError):
        for part in parts:
            broker().set(f"salesagent:alive:{part}", 1, ex=_LASTS_SECONDS)


def alive() -> set[str]:
    """The queues that have a worker, and the scheduler if one runs. Raises RedisError."""
    signs: Any = broker().mget([f"salesagent:alive:{part}" for part in PARTS])
    return {part for part, sign in zip(PARTS, signs, strict=True) if sign}


class WorkerHeartbeat(bootsteps.StartStopStep):
    """Runs on the loop that takes tasks, and is no task itself: a backlog does not look like a dead worker."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    timer = None

    def start(self, consumer: Any) -> None:
        queues = [queue.name for queue in consumer.task_consumer.queues]
        leave(*queues)
        self.timer = consumer.timer.call_repeatedly(_EVERY_SECONDS, leave, queues)

    def stop(self, consumer: Any) -> None:
        if self.timer:
            self.timer.cancel()


class SharedScheduler(beat.PersistentScheduler):
    """Every machine runs one. The first to claim a sweep sends it, so it goes once however many there are."""

    def tick(self, *args: Any, **kwargs: Any) -> float:
        leave(SCHEDULER)
        return min(super().tick(*args, **kwargs), _EVERY_SECONDS)

    def apply_entry(self, entry: beat.ScheduleEntry, producer: Any = None) -> None:
        with suppress(RedisError):
            if broker().set(f"salesagent:swept:{entry.name}", 1, nx=True, px=entry.schedule.run_every * 0.9):
                super().apply_entry(entry, producer)
