"""Adding a WhatsApp number to a business, pairing it, and removing it."""

import secrets

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet, RestrictedError
from django.utils.text import slugify
from django.utils.translation import gettext as _

from conversations.channels import connection, registry, templates
from conversations.channels.whatsapp.evolution import Evolution
from conversations.models import Channel
from leads.alerts import clear_alert
from leads.models import Business
from salesagent.db import release_connection

MOST_NUMBERS = 50


def numbers_of(business: Business) -> QuerySet[Channel]:
    return Channel.objects.filter(business=business).exclude(provider=Channel.Provider.INTERNAL).order_by("pk")


def evolution_server(business: Business) -> Channel | None:
    """The business's own number whose address and key a new one may share."""
    numbers = numbers_of(business).filter(provider=Channel.Provider.EVOLUTION)
    return numbers.exclude(base_url="").exclude(api_key="").last()


def add_number(channel: Channel, name: str) -> None:
    """Store a new number, which answers only its test phones. Raises ValidationError.

    One key opens every instance of an Evolution server, other businesses' too. So a number that borrows the key gets
    an instance name that nobody chose.
    """
    if numbers_of(channel.business).count() >= MOST_NUMBERS:
        raise ValidationError(_("A business may have %(most)s numbers.") % {"most": MOST_NUMBERS})
    stem = slugify(name)[:40] or "whatsapp"
    channel.slug = f"{stem}-{secrets.token_hex(2)}"
    while Channel.objects.filter(slug=channel.slug).exists():
        channel.slug = f"{stem}-{secrets.token_hex(4)}"
    channel.live, channel.state = False, Channel.State.CONNECTING
    if channel.provider == Channel.Provider.CLOUD:
        channel.verify_token = secrets.token_urlsafe(24)
    else:
        if not channel.base_url:
            _borrow_server(channel)
        channel.instance = channel.instance or f"{stem}-{secrets.token_hex(8)}"
        channel.webhook_secret = secrets.token_urlsafe(32)
    channel.save()


def _borrow_server(channel: Channel) -> None:
    server = evolution_server(channel.business)
    if server is None:
        raise ValidationError(_("An administrator must connect this business's first Evolution number."))
    channel.base_url, channel.api_key, channel.instance = server.base_url, server.api_key, ""


def connect(channel: Channel, origin: str) -> None:
    """Make the provider deliver here, where it can be told to, and learn the state. Raises WhatsAppError."""
    if channel.provider == Channel.Provider.EVOLUTION:
        release_connection()
        Evolution(registry.account_of(channel)).create_instance(registry.webhook_url(channel, origin))
    connection.refresh_state(channel)
    connection.note_delivered(channel)
    if channel.account_id:
        templates.refresh(channel)


def pairing_code(channel: Channel) -> str | None:
    """Learn the state, and give the QR code while there is one to scan. Raises WhatsAppError."""
    reported = connection.refresh_state(channel)
    if channel.provider != Channel.Provider.EVOLUTION or reported == Channel.State.CONNECTED:
        return None
    if reported == Channel.State.DISCONNECTED and connection.may_reconnect(channel):
        return None  # asked to connect now, Evolution may open a second socket
    release_connection()
    return Evolution(registry.account_of(channel)).qr_code()


@transaction.atomic
def remove_number(channel: Channel) -> None:
    """Raises ValidationError for a number that has chats. What the provider holds stays."""
    for problem in ("disconnected", "misconfigured"):
        clear_alert(channel.business, f"{problem}:{channel.pk}")
    if campaign := channel.campaigns.first():
        raise ValidationError(_("The campaign “%(name)s” uses this number.") % {"name": campaign})
    try:
        channel.delete()
    except RestrictedError:
        raise ValidationError(
            _("This number has chats, so it cannot be deleted. To silence the agent on it, switch it back to testing.")
        ) from None
