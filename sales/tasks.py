from celery import shared_task

from sales.booking import feeds


@shared_task
def read_busy(calendar_id: int) -> None:
    feeds.read_busy(calendar_id)


@shared_task
def sweep() -> None:
    for calendar_id in feeds.due().values_list("pk", flat=True):
        read_busy.apply_async([calendar_id], expires=60)
