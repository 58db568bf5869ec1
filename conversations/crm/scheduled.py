"""Calling follow-ups off. The agent's go unsaid, and staff's never do."""

from django.contrib.auth.models import User
from django.db.models import QuerySet

from conversations.models import FollowUp
from leads.changes import record
from leads.models import Lead, LeadEvent


def drop_agents(lead: Lead) -> None:
    lead.follow_ups.filter(by_staff=False).delete()


def call_off(follow_ups: QuerySet[FollowUp], by: User | None = None) -> None:
    for row in follow_ups.filter(by_staff=True).select_related("lead"):
        note_unsent(row, by)
    follow_ups.delete()


def note_unsent(follow_up: FollowUp, by: User | None = None) -> None:
    """The chat keeps the time and text of one of staff's."""
    if follow_up.by_staff:
        record(follow_up.lead, LeadEvent.Type.FOLLOW_UP, by, due_at=follow_up.due_at.isoformat(), text=follow_up.text)
