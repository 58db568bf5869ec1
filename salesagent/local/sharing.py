"""Commands share the embedded servers: the first to need one starts it, and the last to leave stops it."""

import fcntl
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from salesagent.local.home import Home, StartupError, try_lock
from salesagent.local.process import CODE_ROOT, Process, say, stop
from salesagent.local.servers import Embeddings, Postgres, Server, Valkey

# The processes that belong to `up` alone.
SERVICES = ("web", "turns", "upkeep")


@contextmanager
def using(home: Home, servers: Sequence[Server]) -> Iterator[list[Server]]:
    """Have the servers running for the length of the block. Yields those that this machine can run at all."""
    with ExitStack() as stack:
        if servers:
            stack.enter_context(_tidied_afterwards(home))
        for server in servers:
            with home.lock(f"{server.name}.control"):
                fcntl.flock(stack.enter_context(home.lock_file(f"{server.name}.users")), fcntl.LOCK_SH)
        # All are launched before any is waited for, so that they load side by side.
        launched = []
        for server in servers:
            with _tolerating(server):
                server.start()
                launched.append(server)
        for server in launched:
            with _tolerating(server):
                server.wait()
        yield launched


@contextmanager
def _tolerating(server: Server) -> Iterator[None]:
    try:
        yield
    except StartupError as error:
        if server.essential:
            raise
        say(
            f"{error}\nSearch goes by keywords alone for now. Check the internet connection or set EMBEDDINGS_BASE_URL."
        )


@contextmanager
def sole_owner(home: Home) -> Iterator[None]:
    """Be the only `up` of this home, and stop whatever a killed one left behind."""
    with _tidied_afterwards(home), home.lock_file("up") as claim:
        with home.lock("up.control"):
            if not try_lock(claim):
                raise StartupError(
                    f"SalesAgent is already running from {home.path}. Stop it first, or set another SALESAGENT_HOME."
                )
            stop([Process(home, name) for name in SERVICES])
        yield


def tidy(home: Home) -> None:
    """Stop what nobody is using."""
    with home.lock("up.control"), home.lock_file("up") as claim:
        if try_lock(claim):
            stop([Process(home, name) for name in SERVICES])
    for server in (Embeddings(home), Valkey(home), Postgres(home)):
        with home.lock(f"{server.name}.control"), home.lock_file(f"{server.name}.users") as users:
            if try_lock(users):
                stop([server], patience=60 if server.essential else 5)


@contextmanager
def _tidied_afterwards(home: Home) -> Iterator[None]:
    # If this process is killed, the shell's `read` meets the end of its pipe, and it tidies up in our place.
    heir = subprocess.Popen(
        ["/bin/sh", "-c", 'read finished || exec "$@"', "sh", sys.executable, "-m", __name__, home.path],
        cwd=CODE_ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield
    finally:
        tidy(home)
        heir.communicate(b"\n")


if __name__ == "__main__" and Path(sys.argv[1]).exists():
    tidy(Home(Path(sys.argv[1])))
