"""Tasks: what a member of staff is to do about a lead, and when."""

from datetime import datetime

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from leads.changes import changing, name_of, record
from leads.models import Business, Lead, LeadEvent, Member, Task


def add_task(lead: Lead, text: str, due_at: datetime, owner: User | None, *, by: User) -> None:
    """Raises ValidationError if its owner could not open the lead."""
    with changing(lead):
        owner = owner or by
        sellers = Member.objects.filter(business=lead.business_id, user=owner, role=Member.Role.SELLER)
        if lead.owner and lead.owner != owner and sellers.exists():
            message = _("%(name)s cannot see this lead, who is %(owner)s's. Change the lead's owner first.")
            raise ValidationError(message % {"name": name_of(owner), "owner": name_of(lead.owner)})
        same = {"business_id": lead.business_id, "text": text, "due_at": due_at, "owner": owner, "done_at": None}
        if not lead.tasks.filter(**same).exists():
            lead.tasks.create(**same, author=by)


def finish_task(lead: Lead, pk: int, *, by: User) -> None:
    with changing(lead):
        for task in lead.tasks.filter(pk=pk, done_at=None):
            task.done_at = timezone.now()
            task.save()
            record(lead, LeadEvent.Type.TASK, by, text=task.text)


def open_tasks(business: Business, user: User, *, is_manager: bool) -> QuerySet[Task]:
    """A manager also has those whose owner's account is gone."""
    return business.tasks.filter(Q(owner=user) | Q(owner=None) if is_manager else Q(owner=user), done_at=None)
