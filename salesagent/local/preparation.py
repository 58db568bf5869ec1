"""What has to be in place before a command runs."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Q

from salesagent.local import programs
from salesagent.local.home import Home, StartupError
from salesagent.local.process import say
from salesagent.local.servers import Embeddings, Postgres, Server, Valkey
from salesagent.local.sharing import using
from salesagent.providers import reranking
from salesagent.providers.embeddings import model_name

ADMIN = "admin"
# A table that exists from when a backup's rows are loaded until they are safe to run on.
UNFINISHED_RESTORE = "salesagent_unfinished_restore"


@contextmanager
def embedded_servers(*, embeddings: bool) -> Iterator[list[Server]]:
    """Run the servers for which the settings name no outside one."""
    home = Home(settings.HOME)
    postgres, valkey = Postgres(home), Valkey(home)
    servers: list[Server] = []
    if postgres.url == settings.DATABASE_URL:
        servers.append(postgres)
    if valkey.url == settings.CELERY_BROKER_URL:
        servers.append(valkey)
    if embeddings and not settings.EMBEDDINGS_BASE_URL:
        servers.append(Embeddings(home, model_name(), reranking.model_name()))
    with using(home, servers) as launched:
        if postgres in servers:  # `dbshell` and dumps need clients of the server's own version.
            os.environ["PATH"] = f"{programs.folder(home) / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
        try:
            yield launched
        finally:
            close_database()


def close_database() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


def connect() -> psycopg.Connection:
    """A connection outside the pool, which on a failure would only say that it timed out."""
    try:
        return psycopg.connect(**connection.get_connection_params())
    except psycopg.OperationalError as error:
        raise StartupError(f"Cannot reach the database: {error}\nCheck DATABASE_URL, or unset it.") from None


@contextmanager
def setting_up() -> Iterator[None]:
    """One process at a time sets a database up, whichever machine it is on."""
    with connect() as holder:
        # Held by a transaction and not by a session, so that it works behind PgBouncer.
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        holder.execute("SELECT pg_advisory_xact_lock(hashtext('salesagent setup'))")
        yield


def migrations_pending() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def refuse_half_restored() -> None:
    if UNFINISHED_RESTORE in connection.introspection.table_names():
        raise StartupError("A restore was interrupted. Run `restore` again with the same file.")


def migrate() -> None:
    with setting_up():
        refuse_half_restored()
        apply_migrations()


def apply_migrations() -> None:
    if not migrations_pending():
        return
    say("Applying migrations...")
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise StartupError(
            f"A migration failed: {error}\nThe database needs the extensions vector (pgvector), unaccent, pg_trgm "
            "and btree_gin, and a user who may create tables."
        ) from None


def is_first_start() -> bool:
    """The administrator is created last, so an interrupted first start is still the first the next time."""
    return not get_user_model().objects.filter(Q(is_superuser=True) | Q(username=ADMIN)).exists()


def create_admin() -> str:
    """Returns the password, which is stored only as a hash."""
    password = secrets.token_hex(10)
    get_user_model().objects.create_superuser(ADMIN, password=password)
    return password
