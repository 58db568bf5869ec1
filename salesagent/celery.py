"""The Celery app. A task carries only an id: PostgreSQL says what is still undone, and sweeps cover lost tasks."""

import logging
import os
from functools import partial
from typing import Any

from celery import Celery
from django.db import transaction
from kombu.exceptions import OperationalError

from salesagent.heartbeats import WorkerHeartbeat

log = logging.getLogger(__name__)

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "salesagent.settings")
app = Celery("salesagent")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.steps["consumer"].add(WorkerHeartbeat)


def enqueue(task: str, *args: Any, countdown: float = 0) -> None:
    """Queue the named task once the current transaction commits. A broker that is down is not an error."""
    transaction.on_commit(partial(_publish, task, args, countdown))


def _publish(task: str, args: tuple[Any, ...], countdown: float) -> None:
    try:
        app.send_task(task, args, countdown=countdown or None, retry=False)
    except OperationalError:
        log.warning("The broker is unreachable; the sweep will run %s", task)
