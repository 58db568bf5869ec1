"""A stored channel's provider."""

from django.conf import settings
from django.db.models import BooleanField, ExpressionWrapper, Q
from django.urls import reverse
from tenacity import retry, retry_if_exception, stop_after_attempt, wait_random_exponential

from conversations.channels.whatsapp.cloud import Cloud
from conversations.channels.whatsapp.evolution import Evolution
from conversations.channels.whatsapp.provider import Account, Provider, WhatsAppError
from conversations.models import Channel
from leads.models import Business, Lead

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
    """For a first message. Of those connected Evolution comes first, as it needs no template."""
    numbers = Channel.objects.filter(business=business).exclude(provider=Channel.Provider.INTERNAL)
    return numbers.order_by(
        ExpressionWrapper(~Q(state=Channel.State.CONNECTED), BooleanField()), "-provider", "pk"
    ).first()


def webhook_url(channel: Channel, origin: str) -> str:
    """`origin` is the address that staff are using, which serves when PUBLIC_URL is not set."""
    return (settings.PUBLIC_URL or origin).rstrip("/") + reverse("webhook", args=[channel.slug])
