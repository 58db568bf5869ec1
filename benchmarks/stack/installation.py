"""A throw-away installation: a home, a database and a broker of its own, and stand-ins for every provider."""

import os
import shutil
import signal
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import django

from salesagent.local.home import Home
from salesagent.local.process import CODE_ROOT
from salesagent.local.servers import Server
from tests.standins.embeddings import Embeddings
from tests.standins.model import ModelStandIn

OWN_CONNECTIONS = "benchmark"
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# `.env` fills only what is absent, so an empty value shuts it out.
_BLANK = ["DATABASE_URL", "BROKER_URL", "PUBLIC_URL", "EMAIL_URL", "STORAGE_URL", "LLM_MODEL"]
_BLANK += ["RERANK_MODEL", "RERANK_SECONDS"]
_BLANK += ["EMBEDDINGS_API_KEY", "EMBEDDINGS_MODEL", "SPEECH_BASE_URL", "SPEECH_API_KEY", "SPEECH_MODEL"]


def _interrupt(*_: object) -> None:
    for number in _STOP_SIGNALS:  # a second Ctrl-C must not cut the cleaning short
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


@contextmanager
def installation(model: ModelStandIn) -> Iterator[tuple[Home, list[Server]]]:
    """Sets Django up, so whatever imports a model is imported inside the block. Yields PostgreSQL and Valkey too."""
    for number in _STOP_SIGNALS:
        signal.signal(number, _interrupt)
    with ExitStack() as stack:
        home = Home(Path(tempfile.mkdtemp(prefix="salesagent-bench-")).resolve())
        stack.callback(shutil.rmtree, home.path, ignore_errors=True)
        stack.enter_context(model)
        os.environ.update(
            dict.fromkeys(_BLANK, ""),
            DJANGO_SETTINGS_MODULE="salesagent.settings",
            SALESAGENT_HOME=str(home.path),
            SALESAGENT_POOL="10",
            LLM_BASE_URL=model.base_url,
            LLM_API_KEY=model.api_key,
            EMBEDDINGS_BASE_URL=stack.enter_context(Embeddings(record=False)).base_url,
            NO_PROXY="127.0.0.1",
        )
        django.setup()
        from django.db import connection

        from salesagent.local import preparation
        from tests.conftest import share_programs

        connection.settings_dict["OPTIONS"]["application_name"] = OWN_CONNECTIONS
        share_programs(home)
        servers = stack.enter_context(preparation.embedded_servers(embeddings=False))
        preparation.migrate()
        yield home, servers


def create_business(slug: str, whatsapp_settings: dict, *, quiet_seconds: float, split_replies: bool = False):
    """The demo business under another name, with its knowledge and one Evolution number of the same slug."""
    import yaml

    from operations.business_file import load_business

    demo = CODE_ROOT / "operations" / "demo"
    data = yaml.safe_load((demo / "business.yaml").read_bytes())
    data |= {
        "slug": slug,
        "reply_delay_seconds": quiet_seconds,
        "documents": [str(demo / name) for name in data["documents"]],
        "channels": [{"slug": slug, "provider": "evolution", "split_replies": split_replies, **whatsapp_settings}],
    }
    path = Home.from_environment().path / f"{slug}.yaml"
    path.write_text(yaml.safe_dump(data))
    return load_business(path)
