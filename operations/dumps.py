"""PostgreSQL's own programs for dumping and loading, in a version that suits the server."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from django.conf import settings
from django.db import connection
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from salesagent.local import programs
from salesagent.local.home import Home, StartupError


def dump(target: Path, snapshot: str) -> None:
    _run("pg_dump", "--format=custom", f"--snapshot={snapshot}", f"--file={target}", _database())


def to_script(dumped: Path, script: Path) -> None:
    # A managed database's user owns neither the old roles nor the extensions, on which there are comments.
    _run("pg_restore", "--no-owner", "--no-privileges", "--no-comments", f"--file={script}", str(dumped))


def load(before: str, script: Path) -> None:
    """All in one transaction, so that a failure changes nothing."""
    options = ["--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"]
    _run("psql", *options, f"--command={before}", f"--file={script}", _database())


def _database() -> str:
    options = conninfo_to_dict(settings.DATABASE_URL, dbname=connection.settings_dict["NAME"])
    options.pop("password", None)  # Anyone on the machine can read a command line.
    return f"--dbname={make_conninfo('', **options)}"


def _run(program: str, *arguments: str) -> None:
    password = connection.settings_dict["PASSWORD"]
    environment = {"PGCONNECT_TIMEOUT": "10", **os.environ, **({"PGPASSWORD": password} if password else {})}
    command = [str(_folder() / program), *arguments]
    done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise StartupError(f"{program} failed: {done.stderr.strip()[-500:]}")


def _folder() -> Path:
    """Those on PATH, unless they are older than the server: then the embedded ones."""
    if (found := shutil.which("pg_dump")) and shutil.which("psql", path=Path(found).parent):
        version = re.search(r"\d+", subprocess.run([found, "--version"], capture_output=True, text=True).stdout)
        if version and int(version[0]) >= connection.pg_version // 10000:  # type: ignore[attr-defined]
            return Path(found).parent
    return programs.install(Home(settings.HOME))
