"""A Celery worker of the product, with what the run asks to be changed. The product itself has no such switch."""

import os
import signal
import sys
import threading
import time
from datetime import timedelta
from unittest.mock import patch

import django
from celery.signals import worker_ready

READY = "Worker %d is ready."


def shorten_waits(seconds: float) -> None:
    """What a dead worker held is freed after `seconds`."""
    from conversations.models import Channel
    from conversations.outbound import held, send
    from conversations.payments import tend
    from conversations.turn import lease, model_access

    patch.object(model_access, "BREAKER_OPEN_FOR", timedelta(seconds=seconds / 4)).start()
    patch.object(lease, "TURN_SECONDS", seconds * 2 / 3).start()
    patch.object(lease, "LEASE", timedelta(seconds=seconds)).start()
    patch.object(send, "SENDER_DEAD_AFTER", timedelta(seconds=seconds)).start()
    patch.object(held, "DOUBT_LASTS", timedelta(seconds=2 * seconds)).start()
    patch.object(Channel, "PATIENCE", timedelta(seconds=seconds)).start()
    patch.object(tend, "WORKER_DEAD_AFTER", timedelta(seconds=seconds)).start()
    patch.object(tend, "FASTEST_POLL", timedelta(seconds=seconds / 4)).start()


def quicken_pace() -> None:
    """Or else few of the messages that are no reply would meet a fault."""
    from conversations.outbound import pace

    for name in ("ON_EVOLUTION", "CAMPAIGN_ON_EVOLUTION"):
        patch.object(pace, name, pace.ON_META).start()


def break_lease() -> None:
    """A lease expires at once, and every worker believes that it still holds its own."""
    from conversations.turn import commit, lease

    lock = commit.lock_if_leased
    patch.object(lease, "LEASE", timedelta(0)).start()
    patch.object(commit, "lock_if_leased", lambda lead: lock(lead) or True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os.killpg(0, signal.SIGKILL)  # this worker and its scheduler, which have a session to themselves


if __name__ == "__main__":
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    django.setup()
    quicken_pace()
    if lease_seconds := float(os.environ["FAULTS_LEASE_SECONDS"]):
        shorten_waits(lease_seconds)
    if os.environ["FAULTS_BREAK_LEASE"]:
        break_lease()

    from salesagent.celery import app

    worker_ready.connect(lambda **_: print(READY % os.getpid(), flush=True), weak=False)
    app.start(sys.argv[1:])
