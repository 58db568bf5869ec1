"""One worker at a time answers a lead. A lease outlives a dead worker only until it expires."""

import uuid
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, Min, OuterRef, Q, QuerySet
from django.utils import timezone

from conversations.models import Message
from conversations.whatsapp.events import MessageKind
from leads.models import Business, Lead

THINKING_SECONDS = 60
LEASE = timedelta(seconds=THINKING_SECONDS + 30)


def _free() -> Q:
    return Q(lease_token=None) | Q(lease_expires_at__lt=timezone.now())


def due_leads() -> QuerySet[Lead]:
    """Those whose quiet wait is over, and whose voice notes have been transcribed or given up on."""
    untranscribed = Message.objects.filter(
        lead=OuterRef("pk"), status=Message.Status.PENDING, kind=MessageKind.AUDIO, media__isnull=False
    )
    return Lead.objects.filter(
        _free(), ~Exists(untranscribed), reply_due_at__lte=timezone.now(), business__paused=False
    )


def take(lead_id: int) -> Lead | None:
    """Lease the lead, unless someone has it. Returns it with `lease_token` set."""
    token = uuid.uuid4()
    Lead.objects.filter(_free(), pk=lead_id).update(lease_token=token, lease_expires_at=timezone.now() + LEASE)
    return Lead.objects.select_related("business", "offer").filter(pk=lead_id, lease_token=token).first()


def take_longest_due(business_id: int) -> Lead | None:
    """Lease the business's lead that has waited longest, unless the business has all the turns it may."""
    waiting = due_leads().filter(business_id=business_id).order_by("reply_due_at").values_list("pk", flat=True)
    with transaction.atomic():
        business = Business.objects.select_for_update(no_key=True).filter(pk=business_id)
        cap = business.values_list("max_turns_at_once", flat=True).first() or 0
        running = Lead.objects.filter(business_id=business_id, lease_token__isnull=False).exclude(_free())
        # A lead's lock is never waited for here, since its holder may be about to lock the business.
        lead_id = waiting.select_for_update(no_key=True, skip_locked=True, of=["self"]).first()
        return take(lead_id) if lead_id and running.count() < cap else None


def release(lead: Lead) -> None:
    """End a locked lead's lease. It stays due only if a message is still unanswered. The caller saves it."""
    lead.lease_token = lead.lease_expires_at = None
    first = lead.messages.filter(status=Message.Status.PENDING).aggregate(at=Min("stored_at"))["at"]
    lead.reply_due_at = (lead.reply_due_at or first) if first else None
