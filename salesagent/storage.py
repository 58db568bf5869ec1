"""Stored files follow the rows that name them."""

from functools import partial

from django.db import transaction
from django.db.models.fields.files import FieldFile


def discard(file: FieldFile) -> None:
    """Delete a stored file once the row that named it is surely gone or changed."""
    if file.name:
        transaction.on_commit(partial(file.storage.delete, file.name))
