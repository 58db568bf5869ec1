"""The routes and the schedule rest on these tasks' registered names."""

from celery import shared_task

from conversations.tasks import SWEEP_BATCH
from operations import retention
from operations.evaluation import replay


@shared_task(name="conversations.tasks.expire")
def expire() -> None:
    retention.expire()


@shared_task(name="conversations.tasks.replay_next")
def replay_next(replay_id: int) -> None:
    replay.replay_next(replay_id)


@shared_task(name="conversations.tasks.replay_stalled")
def replay_stalled() -> None:
    for replay_id in replay.stalled()[:SWEEP_BATCH]:
        replay_next.delay(replay_id)
