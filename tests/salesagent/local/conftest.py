import os
import subprocess
import sys

import pytest

from salesagent.local.home import Home
from salesagent.local.process import CODE_ROOT
from salesagent.local.sharing import tidy
from tests.conftest import share_programs


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """As awkward as homes come: closed to other accounts, too long for a socket, with a space and a comma."""
    home = Home(tmp_path_factory.mktemp("closed") / ("my data, " + "x" * 100))
    home.folder("run")
    share_programs(home)
    yield home
    tidy(home)
    home.short_path.unlink(missing_ok=True)


@pytest.fixture
def manage(home, settings):
    """Start `manage.py` as a newcomer would, with no database, broker or keys in the environment."""
    environment = {
        **os.environ,
        **dict.fromkeys(["DATABASE_URL", "BROKER_URL", "SECRET_KEY", "ENCRYPTION_KEY"], ""),
        "DJANGO_SETTINGS_MODULE": "salesagent.settings",
        "SALESAGENT_HOME": str(home.path),
        "EMBEDDINGS_BASE_URL": settings.EMBEDDINGS_BASE_URL,
    }
    started = []

    def start(*arguments, cwd=None, stderr=subprocess.PIPE, **variables):
        process = subprocess.Popen(
            [sys.executable, CODE_ROOT / "manage.py", *map(str, arguments)],
            cwd=cwd,
            env={name: value for name, value in (environment | variables).items() if value is not None},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        with process:
            process.terminate()
