"""Download conda-forge's builds of PostgreSQL, pgvector and Valkey."""

import asyncio
import fcntl
import os
import stat
import subprocess
import sys
from pathlib import Path

from salesagent.local.home import Home, StartupError, is_root
from salesagent.local.process import CODE_ROOT, say

# A data folder can be read by one major version of PostgreSQL only.
PACKAGES = ["postgresql 18.*", "pgvector >=0.8", "valkey-server >=8"]
CHANNEL = "conda-forge"
DOWNLOAD_SECONDS = 900
_OUTSIDE_CLOSED_HOMES = Path("/var/cache/salesagent-programs")


def folder(home: Home) -> Path:
    """In the home, unless that is closed to the account that the servers run under. Programs hold nothing private."""
    if is_root() and not all(path.stat().st_mode & stat.S_IXOTH for path in (home.path, *home.path.parents)):
        return _OUTSIDE_CLOSED_HOMES
    return (home.path / "programs").resolve()


def install(home: Home) -> Path:
    """The folder of executables, downloaded the first time."""
    prefix = folder(home)
    complete = prefix / "complete"
    if not complete.exists():
        prefix.mkdir(exist_ok=True)
        prefix.chmod(0o755)
        with (prefix / "install.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not complete.exists():
                _download(prefix, home.cache / "salesagent")
                complete.touch()
    return prefix / "bin"


def _download(prefix: Path, cache: Path) -> None:
    say("Downloading PostgreSQL, pgvector and Valkey (once; 200 MB on disk)...")
    # In a process of its own, so that the solver's threads and memory end with it.
    command = [sys.executable, "-m", __name__, CHANNEL, str(prefix), str(cache)]
    try:
        done = subprocess.run(
            command, cwd=CODE_ROOT, umask=0o022, capture_output=True, text=True, timeout=DOWNLOAD_SECONDS
        )
        if done.returncode == 0:
            return
        cause = done.stderr.strip().rpartition("\n")[2] or f"the installer ended with code {done.returncode}"
    except subprocess.TimeoutExpired:
        cause = "it took too long"
    raise StartupError(
        f"Could not download PostgreSQL and Valkey from conda-forge: {cause}\n"
        "Check the internet connection (behind a proxy, set HTTPS_PROXY) and the free disk space, then try again.\n"
        "Or set DATABASE_URL and BROKER_URL to servers of your own."
    )


async def _solve_and_install(channel: str, prefix: Path, cache: Path) -> None:
    import rattler

    records = await rattler.solve(
        [channel],
        PACKAGES,
        gateway=rattler.Gateway(cache_dir=cache / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=cache / "packages", show_progress=False)
    # Rattler's threads can crash the interpreter while it shuts down, which would look like a failed download.
    os._exit(0)


if __name__ == "__main__":
    try:
        asyncio.run(_solve_and_install(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
    except Exception as error:  # Rattler's exceptions share no base.
        sys.exit(" ".join(str(error).split()))
