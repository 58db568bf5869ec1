"""When a follow-up, a reminder or a campaign's message may go. A burst of them gets a number banned."""

import random
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from conversations.models import Channel, Message
from leads.catalogue import playbook_of
from leads.hours import after_quiet_hours
from leads.models import Business
from salesagent.celery import enqueue

# The least and most seconds before the next one.
ON_META, ON_EVOLUTION, CAMPAIGN_ON_EVOLUTION = (0.5, 1.5), (4, 12), (10, 30)


def is_quiet(business: Business) -> bool:
    now = business.local_time()
    return after_quiet_hours(playbook_of(business), now) > now


def ready_channels() -> QuerySet[Channel]:
    is_due = Q(paced_until=None) | Q(paced_until__lte=timezone.now())
    return Channel.objects.filter(is_due, state=Channel.State.CONNECTED, business__frozen=False)


def queued() -> QuerySet[Message]:
    return Message.objects.filter(status=Message.Status.QUEUED, purpose__in=Message.UNPROMPTED)


def claim_slot(message: Message) -> bool:
    """Whether it may go now. If so, the number's next such message has to wait."""
    channel = message.channel
    replies = Message.objects.filter(channel=channel, status=Message.Status.QUEUED, attempts=0)
    if is_quiet(channel.business) or replies.exclude(purpose__in=Message.UNPROMPTED).exists():
        return False
    on_evolution = CAMPAIGN_ON_EVOLUTION if message.purpose == Message.Purpose.CAMPAIGN else ON_EVOLUTION
    seconds = random.uniform(*ON_META if channel.provider == Channel.Provider.CLOUD else on_evolution)
    if not ready_channels().filter(pk=channel.pk).update(paced_until=timezone.now() + timedelta(seconds=seconds)):
        return False
    enqueue("conversations.tasks.trickle", channel.pk, countdown=seconds)
    return True
