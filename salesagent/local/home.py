"""The home folder, which holds all local state."""

import fcntl
import hashlib
import os
import re
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

# A socket's path holds 104 bytes on macOS and 107 on Linux, and it must also survive being part of a URL.
_FITS_A_SOCKET = re.compile(r"[A-Za-z0-9_./-]{1,70}")


class StartupError(Exception):
    """Something that the person starting SalesAgent can mend. The text says how."""


def is_root() -> bool:
    return os.geteuid() == 0


def try_lock(file: TextIO, kind: int = fcntl.LOCK_EX) -> bool:
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def from_environment(cls) -> "Home":
        data = "/var/lib" if is_root() else os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        return cls(Path(os.environ.get("SALESAGENT_HOME") or f"{data}/salesagent").expanduser().resolve())

    def folder(self, name: str) -> Path:
        """A folder that only this user can enter."""
        try:
            # Under root the servers' account has to pass through, to reach their programs.
            self.path.mkdir(0o711 if is_root() else 0o700, parents=True, exist_ok=True)
            (self.path / name).mkdir(0o700, exist_ok=True)
            if not os.access(self.path / name, os.W_OK | os.X_OK):
                raise PermissionError(0, "it belongs to another user")
        except OSError as error:
            raise StartupError(
                f"Cannot write to {self.path / name}: {error.strerror}. Set SALESAGENT_HOME to a folder of your own."
            ) from None
        return self.path / name

    @property
    def cache(self) -> Path:
        """Where downloads are kept: the user's cache, which other installations share, if there can be one."""
        shared = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser()
        with suppress(OSError):
            shared.mkdir(0o700, exist_ok=True)
        return shared if os.access(shared, os.W_OK) else self.folder("cache")

    def lock_file(self, name: str) -> TextIO:
        """A file to flock. The kernel frees the lock however its holder ends, so none is ever stale."""
        return (self.folder("locks") / name).open("a")

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        with self.lock_file(name) as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield

    def key(self, name: str) -> str:
        """A random key, made the first time it is asked for."""
        path = self.folder("keys") / name
        with self.lock("keys"):
            if not path.exists():
                draft = path.with_suffix(".new")
                draft.touch(0o600)
                with draft.open("w") as file:
                    file.write(secrets.token_urlsafe(48))
                    file.flush()
                    os.fsync(file.fileno())
                draft.rename(path)
        return path.read_text().strip()

    @property
    def short_path(self) -> Path:
        """The home under a name that suits a socket's address. `link_short_path` makes it exist."""
        if _FITS_A_SOCKET.fullmatch(str(self.path)):
            return self.path
        return Path(f"/tmp/salesagent-{os.geteuid()}") / hashlib.sha256(bytes(self.path)).hexdigest()[:16]

    def link_short_path(self) -> None:
        link = self.short_path
        if link == self.path:
            return
        link.parent.mkdir(0o700, exist_ok=True)
        found = link.parent.lstat()
        if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.geteuid() or found.st_mode & 0o077:
            raise StartupError(f"{link.parent} is not private. Remove it, or choose a shorter SALESAGENT_HOME.")
        with suppress(FileExistsError):
            link.symlink_to(self.path)
