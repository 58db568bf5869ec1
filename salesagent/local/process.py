"""A background process that any command of this installation can find and stop, whoever started it."""

import fcntl
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from salesagent.local.home import Home, try_lock

# Python children start here, so that they import this copy of the code whether or not it is installed.
CODE_ROOT = Path(__file__).resolve().parents[2]


def say(text: str) -> None:
    """Progress goes to stderr, since programs parse what commands print."""
    with suppress(OSError):  # A closed terminal must not get in the way of stopping.
        print(text, file=sys.stderr, flush=True)


def wait_until(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.03)
    return True


class Process:
    """The process inherits a lock on its pid file. So the number there is trusted only while the process, or a child
    of it, lives: after `kill -9` or a reboot it can never lead to a stranger that was given the same number."""

    stop_signal = signal.SIGTERM

    def __init__(self, home: Home, name: str) -> None:
        self.home = home
        self.name = name
        self.child: subprocess.Popen[bytes] | None = None

    @property
    def pid_file(self) -> Path:
        return self.home.folder("run") / f"{self.name}.pid"

    def is_running(self) -> bool:
        if self.child:
            self.child.poll()
        with self.pid_file.open("a") as file:
            return not try_lock(file, fcntl.LOCK_SH)

    def spawn(self, command: Sequence[str | Path], pass_fds: Sequence[int] = (), **options: Any) -> None:
        with self.pid_file.open("a") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            file.truncate(0)
            # In a session of its own Ctrl-C does not reach it, so things stop in order and shared servers stay.
            self.child = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                pass_fds=[file.fileno(), *pass_fds],
                start_new_session=True,
                # The child writes its own number: were we killed first, it would hold the lock and be unknown.
                preexec_fn=lambda: os.write(file.fileno(), b"%d" % os.getpid()),
                **options,
            )

    def send(self, number: int) -> None:
        if self.is_running() and (pid := self.pid_file.read_text()):
            with suppress(ProcessLookupError):
                os.killpg(int(pid), number)


def stop(processes: Sequence[Process], patience: float = 15) -> None:
    """Ask the processes to finish what they are doing, and kill those that take too long."""

    def all_ended() -> bool:
        return not any(process.is_running() for process in processes)

    for process in processes:
        process.send(process.stop_signal)
    if not wait_until(all_ended, patience):
        for process in processes:
            process.send(signal.SIGKILL)
        wait_until(all_ended, 5)
    for process in processes:
        if process.child:
            with suppress(subprocess.TimeoutExpired):
                process.child.wait(1)
