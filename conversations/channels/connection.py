"""Whether a number can send. One spell of trouble raises one alert, however the provider's own state flaps."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop, override

from conversations.channels import registry
from conversations.channels.whatsapp.cloud_errors import TEMPLATE_GONE
from conversations.channels.whatsapp.provider import WhatsAppError
from conversations.models import Channel, Message
from leads.alerts import clear_alert, raise_alert
from salesagent.celery import enqueue
from salesagent.db import release_connection

State = Channel.State
RECONNECTS_WITHIN = timedelta(seconds=20)
FAILURE_COUNTS_FOR = timedelta(minutes=10)
DISCONNECTED = gettext_noop("The number %(name)s is disconnected, so its messages are held. Pair it again.")
NOT_ANSWERING = gettext_noop("The number %(name)s cannot send now. Its messages are held, and go when it is back.")
REFUSED = gettext_noop("The provider refuses to send from %(name)s. %(reason)s")


def _update(channel: Channel, **values: object) -> None:
    vars(channel).update(values)
    Channel.objects.filter(pk=channel.pk).update(**values)


def set_state(channel: Channel, state: str) -> None:
    was_connected = channel.state == State.CONNECTED
    if state != channel.state:
        since = channel.failing_since or (timezone.now() if was_connected else None)
        _update(channel, state=state, failing_since=since)
    if state == State.CONNECTED and not _sends_still_fail(channel):
        if channel.failing_since or not was_connected:
            _recover(channel)
    elif channel.is_down:
        text = DISCONNECTED if state in (State.DISCONNECTED, State.CONNECTING) else NOT_ANSWERING
        raise_alert(channel.business, f"disconnected:{channel.pk}", text, name=channel.slug)


def _sends_still_fail(channel: Channel) -> bool:
    unsent = Message.objects.filter(channel=channel, status__in=[Message.Status.QUEUED, Message.Status.SENDING])
    lately = unsent.filter(attempts__gt=0, claimed_at__gt=timezone.now() - FAILURE_COUNTS_FOR)
    return bool(channel.failing_since) and lately.exists()


def _recover(channel: Channel) -> None:
    _update(channel, failing_since=None)
    clear_alert(channel.business, f"disconnected:{channel.pk}")


def note_sent(channel: Channel) -> None:
    if channel.failing_since:
        _recover(channel)
    if channel.provider != Channel.Provider.CLOUD:  # Meta may yet fail what it has accepted
        note_delivered(channel)


def note_delivered(channel: Channel) -> None:
    if channel.is_refused:
        _update(channel, is_refused=False)
        clear_alert(channel.business, f"misconfigured:{channel.pk}")


def note_failure(channel: Channel, error: WhatsAppError) -> None:
    """Of a send, whether in its answer or in a later status."""
    sound = Channel.objects.filter(pk=channel.pk, failing_since=None)
    if error.kind == "misconfigured":
        _update(channel, is_refused=True)
        with override(channel.business.language):
            reason = gettext(str(error))
        raise_alert(channel.business, f"misconfigured:{channel.pk}", REFUSED, name=channel.slug, reason=reason)
    elif error.kind == "disconnected":
        set_state(channel, State.DISCONNECTED)
    elif error.code in TEMPLATE_GONE:
        _update(channel, templates_at=None)
    elif error.kind != "failed" and sound.update(failing_since=timezone.now()):
        enqueue("conversations.tasks.recheck_channel", channel.pk)


def refresh_state(channel: Channel) -> str:
    """Ask the provider, and return what it says. Raises WhatsAppError."""
    release_connection()
    reported = registry.provider_of(channel).connection_state()
    channel.refresh_from_db(fields=["state", "failing_since"])
    set_state(channel, State.CONNECTING if reported == State.DISCONNECTED and may_reconnect(channel) else reported)
    return reported


def may_reconnect(channel: Channel) -> bool:
    """Evolution's state is `close` for a moment in every reconnection."""
    if channel.failing_since:
        return channel.state != State.DISCONNECTED and timezone.now() - channel.failing_since < RECONNECTS_WITHIN
    return channel.state == State.CONNECTED


def to_recheck() -> QuerySet[Channel]:
    """A gateway that is down sends no event to say so."""
    in_doubt = ~Q(state=State.CONNECTED) | Q(failing_since__isnull=False)
    return Channel.objects.filter(in_doubt | Q(provider=Channel.Provider.EVOLUTION, live=True))


def recheck(channel_id: int) -> None:
    for channel in Channel.objects.select_related("business").filter(pk=channel_id):
        was_connected = channel.state == State.CONNECTED
        try:
            refresh_state(channel)
        except WhatsAppError as error:
            if error.kind == "retry" or not was_connected:
                set_state(channel, State.UNREACHABLE if was_connected else channel.state)
        if was_connected and channel.state != State.CONNECTED:
            enqueue("conversations.tasks.recheck_channel", channel.pk, countdown=5)
