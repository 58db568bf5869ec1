import os

import psycopg
import pytest
from django.conf import settings as django_settings
from django.db import connection, transaction
from django.test import TransactionTestCase
from django.utils import translation
from psycopg.conninfo import make_conninfo

from leads.models import Business
from salesagent.celery import app
from salesagent.local.home import Home, is_root
from salesagent.local.preparation import embedded_servers
from salesagent.providers import embeddings as embeddings_client
from tests.standins.embeddings import Embeddings

pytest_plugins = ["tests.standins.fixtures", "tests.chat_fixtures", "tests.campaigns"]


def pytest_xdist_auto_num_workers():
    """Workers that shared an outside broker would take each other's tasks."""
    return 0 if os.environ["BROKER_URL"] else None


def share_programs(home):
    """Let a throw-away home use the servers that earlier runs downloaded. Root's closed homes share them anyway."""
    if not is_root():
        shared = home.cache / "salesagent-programs"
        shared.mkdir(exist_ok=True)
        (home.path / "programs").symlink_to(shared)


@pytest.fixture(scope="session")
def servers():
    """PostgreSQL and the broker: those of DATABASE_URL and BROKER_URL, or else embedded ones."""
    share_programs(Home(django_settings.HOME))
    with embedded_servers(embeddings=False):
        if not os.environ["DATABASE_URL"]:
            with psycopg.connect(django_settings.DATABASE_URL, autocommit=True) as throw_away:
                throw_away.execute("ALTER SYSTEM SET fsync = off")
                throw_away.execute("SELECT pg_reload_conf()")
        yield


@pytest.fixture(scope="session")
def django_db_modify_db_settings(servers, django_db_modify_db_settings):
    """pytest-django asks for this before it creates the test database."""


@pytest.fixture(scope="session", autouse=True)
def quick_flush():
    """After a test that commits, Django truncates every table and makes the permissions again, which takes longer
    than most tests do. Deleting the few rows leaves the same database.
    """

    @transaction.atomic
    def delete_rows(_test):
        tables = set(connection.introspection.django_table_names()) - {"auth_permission", "django_content_type"}
        with connection.cursor() as cursor:
            cursor.execute("".join(f'DELETE FROM "{table}";' for table in sorted(tables)))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", delete_rows)
        yield


@pytest.fixture(scope="session")
def process_environment(django_db_setup, embeddings_server):
    """For a worker or command that shares the tests' broker, embeddings and database, in which it sees what commits."""
    return {
        **os.environ,
        "DATABASE_URL": make_conninfo(django_settings.DATABASE_URL, dbname=connection.settings_dict["NAME"]),
        "BROKER_URL": django_settings.CELERY_BROKER_URL,
        "EMBEDDINGS_BASE_URL": embeddings_server.base_url,
    }


@pytest.fixture(scope="session")
def embeddings_server():
    with Embeddings() as server:
        yield server


@pytest.fixture(autouse=True)
def embeddings(embeddings_server, settings, monkeypatch):
    monkeypatch.setattr(embeddings_client, "_paused_until", 0.0)
    embeddings_server.reset()
    settings.EMBEDDINGS_BASE_URL = embeddings_server.base_url
    return embeddings_server


@pytest.fixture(autouse=True)
def default_language():
    """A request leaves its language active in the thread."""
    translation.deactivate()


@pytest.fixture(autouse=True)
def media_root(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"


@pytest.fixture(autouse=True)
def enqueued(request, monkeypatch):
    """The (task name, arguments, countdown) of each task that was queued. No worker ever sees them."""
    queued = []

    def keep(name, args=None, kwargs=None, countdown=None, **_):
        queued.append((name, tuple(args or ()), countdown or 0))

    if request.node.get_closest_marker("broker"):
        request.getfixturevalue("servers")
    else:
        monkeypatch.setattr(app, "send_task", keep)
    return queued


@pytest.fixture
def business(db):
    return Business.objects.create(slug="loja-aurora", name="Loja Aurora")
