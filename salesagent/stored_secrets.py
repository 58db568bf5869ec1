"""Every encrypted value in the database, and the key that it was saved with."""

from collections.abc import Iterator

import psycopg
from cryptography.fernet import InvalidToken
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.db.models import TextField
from django.db.models.functions import Cast

from salesagent.db import SecretField, cipher

WRONG_KEY = (
    "Stored secrets cannot be decrypted. Set ENCRYPTION_KEY to the key that they were saved with: "
    "a generated one is in keys/encryption_key, in the home folder of the machine that made it."
)


def unreadable() -> int:
    return sum(_decrypted(stored, settings.ENCRYPTION_KEY) is None for _, _, stored in _all())


def sample_is_readable(database: psycopg.Connection) -> bool:
    """The oldest and the newest secret of each kind: the key may have been changed, or changed back."""
    for field in _fields():
        stored = f'SELECT "{field.column}" FROM {field.model._meta.db_table} WHERE "{field.column}" <> \'\' ORDER BY id'
        for (value,) in database.execute(f"({stored} LIMIT 1) UNION ({stored} DESC LIMIT 1)".encode()):
            if _decrypted(value, settings.ENCRYPTION_KEY) is None:
                return False
    return True


def adopt(old_key: str) -> None:
    """Encrypt with this installation's key what was saved with another."""
    for field, pk, stored in _all():
        if secret := _decrypted(stored, old_key):
            field.model._base_manager.filter(pk=pk).update(**{field.name: secret})


def _all() -> Iterator[tuple[SecretField, int, str]]:
    tables = connection.introspection.table_names()  # A backup comes before an upgrade's migrations.
    for field in _fields():
        if field.model._meta.db_table in tables:
            rows = field.model._base_manager.values_list("pk", Cast(field.name, TextField()))
            yield from [(field, pk, stored) for pk, stored in rows if stored]


def _fields() -> list[SecretField]:
    fields = (field for model in apps.get_models() for field in model._meta.local_concrete_fields)
    return [field for field in fields if isinstance(field, SecretField)]


def _decrypted(stored: str, key: str) -> str | None:
    try:
        return cipher(key).decrypt(stored).decode()
    except InvalidToken:
        return None
