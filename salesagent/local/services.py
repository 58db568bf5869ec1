"""What `up` runs and keeps running: the web server, the Celery workers and beat."""

import errno
import os
import socket
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

import httpx
from celery.beat import EmbeddedService
from redis import RedisError

from salesagent import heartbeats
from salesagent.celery import app
from salesagent.local.home import Home, StartupError
from salesagent.local.process import CODE_ROOT, Process, say, stop, wait_until
from salesagent.local.servers import Server

_LONGEST_PAUSE = 300
_STEADY_SECONDS = 30
_WORKER_START_SECONDS = 60


def claim_port(host: str, port: int) -> socket.socket:
    """`up` holds the socket itself, so webhooks queue on it instead of being refused while the web server restarts."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        listener = socket.socket(family)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind(address)
        except OSError:
            listener.close()
            raise
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartupError(
                f"Port {port} is already in use. Stop the program that has it, or choose another: "
                f"`up --port {port + 1}`, or `make run PORT={port + 1}`."
            ) from None
        raise StartupError(f"Cannot listen on {host}:{port}: {error.strerror}. Change --host or --port.") from None
    return listener


class Service(Process):
    def __init__(self, home: Home, name: str, command: list[str], pool: int, **options: Any) -> None:
        super().__init__(home, name)
        self.command = command
        self.options = options
        self.options["env"] = {
            # Left alone, numpy and malloc each set memory aside for every core or thread.
            "OPENBLAS_NUM_THREADS": "1",
            "MALLOC_ARENA_MAX": "2",
            **os.environ,
            "SALESAGENT_HOME": str(home.path),
            "SALESAGENT_POOL": str(pool),
            "SALESAGENT_LOG": "INFO",
            "CELERY_SKIP_CHECKS": "1",
            **options.get("env", {}),
        }

    def is_alive(self) -> bool:
        return self.child is not None and self.child.poll() is None

    def start(self) -> None:
        stop([self], patience=2)  # A killed gunicorn leaves its workers.
        self.spawn(self.command, cwd=CODE_ROOT, **self.options)


def _web(home: Home, listener: socket.socket, host: str) -> Service:
    command = [sys.executable, "-m", "gunicorn", "salesagent.wsgi", f"--bind=fd://{listener.fileno()}"]
    command += ["--workers=2", "--threads=8", "--graceful-timeout=5", "--log-level=warning", "--no-control-socket"]
    command += ["--preload"]  # The workers then share the loaded code.
    env = {"SALESAGENT_HOST": host, "SALESAGENT_POOL_WAIT": "3"}
    return Service(home, "web", command, pool=4, pass_fds=[listener.fileno()], env=env)


def _worker(home: Home, queues: list[str], threads: int, pool: int, nice: int = 0) -> Service:
    command = ["nice", "-n", str(nice), sys.executable, "-m", "celery", "--app=salesagent", "--quiet", "worker"]
    command += [
        f"--queues={','.join(queues)}",
        f"--hostname={queues[0]}@%h",
        "--pool=threads",
        f"--concurrency={threads}",
    ]
    # A threads pool that reaches its prefetch limit idles until the worker's loop next wakes, a second or so later.
    command += ["--prefetch-multiplier=32", "--without-gossip", "--without-mingle", "--without-heartbeat"]
    # Celery's advice to root, three times over, names an option that `up` does not have.
    return Service(home, queues[0], command, pool, env={"PYTHONWARNINGS": "ignore:You're running the worker"})


@contextmanager
def running(home: Home, listener: socket.socket, host: str) -> Iterator[list[Service]]:
    """Run the services. Their pools add up to 20 database connections, since a turn holds none while it waits."""
    services = [
        _web(home, listener, host),
        # Enough threads for two businesses to have all the turns that they may, and for the sends.
        _worker(home, ["turns"], threads=140, pool=8),
        _worker(home, ["upkeep", "ingest"], threads=10, pool=4, nice=10),
    ]
    try:
        listener.listen(2048)
        for service in services:
            service.start()
        _wait_until_serving(listener, web=services[0], worker=services[1])
        yield services
    finally:
        say("Stopping...")
        stop(services, patience=10)


def _wait_until_serving(listener: socket.socket, web: Service, worker: Service) -> None:
    host, port = listener.getsockname()[:2]
    url = httpx.URL(scheme="http", host={"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port=port)
    # The worker first: every answer of /healthz without one would be logged as an error.
    with suppress(RedisError):
        wait_until(lambda: "turns" in heartbeats.alive() or not worker.is_alive(), _WORKER_START_SECONDS)
    with httpx.Client(timeout=5, trust_env=False) as client:
        while web.is_alive():
            with suppress(httpx.TransportError):
                client.get(url.join("/healthz"))
                return
            time.sleep(0.1)
    raise StartupError("The web server did not start. Its error is above.")


def _start_beat(home: Home) -> threading.Thread:
    # A thread, because a process of its own would load the whole application only to watch the clock.
    schedule = str(home.folder("run") / "schedule")
    beat = EmbeddedService(
        app, thread=True, max_interval=5, scheduler_cls=heartbeats.SharedScheduler, schedule_filename=schedule
    )
    beat.start()
    return beat


def supervise(home: Home, processes: Sequence[Server | Service]) -> NoReturn:
    """Start again whatever ends, with growing pauses for what keeps ending."""
    beat = _start_beat(home)
    pauses = dict.fromkeys(processes, 0.0)
    started = dict.fromkeys(processes, time.monotonic())
    while True:
        time.sleep(1)
        home.link_short_path()  # Systems clear out /tmp.
        if not beat.is_alive():
            beat = _start_beat(home)
        for process in processes:
            if isinstance(process, Server):
                process.rotate_log()
            age = time.monotonic() - started[process]
            if process.is_alive() if isinstance(process, Service) else process.is_running():
                if age > _STEADY_SECONDS:
                    pauses[process] = 0
            elif age >= pauses[process]:
                say(f"The {process.name} process is not running; starting it again.")
                started[process] = time.monotonic()
                pauses[process] = min(pauses[process] * 2 + 1, _LONGEST_PAUSE)
                try:
                    process.start()
                except StartupError as error:
                    say(str(error))
