"""Turning an authentic webhook body into rows. Whatever cannot be understood is kept."""

import hashlib
import json
import logging
from typing import Any

from django.db import IntegrityError, InterfaceError, OperationalError
from django.utils.translation import gettext_noop
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from conversations.channels import connection, registry
from conversations.channels.whatsapp.cloud_events import account_id, phone_number_ids
from conversations.channels.whatsapp.events import (
    ConnectionChanged,
    Event,
    MarketingChanged,
    NewMessage,
    NumberChanged,
    Unreadable,
)
from conversations.inbound import contacts, receipts, store
from conversations.models import Channel, RawEvent
from salesagent.celery import enqueue

log = logging.getLogger(__name__)


def receive(channel: Channel, payload: Any) -> list[RawEvent]:
    """Apply a body's events, and return what had to be kept. Receiving it twice has the effect of receiving it once."""
    return [
        _keep(number, part, problems[0])
        for number, part in _parts(channel, payload)
        if (problems := _apply_all(number, part))
    ]


def process_again(raw: RawEvent) -> bool:
    """Try a kept body once more. If all of it is understood now, it is no longer kept."""
    kept = receive(raw.channel, json.loads(raw.body))
    if raw not in kept:
        raw.delete()
    raw.reason = kept[0].reason if kept else ""
    return not kept


def _keep(channel: Channel, payload: Any, reason: str) -> RawEvent:
    body = json.dumps(registry.provider_of(channel).scrub(payload))
    digest, values = hashlib.sha256(body.encode()).hexdigest(), {"business": channel.business, "body": body}
    return RawEvent.objects.update_or_create(channel=channel, digest=digest, defaults=values | {"reason": reason})[0]


def _parts(channel: Channel, payload: Any) -> list[tuple[Channel, Any]]:
    """A Meta app has one webhook address, so a body may be for other numbers that have the same app secret.

    They may be other businesses' numbers, so each change goes its own way and none is kept in the wrong place.
    """
    others = set(phone_number_ids(payload)) - {channel.instance} if channel.provider == Channel.Provider.CLOUD else ()
    if not others:
        return [(channel, payload)]
    candidates = Channel.objects.select_related("business").filter(provider=channel.provider, instance__in=others)
    siblings = {other.instance: other for other in candidates if other.webhook_secret == channel.webhook_secret}
    parts = [{"entry": [single]} for entry in payload["entry"] for single in _change_by_change(entry)]
    return [(siblings.get("".join(phone_number_ids(part)), channel), part) for part in parts]


def _change_by_change(entry: Any) -> list[Any]:
    changes = entry.get("changes") if isinstance(entry, dict) else None
    return (
        [{"id": entry.get("id"), "changes": [change]} for change in changes] if isinstance(changes, list) else [entry]
    )


def _apply_all(channel: Channel, payload: Any) -> list[str]:
    problems = []
    if channel.provider == Channel.Provider.CLOUD and not channel.account_id:
        _learn_account(channel, payload)
    for event in registry.provider_of(channel).parse(payload):
        if isinstance(event, Unreadable):
            problems.append(event.reason)
            continue
        try:
            _apply(channel, event)
        except (OperationalError, InterfaceError):
            raise  # the provider gets a 503 and tries again
        except Exception:
            log.exception("An event of channel %s could not be stored", channel.pk)
            problems.append(gettext_noop("An error occurred while this event was being stored."))
    return problems


def _learn_account(channel: Channel, payload: Any) -> None:
    if channel.instance in phone_number_ids(payload) and (account := account_id(payload)):
        Channel.objects.filter(pk=channel.pk).update(account_id=account)
        enqueue("conversations.tasks.refresh_templates", channel.pk)


# Two first messages of one person can arrive together; the one that meets the unique constraint starts again.
@retry(retry=retry_if_exception_type(IntegrityError), stop=stop_after_attempt(3), reraise=True)
def _apply(channel: Channel, event: Event) -> None:
    if isinstance(event, NewMessage):
        store.store(channel, event)
    elif isinstance(event, NumberChanged):
        contacts.change_number(channel, event)
    elif isinstance(event, ConnectionChanged):
        connection.set_state(channel, event.state)
    elif isinstance(event, MarketingChanged):
        contacts.change_marketing(channel, event)
    elif isinstance(event, receipts.Change):
        receipts.apply_change(channel, event)
