from celery import shared_task

from desk.leads import bulk


@shared_task
def change_in_bulk(change_id: int) -> None:
    bulk.advance(change_id)


@shared_task
def sweep() -> None:
    for pk in bulk.stalled().values_list("pk", flat=True):
        change_in_bulk.delay(pk)
