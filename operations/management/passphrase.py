import os
import sys
from getpass import getpass

from django.core.management import CommandError

VARIABLE = "BACKUP_PASSPHRASE"


def passphrase(*, twice: bool) -> str:
    """Never an argument, which other users of the machine could read."""
    if given := os.environ.get(VARIABLE):
        return given
    if not sys.stdin.isatty():
        raise CommandError(f"There is no terminal to ask for the passphrase. Set {VARIABLE}.")
    typed = getpass("Passphrase: ")
    if not typed or (twice and getpass("Once more: ") != typed):
        raise CommandError("The passphrase is empty, or was not the same twice.")
    return typed
