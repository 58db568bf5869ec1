"""The entry point behind `manage.py` and the `salesagent` command. It starts what a command needs."""

import os
import sys

import django
from django.conf import settings
from django.core.management import execute_from_command_line, get_commands

from salesagent.local.home import StartupError

# `up` is here because it starts the servers itself.
_WITHOUT_SERVERS = {
    *("check", "collectstatic", "compilemessages", "diffsettings", "findstatic", "makemessages", "makemigrations"),
    *("sendtestemail", "serve_embeddings", "spectacular", "startapp", "up"),
}
_WITHOUT_MIGRATING = {"backup", "check", "dbshell", "doctor", "migrate", "restore", "showmigrations", "sqlmigrate"}
_WITH_EMBEDDINGS = {"chat", "doctor", "evaluate", "load_business", "load_demo"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "salesagent.settings")
    try:
        _run(sys.argv[1] if len(sys.argv) > 1 else "help", sys.argv[2:])
    except StartupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _run(command: str, arguments: list[str]) -> None:
    if command == "makemigrations":
        settings.DATABASES = {}  # It compares models with files, but would look for a database if it knew of one.
    django.setup()
    if not _needs_servers(command, arguments):
        execute_from_command_line()
        return

    from salesagent.local import preparation

    with preparation.embedded_servers(embeddings=command in _WITH_EMBEDDINGS):
        if command not in _WITHOUT_MIGRATING:
            preparation.migrate()
        execute_from_command_line()


def _needs_servers(command: str, arguments: list[str]) -> bool:
    if command not in get_commands() or {"-h", "--help"} & set(arguments):
        return False
    return command not in _WITHOUT_SERVERS or any(argument.startswith("--database") for argument in arguments)
