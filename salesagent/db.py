"""What the apps share about the database."""

import base64
import hashlib
from collections.abc import Mapping
from functools import cache
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection, models


def release_connection() -> None:
    """Give the connection back before waiting on the network, so that slow providers cannot drain the pool."""
    if not connection.in_atomic_block:
        connection.close()


def fetch_all(sql: str, values: Mapping[str, Any]) -> list[Any]:
    """For what the ORM cannot express, such as the lease and the ranking."""
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall()


@cache
def cipher(key: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.encode()).digest()))


class SecretField(models.TextField):
    """Text that is encrypted at rest with ENCRYPTION_KEY. It cannot be filtered on, except for being empty."""

    def get_prep_value(self, value: Any) -> Any:
        return cipher(settings.ENCRYPTION_KEY).encrypt(str(value).encode()).decode() if value else value

    def from_db_value(self, value: str | None, *_: Any) -> str | None:
        try:
            return cipher(settings.ENCRYPTION_KEY).decrypt(value).decode() if value else value
        except InvalidToken:
            raise ImproperlyConfigured(
                "A stored secret cannot be decrypted. Set ENCRYPTION_KEY to the key that it was saved with."
            ) from None
