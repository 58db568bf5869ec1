"""Making, polling and cancelling a charge: claim, call, record. One worker has a charge at a time."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet, Subquery
from django.utils import timezone

from conversations.payments import outcomes
from conversations.payments.mercado_pago import Failure, MercadoPago, Report
from leads.models import Business, Lead
from sales import charges
from sales.models import Charge
from sales.orders import payments_of
from sales.pricing import Status as OrderStatus
from salesagent.db import release_connection

Status = Charge.Status
MOST_ATTEMPTS = 4  # at making one, while the lead waits
RETRY_AFTER = timedelta(seconds=3)
FASTEST_POLL, SLOWEST_POLL = timedelta(seconds=30), timedelta(minutes=10)
WORKER_DEAD_AFTER = timedelta(seconds=60)
WATCHED_PAST_EXPIRY = timedelta(days=1)


def due() -> QuerySet[Charge]:
    now = timezone.now()
    is_free = Q(claimed_at=None) | Q(claimed_at__lt=now - WORKER_DEAD_AFTER)
    return Charge.objects.filter(is_free, due_at__lte=now).exclude(business__in=Business.objects.filter(frozen=True))


def tend(charge_id: int) -> None:
    now = timezone.now()
    if not due().filter(pk=charge_id).update(claimed_at=now, due_at=now, attempts=F("attempts") + 1):
        return
    if charge := Charge.objects.select_related("business", "order").filter(pk=charge_id).first():
        try:
            news: Report | Failure | None = _call(charge)
        except Failure as failure:
            news = failure
        _record(charge_id, now, news)


def _call(charge: Charge) -> Report | None:
    """None when there is nothing to ask, or no token to ask with."""
    token, is_wanted = payments_of(charge.business).token, _is_wanted(charge)
    if not token or not (charge.provider_id or is_wanted):
        return None
    provider = MercadoPago(token)
    release_connection()
    if not charge.provider_id:
        return provider.create(charge.key, charge.reference, charge.amount, charge.payer_email, charge.valid_hours)
    report = provider.fetch(charge.provider_id)
    if report.state == "waiting" and not is_wanted:
        try:
            return provider.cancel(charge.provider_id, charge.key)
        except Failure:
            return provider.fetch(charge.provider_id)  # it may have been paid just now
    return report


def _is_wanted(charge: Charge) -> bool:
    return charge.order is not None and charge.order.status == OrderStatus.AWAITING_PAYMENT


@transaction.atomic
def _record(charge_id: int, claimed_at: datetime, news: Report | Failure | None) -> None:
    ours = Charge.objects.filter(pk=charge_id, claimed_at=claimed_at)
    # A lead that was merged away while we waited for its lock has passed the order on.
    lead = _lock_lead_of(ours) or _lock_lead_of(ours)
    charge = ours.select_related("business", "order").select_for_update(of=["self"], no_key=True).first()
    if charge is None:
        return
    if lead and charge.order:
        charge.order.lead = lead
    was_new, asked_meanwhile = charge.status == Status.NEW, charge.due_at != claimed_at
    if isinstance(news, Report):
        _take_report(charge, news)
    else:
        _take_failure(charge, news)
    charge.claimed_at, charge.due_at = None, _next_look(charge, unanswered=isinstance(news, Failure))
    charge.save()
    came_too_late = was_new and charge.status == Status.OPEN and not _is_wanted(charge)
    if came_too_late or (asked_meanwhile and charge.status in (Status.OPEN, Status.CLOSED)):
        charges.look_now(Charge.objects.filter(pk=charge.pk))


def _lock_lead_of(charge: QuerySet[Charge]) -> Lead | None:
    return Lead.objects.select_for_update(no_key=True).filter(pk=Subquery(charge.values("order__lead"))).first()


def _take_report(charge: Charge, report: Report) -> None:
    charge.provider_id = charge.provider_id or report.id
    outcomes.note_contact(charge)
    if report.state == "paid":
        if charge.status != Status.PAID:
            charge.status = Status.PAID
            outcomes.paid(charge, report)
    elif charge.status == Status.NEW:
        if report.state == "waiting" and (report.code or not _is_wanted(charge)):
            charge.status = Status.OPEN
            if _is_wanted(charge):
                outcomes.made(charge, report.code)
        else:
            _take_failure(charge, Failure("refused" if report.state == "ended" else "retry", "no qr_code"))
    elif charge.status == Status.OPEN and report.state == "ended":
        _close(charge, outcomes.ENDED)


def _take_failure(charge: Charge, failure: Failure | None) -> None:
    if charge.status == Status.NEW:
        if not _is_wanted(charge):
            charge.status = Status.CLOSED  # if one was made after all, nobody has its code
        elif failure is None or failure.kind != "retry" or charge.attempts >= MOST_ATTEMPTS:
            charge.status = Status.FAILED
            outcomes.not_made(charge, failure)
    elif charge.status == Status.OPEN:
        if failure is None or timezone.now() > _watched_until(charge):
            _close(charge, outcomes.UNWATCHED)
        elif failure.kind == "bad_token":
            outcomes.token_refused(charge)


def _close(charge: Charge, reason: str) -> None:
    charge.status = Status.CLOSED
    if _is_wanted(charge):
        outcomes.closed_early(charge, reason)


def _watched_until(charge: Charge) -> datetime:
    return charge.created_at + timedelta(hours=charge.valid_hours) + WATCHED_PAST_EXPIRY


def _next_look(charge: Charge, *, unanswered: bool) -> datetime | None:
    """Most leads pay within minutes, so a charge is polled less as it ages."""
    now = timezone.now()
    if charge.status == Status.NEW:
        return now + RETRY_AFTER * charge.attempts
    # A notification about a closed one may be of a payment, and will not come again.
    in_doubt = charge.status == Status.CLOSED and unanswered and now < _watched_until(charge)
    if charge.status == Status.OPEN or in_doubt:
        return now + min(max((now - charge.created_at) / 10, FASTEST_POLL), SLOWEST_POLL)
    return None
