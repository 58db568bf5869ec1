"""Prices quoted, promises and appointments. They are rows, so that no summary is ever their record."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal

from django.utils import timezone

from leads.models import Business, Lead
from memory.models import Commitment
from memory.wording import WORDS, dated, day_and_time
from salesagent.masking import mask

Kind = Commitment.Kind
MOST_IN_PROMPT = 6


def note_reply(
    lead: Lead, message_id: int, prices: Iterable[tuple[str, Decimal, str]], promises: Iterable[str]
) -> None:
    """Each price is its offer's name, its total and its wording."""
    rows = [
        Commitment(kind=Kind.PRICE, text=f"{offer}: {wording}", offer=offer, amount=total)
        for offer, total, wording in prices
    ]
    _store(lead, message_id, rows + [Commitment(kind=Kind.PROMISE, text=promise) for promise in promises])


def note_appointment(lead: Lead, message_id: int, due_at: datetime) -> None:
    text = f"{WORDS[lead.business.language]['appointment']} {day_and_time(lead.business, due_at)}"
    _store(lead, message_id, [Commitment(kind=Kind.APPOINTMENT, text=text, due_at=due_at)])


def latest(rows: Iterable[Commitment], limit: int) -> list[Commitment]:
    """Oldest first. An appointment gives way to the next, and to nothing else."""
    made = sorted(rows, key=lambda row: (row.at, row.pk), reverse=True)
    kept = [row for row in made if row.kind != Kind.APPOINTMENT][:limit]
    if appointment := next((row for row in made if row.kind == Kind.APPOINTMENT), None):
        ahead = appointment.due_at is not None and appointment.due_at > timezone.now()
        kept.insert(0 if ahead else sum(row.at > appointment.at for row in kept), appointment)
    return kept[:limit][::-1]


def for_prompt(business: Business, rows: Iterable[Commitment]) -> list[str]:
    return [dated(business, row.at, row.at, row.text) for row in latest(rows, MOST_IN_PROMPT)]


def _store(lead: Lead, message_id: int, rows: list[Commitment]) -> None:
    for row in rows:
        row.business_id, row.lead, row.message_id, row.at = lead.business_id, lead, message_id, timezone.now()
        row.text = mask(row.text)
    Commitment.objects.bulk_create(rows)
