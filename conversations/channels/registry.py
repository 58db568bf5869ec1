"""A stored channel's provider, and the state of its connection."""

from datetime import timedelta

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_noop
from tenacity import retry, retry_if_exception, stop_after_attempt, wait_random_exponential

from conversations.channels.whatsapp.cloud import Cloud
from conversations.channels.whatsapp.evolution import Evolution
from conversations.channels.whatsapp.provider import Account, Provider, WhatsAppError
from conversations.models import Channel, Message
from leads.alerts import clear_alert, raise_alert
from leads.models import Business, Lead
from salesagent.db import release_connection

CONNECTING_PATIENCE = timedelta(minutes=5)
DISCONNECTED = gettext_noop("The number %(name)s is disconnected, so its messages are held. Pair it again.")

# For calls to a provider. Only a failure that surely did nothing is tried again.
backing_off = retry(
    retry=retry_if_exception(lambda error: isinstance(error, WhatsAppError) and error.kind == "retry"),
    stop=stop_after_attempt(3),
    wait=wait_random_exponential(multiplier=0.5, max=2),
    reraise=True,
)


def account_of(channel: Channel) -> Account:
    return Account(channel.base_url, channel.instance, channel.api_key, channel.webhook_secret, channel.verify_token)


def provider_of(channel: Channel) -> Provider:
    return (Cloud if channel.provider == Channel.Provider.CLOUD else Evolution)(account_of(channel))


def agent_serves(channel: Channel, lead: Lead) -> bool:
    return channel.live or lead.phone in channel.test_phones


def number_to_write_from(business: Business) -> Channel | None:
    """For a first message. Evolution comes first, as it needs no template."""
    numbers = Channel.objects.filter(business=business).exclude(provider=Channel.Provider.INTERNAL)
    return numbers.order_by("-provider", "state", "pk").first()


def webhook_url(channel: Channel, origin: str) -> str:
    """`origin` is the address that staff are using, which serves when PUBLIC_URL is not set."""
    return (settings.PUBLIC_URL or origin).rstrip("/") + reverse("webhook", args=[channel.slug])


def set_state(channel: Channel, state: str) -> None:
    channel.state = state
    channel.save(update_fields=["state"])
    if state == Channel.State.CONNECTED:
        clear_alert(channel.business, f"disconnected:{channel.pk}")
    elif state == Channel.State.DISCONNECTED or _holds_messages(channel):
        raise_alert(channel.business, f"disconnected:{channel.pk}", DISCONNECTED, name=channel.slug)


def _holds_messages(channel: Channel) -> bool:
    """A number reconnects by itself many times a day, which matters only once leads are kept waiting."""
    held = Message.objects.filter(channel=channel, status=Message.Status.QUEUED)
    return held.filter(stored_at__lt=timezone.now() - CONNECTING_PATIENCE).exists()


def refresh_state(channel: Channel) -> None:
    """Ask the provider. Raises WhatsAppError."""
    release_connection()
    set_state(channel, provider_of(channel).connection_state())


def recheck(channel_id: int) -> None:
    """Look again at a number that is not connected, since the event that says otherwise may have been lost."""
    if channel := Channel.objects.select_related("business").filter(pk=channel_id).first():
        try:
            refresh_state(channel)
        except WhatsAppError:
            return  # still out of reach, and still shown as such
