import signal
import sys
from argparse import ArgumentTypeError
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command

from salesagent import stored_secrets
from salesagent.local import preparation, services
from salesagent.local.home import Home
from salesagent.local.process import say
from salesagent.local.sharing import sole_owner

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_EVERY_ADDRESS = ("0.0.0.0", "::")


def port_number(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 65536:
        raise ArgumentTypeError("give a number from 1 to 65535")
    return int(text)


def _interrupt(*_: object) -> None:
    # Ctrl-C under make or a wrapper arrives twice, and the second must not cut the stopping short.
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


class Command(BaseCommand):
    help = "Run everything: database, broker, migrations, web server, workers and scheduler. Ctrl-C stops it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=port_number, default=8000, help="default: 8000")
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on; default: 127.0.0.1")
        parser.add_argument("--no-demo", action="store_true", help="do not load the demo business on the first start")

    def handle(self, *_: str, host: str, port: int, no_demo: bool, **__: Any) -> None:
        for number in _STOP_SIGNALS:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                signal.signal(number, _interrupt)
        home = Home(settings.HOME)
        say(f"Starting SalesAgent, with its data in {home.path}")
        with (
            suppress(KeyboardInterrupt),
            sole_owner(home),
            services.claim_port(host, port) as listener,
            preparation.embedded_servers(embeddings=True) as servers,
        ):
            preparation.migrate()
            with preparation.setting_up():
                if preparation.is_first_start():
                    self._welcome(demo=not no_demo)
            if stored_secrets.unreadable():
                say(stored_secrets.WRONG_KEY)
            preparation.close_database()
            say("Starting the web server and the workers...")
            with services.running(home, listener, host) as started:
                self._notify(host, port)
                services.supervise(home, [*servers, *started])
        say("Stopped.")

    def _welcome(self, *, demo: bool) -> None:
        if demo:
            say("Loading the demo business...")
            call_command("load_demo", stdout=sys.stderr)
        password = preparation.create_admin()
        program = "python manage.py" if Path(sys.argv[0]).name == "manage.py" else "salesagent"
        self._show(
            f"\n  User:     {preparation.ADMIN}\n  Password: {password}\n"
            f"  It is shown only this once. To reset it: {program} changepassword {preparation.ADMIN}\n\n"
        )

    def _notify(self, host: str, port: int) -> None:
        name = "127.0.0.1" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        local = f"http://{name}:{port}"
        if settings.PUBLIC_URL:
            self._show(f"SalesAgent is ready at {settings.PUBLIC_URL}/admin/ (listening on {local})")
        else:
            self._show(f"SalesAgent is ready at {local}/admin/")
            if host in _EVERY_ADDRESS:
                say("To reach it under another name or address, set PUBLIC_URL to that address.")
        say("Press Ctrl-C to stop.")

    def _show(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
