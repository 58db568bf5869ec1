"""Outgoing webhooks, signed as the Standard Webhooks specification says, so that its libraries can verify them."""

import base64
import hmac
import ipaddress
import secrets
import socket
import time

import httpx
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, gettext_noop

from conversations.models import Subscription
from leads.models import Business

MAX_SUBSCRIPTIONS = 10
TIMEOUT_SECONDS = 10
PRIVATE = gettext_noop("The address is inside a private network. Only a superuser can add such an address.")


class Undelivered(Exception):
    """The text says why, in words for staff."""


def subscribe(business: Business, url: str, *, by: User) -> Subscription:
    """Raises ValidationError."""
    if business.subscription_set.count() >= MAX_SUBSCRIPTIONS:
        raise ValidationError(gettext("A business can have 10 webhooks. Remove one first."))
    secret = "whsec_" + base64.b64encode(secrets.token_bytes(24)).decode()
    subscription = Subscription(business=business, url=url, secret=secret, may_be_private=by.is_superuser)
    try:
        _address_of(subscription)
    except Undelivered as refusal:
        raise ValidationError(gettext(str(refusal))) from None
    subscription.save()
    return subscription


def post_signed(subscription: Subscription, identifier: str, body: str) -> None:
    address, url, moment = _address_of(subscription), httpx.URL(subscription.url), str(int(time.time()))
    key = base64.b64decode(subscription.secret.removeprefix("whsec_"))
    signature = base64.b64encode(hmac.digest(key, f"{identifier}.{moment}.{body}".encode(), "sha256")).decode()
    headers = {"webhook-id": identifier, "webhook-timestamp": moment, "webhook-signature": f"v1,{signature}"}
    headers |= {"Host": url.netloc.decode(), "Content-Type": "application/json"}
    # The call goes to the address that was checked, since a second look-up could give another.
    target, name = url.copy_with(host=address), {"sni_hostname": url.host}
    try:
        with (
            httpx.Client(timeout=TIMEOUT_SECONDS) as client,
            client.stream("POST", target, content=body, headers=headers, extensions=name) as answer,
        ):
            if not answer.is_success:
                raise Undelivered(f"HTTP {answer.status_code}")
    except httpx.HTTPError:
        raise Undelivered(gettext_noop("The address did not answer.")) from None


def _address_of(subscription: Subscription) -> str:
    try:
        url = httpx.URL(subscription.url)
        found = socket.getaddrinfo(url.host, url.port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError, OverflowError, httpx.InvalidURL):
        raise Undelivered(gettext_noop("The address's host could not be found.")) from None
    addresses = [ipaddress.ip_address(entry[4][0]) for entry in sorted(found)]
    if not subscription.may_be_private and not all(address.is_global for address in addresses):
        raise Undelivered(PRIVATE)
    return str(addresses[0])
