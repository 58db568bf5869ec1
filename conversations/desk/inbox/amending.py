"""Staff's changes to what the agent noticed: objections, and that a lead is owed an answer."""

from django.contrib.auth.models import User
from django.utils import timezone

from leads.changes import changing
from leads.models import Lead
from leads.progress import Progress
from leads.vocabulary import HandledBy


def add_objection(lead: Lead, kind: str, *, by: User) -> None:
    with changing(lead):
        if not lead.objections.filter(cycle=lead.cycle, kind=kind, resolved_at=None).exists():
            lead.objections.create(business_id=lead.business_id, cycle=lead.cycle, kind=kind, author=by)


def resolve_objection(lead: Lead, kind: str) -> None:
    """It also stops counting towards a hand-off."""
    with changing(lead):
        lead.objections.filter(kind=kind, resolved_at=None).update(resolved_at=timezone.now())
        progress = Progress.model_validate(lead.progress)
        counts = {other: count for other, count in progress.objection_counts.items() if other != kind}
        lead.progress = progress.but(objection_counts=counts).model_dump(mode="json")


def stop_waiting(lead: Lead) -> None:
    """For a last "obrigado" in a chat that a person holds, which needs no answer."""
    with changing(lead):
        if lead.handled_by == HandledBy.HUMAN:
            lead.waiting_since = None
