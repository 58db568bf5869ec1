"""Pausing a business's agent, going live, and deleting a business, while its turns may be running."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from conversations.channels.whatsapp.events import MessageKind
from conversations.models import Channel, Message
from conversations.outbound import outbox
from leads import changes
from leads.models import Business, Lead
from leads.vocabulary import HandledBy, Kind


def set_paused(business: Business, paused: bool) -> None:
    """Pause or resume the agent. What it had queued is cancelled, and those leads are shown to staff."""
    business.paused, business.frozen = paused, business.frozen and paused
    business.save(update_fields=["paused", "frozen"])
    queued = Message.objects.filter(business=business, status=Message.Status.QUEUED, author=Message.Author.AGENT)
    unanswered = Lead.objects.filter(business=business, reply_due_at__isnull=False)
    for lead in {*Lead.objects.filter(pk__in=queued.values("lead")), *unanswered} if paused else ():
        with changes.changing(lead):
            outbox.cancel_unwanted(lead)
            lead.waiting_since = lead.waiting_since or timezone.now()


def set_live(channel: Channel, live: bool) -> None:
    channel.live = live
    channel.save(update_fields=["live"])
    if live:
        answer_those_waiting(channel)


def answer_those_waiting(channel: Channel) -> None:
    """Those who wrote while the number was in testing, and have had no answer. Older messages stay with staff."""
    recent = timezone.now() - timedelta(hours=channel.business.stale_after_hours)
    waiting = {"handled_by": HandledBy.AGENT, "handoff_reason": "", "waiting_since__isnull": False}
    for lead in Lead.objects.filter(conversations__channel=channel, **waiting).exclude(kind=Kind.IGNORED):
        with changes.changing(lead):
            unread = lead.messages.filter(channel=channel, status=Message.Status.RECEIVED, turn=None, purpose="")
            unread = unread.exclude(kind=MessageKind.UNSUPPORTED)
            since = max(recent, (lead.waiting_since or timezone.now()) - timedelta(seconds=1))
            if lead.handled_by == HandledBy.AGENT and unread.filter(at__gte=since).update(
                status=Message.Status.PENDING
            ):
                lead.reply_due_at = timezone.now()


@transaction.atomic
def delete_business(business: Business) -> None:
    """The locks keep new rows out while the cascade is gathered. Leads come first, as they do for a turn."""
    list(Lead.objects.filter(business=business).order_by("pk").select_for_update().values("pk"))
    Business.objects.filter(pk=business.pk).select_for_update().exists()
    business.delete()
