"""What the apps share about the database."""

import base64
import hashlib
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection, models

Row = TypeVar("Row", bound=models.Model)


def release_connection() -> None:
    """Give the connection back before waiting on the network, so that slow providers cannot drain the pool."""
    if not connection.in_atomic_block:
        connection.close()


def select(model: type[Row], clauses: str, *values: Any) -> list[Row]:
    """The rows after `WHERE`. For the few queries that every message runs: the ORM takes longer to build one than
    PostgreSQL takes to run it."""
    columns = ", ".join(f'"{field.column}"' for field in model._meta.concrete_fields)
    return list(model._default_manager.raw(f"SELECT {columns} FROM {model._meta.db_table} WHERE {clauses}", values))


def changed_fields(row: models.Model, before: dict[str, Any]) -> list[str]:
    """The fields that were assigned another value since `before` was copied from `vars(row)`."""
    return [f.attname for f in row._meta.concrete_fields if getattr(row, f.attname) != before[f.attname]]


def upsert(row: models.Model, key: list[str], changing: Iterable[str]) -> None:
    """Insert the row or, where its unique key is taken, update these fields, in one statement."""
    type(row)._default_manager.bulk_create([row], update_conflicts=True, unique_fields=key, update_fields=[*changing])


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
