"""Celery's queues and schedule. Slow work has queues apart from `turns`, so that it never delays a reply."""

CELERY_TASK_DEFAULT_QUEUE = "turns"
CELERY_TASK_ROUTES = {
    "knowledge.tasks.*": {"queue": "ingest"},
    "operations.tasks.*": {"queue": "ingest"},
    "desk.tasks.*": {"queue": "ingest"},
    "sales.tasks.*": {"queue": "ingest"},
    "conversations.tasks.remember*": {"queue": "upkeep"},
    "conversations.tasks.tend_campaign": {"queue": "upkeep"},
    "conversations.tasks.expire": {"queue": "upkeep"},
    "conversations.tasks.replay*": {"queue": "upkeep"},
    "conversations.tasks.announce*": {"queue": "upkeep"},
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {
    # A webhook must not wait on a broker that is down.
    "socket_connect_timeout": 1,
    "socket_timeout": 5,
    "max_retries": 0,
    # The sweeps make up for lost tasks. With this on, a worker that holds a delayed one crashes when the broker stops.
    "ack_emulation": False,
}

_SWEEPS = {
    "conversations.tasks.sweep": 5,
    "conversations.tasks.sweep_providers": 30,
    "conversations.tasks.announce": 5,
    "conversations.tasks.announce_overdue": 60,
    "conversations.tasks.review_budgets": 60,
    "conversations.tasks.expire": 6 * 3600,
    "conversations.tasks.replay_stalled": 30,
    "knowledge.tasks.sweep": 30,
    "operations.tasks.sweep": 30,
    "sales.tasks.sweep": 60,
    "desk.tasks.sweep": 60,
    "conversations.tasks.remember_overdue": 60,
}
CELERY_BEAT_SCHEDULER = "salesagent.heartbeats:SharedScheduler"
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": seconds * 2}} for task, seconds in _SWEEPS.items()
}
