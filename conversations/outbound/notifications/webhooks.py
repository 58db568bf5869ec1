"""Outgoing webhooks, signed as the Standard Webhooks specification says, so that its libraries can verify them."""

import base64
import hmac
import secrets
import time

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext

from conversations.models import Subscription
from leads.models import Business
from salesagent import addresses

MAX_SUBSCRIPTIONS = 10


def subscribe(business: Business, url: str, *, by: User) -> Subscription:
    """Raises ValidationError."""
    try:
        addresses.resolve(url, may_be_private=by.is_superuser)
    except addresses.Unreachable as refusal:
        raise ValidationError(gettext(str(refusal))) from None
    secret = "whsec_" + base64.b64encode(secrets.token_bytes(24)).decode()
    with transaction.atomic():
        Business.objects.select_for_update(no_key=True).get(pk=business.pk)
        if business.subscription_set.filter(url=url).exists():
            raise ValidationError(gettext("This address has a webhook already. For a new secret, remove it first."))
        if business.subscription_set.count() >= MAX_SUBSCRIPTIONS:
            raise ValidationError(gettext("A business can have 10 webhooks. Remove one first."))
        return Subscription.objects.create(business=business, url=url, secret=secret, may_be_private=by.is_superuser)


def post_signed(subscription: Subscription, identifier: str, body: str) -> None:
    """Raises addresses.Unreachable."""
    key, moment = base64.b64decode(subscription.secret.removeprefix("whsec_")), str(int(time.time()))
    signature = base64.b64encode(hmac.digest(key, f"{identifier}.{moment}.{body}".encode(), "sha256")).decode()
    headers = {"webhook-id": identifier, "webhook-timestamp": moment, "webhook-signature": f"v1,{signature}"}
    headers |= {"Content-Type": "application/json"}
    with addresses.call(
        "POST", subscription.url, may_be_private=subscription.may_be_private, body=body, headers=headers
    ):
        pass
