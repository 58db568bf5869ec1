"""The routes and the schedule rest on these tasks' registered names."""

from celery import shared_task

from conversations.tasks import SWEEP_BATCH
from operations import proposals, retention
from operations.evaluation import replay
from operations.setup import steps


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


@shared_task
def set_up(setup_id: int) -> None:
    steps.advance(setup_id)


@shared_task
def propose_answers(document_id: int) -> None:
    proposals.propose(document_id)


@shared_task
def sweep() -> None:
    for task, rows in ((set_up, steps.due()), (propose_answers, proposals.due())):
        for pk in rows.values_list("pk", flat=True)[:SWEEP_BATCH]:
            task.delay(pk)
