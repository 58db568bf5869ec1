"""Starting the product or the bare stack afresh, and talking to it."""

import os
import socket
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from queue import Empty
from typing import Any
from unittest.mock import patch

from django.db import connection
from django.test import override_settings

from benchmarks.stack import processes
from benchmarks.stack.installation import create_business
from benchmarks.stack.providers import Model, Webhook, WhatsApp
from benchmarks.stack.talk import phone_of
from leads.models import Business
from memory.models import Entry
from salesagent import heartbeats
from salesagent.local import services
from salesagent.local.home import Home, StartupError
from salesagent.local.process import CODE_ROOT, wait_until
from salesagent.local.servers import Embeddings

PATIENCE = 300
HISTORY_IDS = 1_000_000  # the rows that `history` copies have ids from here on


@dataclass
class Figure:
    """`met` is None where there is no target."""

    name: str
    value: str
    target: str = ""
    met: bool | None = None
    data: dict[str, Any] = field(default_factory=dict)


@dataclass
class Tenant:
    business: Business
    webhook: Webhook
    whatsapp: WhatsApp

    def write(self, lead: int, text: str) -> None:
        if (status := self.webhook.post(self.whatsapp.text_body(text, phone=phone_of(lead)))) != 200:
            raise StartupError(f"The webhook answered {status or 'nothing'}.")

    def ask(self, lead: int, text: str) -> float:
        """The seconds from posting the message to the arrival of its reply at WhatsApp."""
        started = time.time()
        self.write(lead, text)
        return reply_time(self.whatsapp, lead) - started

    def wait_for_upkeep(self) -> None:
        """Until every message is indexed and has its vector."""
        said = self.business.messages.exclude(status="cancelled").filter(pk__lt=HISTORY_IDS)
        embedded = Entry.objects.filter(business=self.business).exclude(vector_model="")
        wait_for("Memory upkeep", lambda: not heartbeats.broker().llen("upkeep") and embedded.count() >= said.count())


def reply_time(whatsapp: WhatsApp, lead: int) -> float:
    try:
        return whatsapp.arrivals[phone_of(lead)].get(timeout=PATIENCE)[0]
    except Empty:
        raise StartupError(f"{phone_of(lead)} got no reply in {PATIENCE} seconds.") from None


def wait_for(what: str, condition: Callable[[], bool]) -> None:
    if not wait_until(lambda: condition() or bool(time.sleep(0.15)), PATIENCE):
        raise StartupError(f"{what} did not finish in {PATIENCE} seconds.")


def at_once(action: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
    """A thread for each item. They are daemons, so that Ctrl-C does not wait for them."""
    results: dict[int, Any] = {}

    def keep(place: int, item: Any) -> None:
        try:
            results[place] = action(item)
        except Exception as error:
            results[place] = error

    threads = [threading.Thread(target=keep, args=pair, daemon=True) for pair in enumerate(items)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    if error := next((result for result in results.values() if isinstance(result, Exception)), None):
        raise error
    return [results[place] for place in sorted(results)]


def percentile(values: Iterable[float], percent: int) -> float:
    ordered = sorted(values)
    return ordered[max(-(-len(ordered) * percent // 100) - 1, 0)]


def each(totals: Counter[str], number: int) -> dict[str, float]:
    return {part: round(total / number, 1) for part, total in totals.most_common() if total >= number / 20}


class Bench:
    def __init__(self, home: Home, model: Model, whatsapp: WhatsApp, scale: float, soak_seconds: float) -> None:
        self.home, self.model, self.whatsapp = home, model, whatsapp
        self.scale, self.soak_seconds = scale, soak_seconds
        self.log = home.folder("logs") / "services.log"
        self.port = 0
        self.supervisor: int | None = None

    def scaled(self, size: int, least: int = 2) -> int:
        return max(round(size * self.scale), least)

    def megabytes(self) -> Counter[str]:
        return processes.megabytes(self.home, self.supervisor)

    def cpu(self) -> Counter[str]:
        return processes.cpu_milliseconds(self.home, self.supervisor)

    def tenant(self, slug: str = "shop", quiet_seconds: float = 0) -> Tenant:
        business = create_business(slug, self.whatsapp.settings, quiet_seconds=quiet_seconds)
        return Tenant(business, Webhook(self.port, slug), self.whatsapp)

    def _reset(self) -> None:
        self.model.seconds = 0
        self.whatsapp.arrivals.clear()
        self.whatsapp.history.clear()
        self.whatsapp.typing.clear()
        heartbeats.broker().flushall()
        with connection.cursor() as cursor:
            cursor.execute("TRUNCATE leads_business RESTART IDENTITY CASCADE")
            cursor.execute("DROP TABLE IF EXISTS bare_row")
            cursor.execute("CREATE TABLE bare_row (id bigserial PRIMARY KEY, body jsonb NOT NULL)")

    @contextmanager
    def product(self, *, local_embeddings: bool = False) -> Iterator[None]:
        """`manage.py up`, on an empty database."""
        self._reset()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        embeddings = {"EMBEDDINGS_BASE_URL": ""} if local_embeddings else {}
        command = [sys.executable, "manage.py", "up", "--no-demo", f"--port={self.port}"]
        with self.log.open("a") as log, override_settings(**embeddings):
            up = subprocess.Popen(command, cwd=CODE_ROOT, env=os.environ | embeddings, stdout=log, stderr=log)
            self.supervisor = up.pid
            try:
                wait_for("Starting", lambda: up.poll() is not None or heartbeats.alive() == set(heartbeats.PARTS))
                if up.poll() is not None or (local_embeddings and not Embeddings(self.home).is_ready()):
                    raise StartupError(f"The product did not start whole:\n{self.log.read_text()[-2000:]}")
                yield
            finally:
                up.terminate()
                up.wait()

    @contextmanager
    def bare(self) -> Iterator[None]:
        """The processes that `up` starts, with their options, but with the bare stack's settings."""
        self._reset()
        variables = {"DJANGO_SETTINGS_MODULE": "benchmarks.stack.bare.settings"}
        with (
            socket.create_server(("127.0.0.1", 0)) as listener,
            patch.dict(os.environ, variables),
            services.running(self.home, listener, "127.0.0.1"),
        ):
            self.port, self.supervisor = listener.getsockname()[1], None
            wait_for("Starting", lambda: heartbeats.alive() >= {"turns", "upkeep", "ingest"})
            yield
