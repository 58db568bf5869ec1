"""Django's PostgreSQL backend, with a pool that recovers at once from a restart of the server."""

import select
from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError
from psycopg_pool import ConnectionPool


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        # The pool's own check sleeps ever longer after each dead connection, so a pool full of them times out.
        for _ in range(self.pool.max_size if self.pool else 0):
            connection = super().get_new_connection(conn_params)
            try:
                if _has_news(connection):
                    ConnectionPool.check_connection(connection)
            except OperationalError:
                self.pool.putconn(connection)
            else:
                return connection
        return super().get_new_connection(conn_params)


def _has_news(connection: Any) -> bool:
    """An idle connection hears nothing until the server hangs up, so only then is a round trip worth its cost."""
    listening = select.poll()
    listening.register(connection, select.POLLIN)
    return bool(listening.poll(0))
