"""The processes of a run, and the harm that can be done to them."""

import signal
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from django.db import connection
from django.utils import timezone

from benchmarks.faults.worker import READY
from benchmarks.stack.providers import Webhook
from leads.models import Lead
from salesagent import heartbeats
from salesagent.local.home import Home, StartupError
from salesagent.local.process import Process, stop, wait_until
from salesagent.local.servers import Server
from salesagent.local.services import Service

PATIENCE = 180
DOWN_SECONDS = 1.5


@dataclass
class Machine:
    port: int
    log: Path
    web: Service
    workers: list[Service]
    postgres: Server
    broker: Server
    crashed: list[str] = field(default_factory=list)

    def note_crashes(self) -> None:
        """No fault but a kill may end a process. One that ended is started again, as `up` would."""
        for service in (self.web, *self.workers):
            if not service.is_alive():
                self.crashed.append(service.name)
                service.start()

    def wait_until_up(self) -> None:
        def is_up() -> bool:
            time.sleep(0.2)
            log = self.log.read_text()
            ready = all(READY % worker.child.pid in log for worker in self.workers)
            return ready and Webhook(self.port, "nobody").post({}) == 404

        if not wait_until(is_up, PATIENCE):
            raise StartupError(f"A process did not start:\n{self.log.read_text()[-2000:]}")

    def kill_worker(self, number: int) -> None:
        """Once both are up, and if possible in the middle of a turn."""
        self.wait_until_up()
        wait_until(Lead.objects.filter(lease_expires_at__gt=timezone.now()).exists, 2)
        _end(self.workers[number], signal.SIGKILL)
        self.workers[number].start()

    def kill_web(self) -> None:
        _end(self.web, signal.SIGKILL)
        self.web.start()
        self.wait_until_up()

    def flush_broker(self) -> None:
        heartbeats.broker().flushall()

    def restart_broker(self) -> None:
        _restart(self.broker, signal.SIGKILL)

    def restart_postgres(self) -> None:
        _restart(self.postgres, signal.SIGQUIT)  # no checkpoint: it comes back through crash recovery
        connection.close()


def _end(process: Process, number: int) -> None:
    process.send(number)
    wait_until(lambda: not process.is_running(), PATIENCE)


def _restart(server: Server, number: int) -> None:
    _end(server, number)
    time.sleep(DOWN_SECONDS)
    server.start()
    server.wait()


@contextmanager
def running(
    home: Home, servers: list[Server], mercado_pago_url: str, *, lease_seconds: float, break_lease: bool
) -> Iterator[Machine]:
    """A web server, and two workers that each take every queue and run a scheduler, as two machines would."""
    path = home.folder("logs") / "services.log"
    changes = {"FAULTS_LEASE_SECONDS": str(lease_seconds), "FAULTS_BREAK_LEASE": "yes" if break_lease else ""}
    changes["MERCADO_PAGO_URL"] = mercado_pago_url
    with socket.create_server(("127.0.0.1", 0), backlog=512) as listener, path.open("a") as log:

        def worker(name: str) -> Service:
            command = [sys.executable, "-m", "benchmarks.faults.worker", "--quiet", "worker", f"--hostname={name}"]
            command += ["--queues=turns,upkeep,ingest", "--pool=threads", "--concurrency=30"]
            command += ["--prefetch-multiplier=32", "--without-gossip", "--without-mingle", "--without-heartbeat"]
            command += ["--beat", f"--schedule={home.folder('run') / name}.schedule"]
            return Service(home, name, command, pool=11, env=changes, stdout=log, stderr=log)

        command = [sys.executable, "-m", "gunicorn", "salesagent.wsgi", f"--bind=fd://{listener.fileno()}"]
        command += ["--workers=2", "--threads=8", "--no-control-socket"]
        options = {"pass_fds": [listener.fileno()], "env": {"SALESAGENT_POOL_WAIT": "3"}, "stdout": log, "stderr": log}
        web, workers = Service(home, "web", command, pool=5, **options), [worker("one"), worker("two")]
        try:
            for service in (web, *workers):
                service.start()
            yield Machine(listener.getsockname()[1], path, web, workers, *servers)
        finally:
            stop([web, *workers], patience=0)
