"""The files that an earlier release left, and the ways in that stay the same from one release to the next."""

import json
from datetime import datetime
from io import StringIO
from pathlib import Path
from zipfile import ZipFile

from django.apps import apps
from django.core.management import call_command

FOLDER = Path(__file__).parent / "format-1"
BACKUP = FOLDER / "backup.zip"
SECRET_KEY = "only for tests"  # which signed the invitation
PASSWORD = "an old password"
TOKEN = "0123456789" * 4

with ZipFile(BACKUP) as _archive:
    MADE_AT = datetime.fromisoformat(json.loads(_archive.read("manifest.json"))["made_at"])


def recorded(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


def rows(label):
    return apps.get_model(label)._base_manager.all()


def lead_named(name):
    return rows("leads.Lead").get(business__slug="loja-aurora", name=name)


def command(*arguments):
    """What it prints."""
    call_command(*map(str, arguments), stdout=(printed := StringIO()))
    return printed.getvalue()


def lost(old, new, path=""):
    """Where `new` does not say what `old` did. A mapping may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        missing = [f"{path}/{key} is gone" for key in old if key not in new]
        return missing + [fault for key in old if key in new for fault in lost(old[key], new[key], f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return lost(dict(enumerate(old)), dict(enumerate(new)), path)
    return [] if old == new else [f"{path} was {old!r} and is {new!r}"]
