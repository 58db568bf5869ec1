"""Telling a business's staff of an ongoing problem, and that it is over."""

from typing import Any

from django.utils import translation

from leads.models import Alert, Business


def raise_alert(business: Business, key: str, text: str, **values: Any) -> None:
    """`text` is a gettext_noop message with %(name)s places for `values`; it is stored in the business's language."""
    with translation.override(business.language):
        wording = translation.gettext(text) % values if values else translation.gettext(text)
    Alert.objects.update_or_create(business=business, key=key, defaults={"text": wording})


def clear_alert(business: Business, key: str) -> None:
    Alert.objects.filter(business=business, key=key).delete()
