"""Each task finds out from the database what is still undone, so running it twice is harmless."""

from contextlib import suppress
from typing import Any

from celery import shared_task
from celery.signals import celeryd_after_setup, worker_shutting_down
from django.db import InterfaceError, OperationalError

from conversations.channels import connection, templates
from conversations.crm import orders
from conversations.inbound import media, receipts
from conversations.outbound import followups, held, lanes, pace, reconcile, reminders, send
from conversations.outbound.campaigns import running
from conversations.outbound.notifications import delivery, news
from conversations.payments import tend
from conversations.turn import lease, model_access, run, spending, update_memory, warm_up
from sales.orders import overdue as overdue_orders
from salesagent.collector import freeze_heap

SWEEP_BATCH = 200


@celeryd_after_setup.connect
def prepare_worker(instance: Any, **_: Any) -> None:
    if "turns" in instance.app.amqp.queues.consume_from:
        warm_up.rehearse()
    freeze_heap()


@worker_shutting_down.connect
def leave_worker(**_: Any) -> None:
    with suppress(OperationalError, InterfaceError):  # the leases then expire
        run.stop_answering()


@shared_task
def answer(lead_id: int, business_id: int = 0) -> None:
    """The lead is only a nudge: whoever has waited longest is answered first."""
    run.answer(lead_id, business_id)


@shared_task
def deliver(conversation_id: int, business_id: int = 0) -> None:
    lanes.run(business_id, conversation_id, send.deliver)


@shared_task
def trickle(channel_id: int) -> None:
    send.trickle(channel_id)
    running.feed(channel_id)


@shared_task
def tend_campaign(campaign_id: int) -> None:
    running.tend(campaign_id)


@shared_task(name="conversations.tasks.reconcile")
def reconcile_send(message_id: int) -> None:
    reconcile.reconcile(message_id)


@shared_task
def fetch_media(message_id: int) -> None:
    media.fetch(message_id)


@shared_task
def follow_up(lead_id: int) -> None:
    followups.follow_up(lead_id)


@shared_task
def remind(appointment_id: int) -> None:
    reminders.remind(appointment_id)


@shared_task
def expire_order(order_id: int) -> None:
    orders.expire(order_id)


@shared_task
def tend_charge(charge_id: int) -> None:
    tend.tend(charge_id)


@shared_task
def recheck_channel(channel_id: int) -> None:
    connection.recheck(channel_id)


@shared_task
def refresh_templates(channel_id: int) -> None:
    templates.refresh_if_outdated(channel_id)


@shared_task
def probe_model(business_id: int) -> None:
    model_access.probe(business_id)


@shared_task
def remember(lead_id: int) -> None:
    update_memory.remember(lead_id)


@shared_task
def remember_overdue() -> None:
    for lead_id in update_memory.overdue_leads()[:SWEEP_BATCH]:
        remember.delay(lead_id)


@shared_task
def announce() -> None:
    news.notify_events()
    news.notify_alerts()
    for notice_id in delivery.due_notices()[:SWEEP_BATCH]:
        announce_notice.apply_async([notice_id], expires=30)


@shared_task
def announce_overdue() -> None:
    news.notify_overdue()
    news.notify_tasks()


@shared_task
def announce_notice(notice_id: int) -> None:
    delivery.deliver(notice_id)


@shared_task
def review_budgets() -> None:
    spending.review_budgets()


@shared_task
def sweep() -> None:
    """Cover every task that was lost and every worker that died."""
    send.release_abandoned()
    receipts.sweep_early()
    for conversation_id, business_id in send.conversations_to_deliver():
        deliver.delay(conversation_id, business_id)
    for task, ids in (
        (answer, lease.due_leads(SWEEP_BATCH)),
        (trickle, pace.ready_channels().filter(pk__in=pace.queued().values("channel")).values_list("pk", flat=True)),
        (trickle, running.channels_at_work().values_list("pk", flat=True)),
        (fetch_media, media.unfetched().values_list("pk", flat=True)),
        (follow_up, followups.due_leads()),
        (remind, reminders.due()),
        (expire_order, overdue_orders().values_list("pk", flat=True)),
        (tend_charge, tend.due().order_by("due_at").values_list("pk", flat=True)),
    ):
        for pk in ids[:SWEEP_BATCH]:
            task.delay(pk)


@shared_task
def sweep_providers() -> None:
    """The slower sweep, for what has to be asked of a provider, and for campaigns to start, pause or finish."""
    for task, ids in (
        (reconcile_send, reconcile.to_reconcile()[:SWEEP_BATCH]),
        (recheck_channel, connection.to_recheck().values_list("pk", flat=True)),
        (refresh_templates, templates.outdated().values_list("pk", flat=True)),
        (tend_campaign, running.to_tend().values_list("pk", flat=True)),
        (probe_model, model_access.resting().values_list("pk", flat=True)),
    ):
        for pk in ids:
            task.delay(pk)
    show_undelivered.apply_async(countdown=10)  # after those in doubt have been looked for


@shared_task
def show_undelivered() -> None:
    held.show_undelivered()
