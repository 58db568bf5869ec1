"""Turning an authentic webhook body into rows. Whatever cannot be understood is kept."""

import hashlib
import json
import logging
from typing import Any

from django.db import IntegrityError, InterfaceError, OperationalError
from django.utils.translation import gettext_noop
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from conversations import arrivals, channels, contacts, receipts
from conversations.models import Channel, RawEvent
from conversations.whatsapp.cloud_events import OTHER_NUMBER, phone_number_ids
from conversations.whatsapp.events import ConnectionChanged, Event, NumberChanged, Said, Unreadable

log = logging.getLogger(__name__)


def receive(channel: Channel, payload: Any) -> None:
    """Apply a body's events. Receiving it twice has the effect of receiving it once."""
    if problems := _apply_all(channel, payload):
        body = json.dumps(channels.provider_of(channel).scrub(payload))
        kept = {"business": channel.business, "body": body, "reason": problems[0]}
        RawEvent.objects.get_or_create(channel=channel, digest=hashlib.sha256(body.encode()).hexdigest(), defaults=kept)


def process_again(raw: RawEvent) -> bool:
    """Try a kept body once more. If all of it is understood now, it is no longer kept."""
    if problems := _apply_all(raw.channel, json.loads(raw.body)):
        raw.reason = problems[0]
        raw.save(update_fields=["reason"])
    else:
        raw.delete()
    return not problems


def _events(channel: Channel, payload: Any) -> list[tuple[Channel, Event]]:
    """A Meta app has one webhook address, so a body may be for other numbers that have the same app secret."""
    others = set(phone_number_ids(payload)) - {channel.instance} if channel.provider == Channel.Provider.CLOUD else ()
    candidates = Channel.objects.select_related("business").filter(provider=channel.provider, instance__in=others)
    siblings = [other for other in candidates if other.webhook_secret == channel.webhook_secret] if others else []
    all_known = len({sibling.instance for sibling in siblings}) == len(others)
    return [
        (number, event)
        for number in (channel, *siblings)
        for event in channels.provider_of(number).parse(payload)
        if event is not OTHER_NUMBER or not all_known
    ]


def _apply_all(channel: Channel, payload: Any) -> list[str]:
    problems = []
    for number, event in _events(channel, payload):
        if isinstance(event, Unreadable):
            problems.append(event.reason)
            continue
        try:
            _apply(number, event)
        except (OperationalError, InterfaceError):
            raise  # the provider gets a 503 and tries again
        except Exception:
            log.exception("An event of channel %s could not be stored", channel.pk)
            problems.append(gettext_noop("An error occurred while this event was being stored."))
    return problems


# Two first messages of one person can arrive together; the one that meets the unique constraint starts again.
@retry(retry=retry_if_exception_type(IntegrityError), stop=stop_after_attempt(3), reraise=True)
def _apply(channel: Channel, event: Event) -> None:
    if isinstance(event, Said):
        arrivals.store(channel, event)
    elif isinstance(event, NumberChanged):
        contacts.change_number(channel, event)
    elif isinstance(event, ConnectionChanged):
        channels.set_state(channel, event.state)
    elif not isinstance(event, Unreadable):
        receipts.apply_change(channel, event)
