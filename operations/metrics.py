"""The installation's figures for Prometheus. They come from the database and the broker, so every process agrees."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from itertools import accumulate
from typing import Any

from django.db.models import Count, Min, QuerySet
from django.utils import timezone
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from redis import RedisError

from conversations.models import Message, Notice
from knowledge.models import Document
from leads.models import Lead
from operations import counters
from salesagent import heartbeats

Status = Message.Status
SENDS_WINDOW = timedelta(minutes=15)


class Figures(Collector):
    def collect(self) -> Iterator[Metric]:
        yield from _queues()
        yield _sends()
        try:
            alive, totals = {"broker", *heartbeats.alive()}, counters.totals()
        except RedisError:
            alive = set()  # Counters are left out, since starting from zero and jumping back would look like work.
        else:
            yield from _turns(totals)
        parts = {part: part in alive for part in ("broker", *heartbeats.PARTS)}
        yield _gauge("alive", "1 if the broker, a worker of this queue or the scheduler is running.", "part", parts)


def _queues() -> Iterator[Metric]:
    now = timezone.now()
    queues: dict[str, tuple[QuerySet[Any], str]] = {
        "turns": (Lead.objects.filter(reply_due_at__lte=now, business__paused=False), "reply_due_at"),
        "sends": (Message.objects.filter(status__in=[Status.QUEUED, Status.SENDING]), "stored_at"),
        "media": (Message.objects.filter(media__isnull=False), "stored_at"),
        "documents": (Document.objects.exclude(upload=""), "uploaded_at"),
        "notices": (Notice.objects.filter(due_at__lte=now), "due_at"),
    }
    found = {name: rows.aggregate(rows=Count("pk"), oldest=Min(since)) for name, (rows, since) in queues.items()}
    ages = {name: (now - (queue["oldest"] or now)).total_seconds() for name, queue in found.items()}
    yield _gauge("queue_length", "Work that is due.", "queue", {name: queue["rows"] for name, queue in found.items()})
    yield _gauge("queue_age_seconds", "How long the oldest due work has waited.", "queue", ages)


def _sends() -> Metric:
    # Ids rise with time, so walking back from the newest reads the window alone.
    older = Message.objects.filter(stored_at__lt=timezone.now() - SENDS_WINDOW).order_by("-pk")
    recent = Message.objects.filter(pk__gt=older.values_list("pk", flat=True).first() or 0)
    counts = dict(recent.values_list("status").annotate(Count("pk")))
    outgoing = {status: counts.get(status, 0) for status in Status if status not in (Status.PENDING, Status.RECEIVED)}
    return _gauge("sends", "Outgoing messages of the last 15 minutes, by their status now.", "status", outgoing)


def _turns(totals: counters.Totals) -> Iterator[Metric]:
    yield _histogram(totals, "turn", "mode", "Time from taking a lead to having the reply.")
    yield _histogram(totals, "node", "node", "Time in each node of the graph.")
    yield CounterMetricFamily("salesagent_fallbacks", "Turns that did without their model.", totals["fallbacks"])
    yield CounterMetricFamily("salesagent_cost_dollars", "Known cost of turns.", totals["cost"])
    tokens = CounterMetricFamily("salesagent_tokens", "Tokens of turns.", labels=["kind"])
    for kind in ("prompt", "completion"):
        tokens.add_metric([kind], totals[f"tokens:{kind}"])
    yield tokens


def _gauge(name: str, meaning: str, label: str, values: Mapping[Any, float]) -> Metric:
    family = GaugeMetricFamily(f"salesagent_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([str(key)], value)
    return family


def _histogram(totals: counters.Totals, name: str, label: str, meaning: str) -> Metric:
    family = HistogramMetricFamily(f"salesagent_{name}_seconds", meaning, labels=[label])
    bounds = [*map(str, counters.BUCKETS), "+Inf"]
    for value in sorted({key.split(":")[1] for key in totals if key.startswith(f"{name}:")}):
        counts = accumulate(totals[f"{name}:{value}:{index}"] for index in range(len(bounds)))
        family.add_metric([value], list(zip(bounds, counts, strict=True)), totals[f"{name}:{value}:sum"])
    return family
