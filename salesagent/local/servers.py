"""The embedded servers. Each listens only on a unix socket, in a folder that no other user can enter."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from salesagent.local import programs
from salesagent.local.home import Home, StartupError, is_root
from salesagent.local.process import CODE_ROOT, Process, say, wait_until

LOCAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LOCAL_RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
_LOG_BYTES = 5_000_000


class Server(Process):
    title: str
    socket_name: str
    essential = True
    start_seconds = 120

    def launch(self) -> None:
        raise NotImplementedError

    @property
    def socket_path(self) -> Path:
        return self.home.short_path / self.name / "data" / self.socket_name

    @property
    def data(self) -> Path:
        return self.home.folder(self.name) / "data"

    @property
    def log(self) -> Path:
        return self.home.folder("logs") / f"{self.name}.log"

    def is_ready(self) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(2)
            return probe.connect_ex(str(self.socket_path)) == 0

    def start(self) -> None:
        """Launch the server unless it runs. It may take a while longer to be ready."""
        self.home.link_short_path()
        with self.home.lock(f"{self.name}.control"):
            if not self.is_running():
                self.launch()

    def wait(self) -> None:
        def ready_or_dead() -> bool:
            if self.child is None:
                self.start()  # What seemed to be running may have been the last children of a killed server.
            return self.is_ready() or (self.child is not None and not self.is_running())

        if not wait_until(ready_or_dead, self.start_seconds):
            raise StartupError(f"{self.title} is not ready after {self.start_seconds} seconds. See {self.log}.")
        if not self.is_ready():
            raise self.failure()

    def failure(self) -> StartupError:
        last_lines = self.log.read_text(errors="replace").strip().splitlines()[-3:]
        return StartupError("\n  ".join([f"{self.title} did not start. The end of {self.log} says:", *last_lines]))

    def rotate_log(self) -> None:
        """By copying, since the server keeps the file open. It appends, so it goes on from the new end."""
        with suppress(OSError):
            if self.log.stat().st_size > _LOG_BYTES:
                shutil.copyfile(self.log, self.log.with_suffix(".old"))
                os.truncate(self.log, 0)

    def spawn_logged(self, command: list[str | Path], **options: Any) -> None:
        self.rotate_log()
        with self.log.open("a") as log:
            self.spawn(command, stdout=log, stderr=log, **options)


def _inside(folder: Path) -> dict[str, Any]:
    """Options that run a program in the folder, which is made if need be, and never as root."""
    folder.mkdir(0o700, exist_ok=True)
    options: dict[str, Any] = {"cwd": folder, "env": {"PATH": os.defpath}}
    if is_root():
        account = pwd.getpwnam("nobody")
        os.chown(folder, account.pw_uid, account.pw_gid)
        options |= {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
    return options


class Postgres(Server):
    title = "PostgreSQL"
    socket_name = ".s.PGSQL.5432"
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self, home: Home) -> None:
        super().__init__(home, "postgres")

    @property
    def url(self) -> str:
        return f"postgresql://salesagent@/salesagent?host={self.socket_path.parent}&port=5432"

    def launch(self) -> None:
        binaries = programs.install(self.home)
        if not self.data.exists():
            self._create(binaries)
        # Our own lock shows that no server is left. PostgreSQL would be misled if another process had the old pid.
        for stale in ("postmaster.pid", f"{self.socket_name}.lock"):
            (self.data / stale).unlink(missing_ok=True)
        options = ["--listen_addresses=", "--unix_socket_directories=.", "--port=5432", "--jit=off"]
        options += ["--shared_buffers=64MB"]  # The system's cache holds the rest, and gives way to other programs.
        # A failed statement and the details of its error would quote what leads wrote.
        options += ["--log_min_error_statement=panic", "--log_error_verbosity=terse", "--log_checkpoints=off"]
        self.spawn_logged(
            [binaries / "postgres", "-D", self._seen_from_inside(self.data), *options], **_inside(self.data)
        )

    def is_ready(self) -> bool:
        # The socket opens before recovery from a crash ends. This line is what pg_ctl waits for.
        try:
            status = (self.data / "postmaster.pid").read_text().splitlines()[7]
        except (FileNotFoundError, IndexError):
            return False
        return status.strip() == "ready" and super().is_ready()

    def _create(self, binaries: Path) -> None:
        say("Creating the database...")
        draft = self.data.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        where = ["-D", self._seen_from_inside(draft)]
        locale = "C.UTF-8" if sys.platform == "linux" else "en_US.UTF-8"
        text = ["--encoding=UTF8", f"--locale={locale}", "--locale-provider=icu", "--icu-locale=und"]
        steps = [
            ([f"{binaries}/initdb", *where, *text, "--username=salesagent", "--auth-local=trust"], b""),
            ([f"{binaries}/postgres", "--single", *where, "postgres"], b"CREATE DATABASE salesagent\n"),
        ]
        with self.log.open("a") as log:
            for command, typed in steps:
                if subprocess.run(command, input=typed, stdout=log, stderr=log, **_inside(draft)).returncode:
                    raise self.failure()
        draft.rename(self.data)

    @staticmethod
    def _seen_from_inside(folder: Path) -> str:
        # Root starts the server inside its folder. The folders above stay closed, to it and to the rest of its account.
        return "/proc/self/cwd" if is_root() else str(folder)


class Valkey(Server):
    title = "Valkey"
    socket_name = "socket"

    def __init__(self, home: Home) -> None:
        super().__init__(home, "valkey")

    @property
    def url(self) -> str:
        return f"redis+socket://{self.socket_path}"

    def launch(self) -> None:
        # Nothing is saved: a task carries only an id, and the sweeps make up for lost ones.
        options = ["--port", "0", "--unixsocket", self.socket_name, "--unixsocketperm", "700", "--save", ""]
        self.spawn_logged([programs.install(self.home) / "valkey-server", *options], **_inside(self.data))


class Embeddings(Server):
    title = "The embeddings model"
    socket_name = "socket"
    essential = False
    start_seconds = 180

    def __init__(self, home: Home, model: str = LOCAL_MODEL, reranker: str = LOCAL_RERANKER) -> None:
        super().__init__(home, "embeddings")
        self.model, self.reranker = model, reranker

    def launch(self) -> None:
        say("Loading the embeddings model (the first time, a download of about 460 MB)...")
        self.data.mkdir(0o700, exist_ok=True)
        arguments: list[str | Path] = [self.socket_path, self.model, self.reranker, self.home.cache]
        self.spawn_logged([sys.executable, "-m", "salesagent.local.embedder", *arguments], cwd=CODE_ROOT)
