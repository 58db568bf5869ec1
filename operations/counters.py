"""Running totals over stored turns. A scrape reads only the turns since the last one, and no turn pays for them.

The totals are kept in the broker with the moment that they reach, so any process can carry them on. Losing them is
what Prometheus knows as a counter's reset.
"""

import json
from bisect import bisect_left
from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from conversations.models import Turn
from leads.models import Business
from salesagent.heartbeats import broker

KEY = "salesagent:counters"
BUCKETS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
# A turn is dated just before it commits, so the latest are counted afresh each time.
_COMMITTED_AFTER = timedelta(seconds=30)
_LONGEST_CATCH_UP = timedelta(minutes=15)

Totals = defaultdict[str, float]


def totals() -> Totals:
    """By `name:label`; a histogram has `name:label:sum` and `name:label:<bucket's index>`. Raises RedisError."""
    now = timezone.now()
    stored: Any = broker().get(KEY)
    reached, found = now - _LONGEST_CATCH_UP, defaultdict[str, float](float)
    if stored:
        moment, kept = json.loads(stored)
        reached = max(reached, datetime.fromisoformat(moment))
        found.update(kept)
    committed = max(reached, now - _COMMITTED_AFTER)
    _add_turns(found, reached, committed)
    broker().set(KEY, json.dumps([committed.isoformat(), found]))
    _add_turns(found, committed, now)
    return found


def _add_turns(found: Totals, after: datetime, until: datetime) -> None:
    # Naming the businesses lets the index on (business, at) serve.
    turns = Turn.objects.filter(business__in=list(Business.objects.values_list("pk", flat=True)))
    fields = ("mode", "fallback_reason", "milliseconds", "node_trace", "prompt_tokens", "completion_tokens", "cost")
    for turn in turns.filter(at__gt=after, at__lte=until).values(*fields):
        found["fallbacks"] += bool(turn["fallback_reason"])
        found["tokens:prompt"] += turn["prompt_tokens"]
        found["tokens:completion"] += turn["completion_tokens"]
        found["cost"] += float(turn["cost"] or 0)
        _observe(found, f"turn:{turn['mode']}", turn["milliseconds"])
        for step in turn["node_trace"]:
            _observe(found, f"node:{step['node']}", step.get("ms", 0))


def _observe(found: Totals, series: str, milliseconds: float) -> None:
    found[f"{series}:sum"] += milliseconds / 1000
    found[f"{series}:{bisect_left(BUCKETS, milliseconds / 1000)}"] += 1
