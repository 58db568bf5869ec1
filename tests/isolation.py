"""Keep the tests away from the user's data and keys. Only DATABASE_URL and BROKER_URL, if exported, are used."""

import atexit
import os
import shutil
import tempfile

_BLANK = [
    *(
        f"{provider}_{part}"
        for provider in ("LLM", "EMBEDDINGS", "SPEECH")
        for part in ("BASE_URL", "API_KEY", "MODEL")
    ),
    "RERANK_MODEL",
    "RERANK_SECONDS",
    "PUBLIC_URL",
    "EMAIL_URL",
    "STORAGE_URL",
    "METRICS_TOKEN",
    "RETENTION_DAYS",
]

# Each of xdist's workers gets a home, and with it a database server and a broker. A process that a test starts keeps
# the environment which that test gave it.
_WORKER = os.environ.get("PYTEST_XDIST_WORKER", "main")
if os.environ.get("SALESAGENT_TESTING") != _WORKER:
    home = tempfile.mkdtemp(prefix="salesagent-tests-")
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    # `.env` fills only what is absent, so an empty value shuts it out.
    os.environ.update(dict.fromkeys(_BLANK, ""), SALESAGENT_TESTING=_WORKER, SALESAGENT_HOME=home)
    os.environ.update(SECRET_KEY="only for tests", ENCRYPTION_KEY="only for tests", SALESAGENT_POOL="40")
    os.environ.setdefault("DATABASE_URL", "")
    os.environ.setdefault("BROKER_URL", "")
