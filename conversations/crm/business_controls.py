"""Pausing a business's agent, and deleting a business, while its turns may be running."""

from django.db import transaction
from django.utils import timezone

from conversations.models import Message
from conversations.outbound import outbox
from leads import changes
from leads.models import Business, Lead


def set_paused(business: Business, paused: bool) -> None:
    """Pause or resume the agent. What it had queued is cancelled, and those leads are shown to staff."""
    business.paused = paused
    business.save(update_fields=["paused"])
    queued = Message.objects.filter(business=business, status=Message.Status.QUEUED, author=Message.Author.AGENT)
    unanswered = Lead.objects.filter(business=business, reply_due_at__isnull=False)
    for lead in {*Lead.objects.filter(pk__in=queued.values("lead")), *unanswered} if paused else ():
        with changes.changing(lead):
            outbox.cancel_unwanted(lead)
            lead.waiting_since = lead.waiting_since or timezone.now()


@transaction.atomic
def delete_business(business: Business) -> None:
    """The locks keep new rows out while the cascade is gathered. Leads come first, as they do for a turn."""
    list(Lead.objects.filter(business=business).order_by("pk").select_for_update().values("pk"))
    Business.objects.filter(pk=business.pk).select_for_update().exists()
    business.delete()
