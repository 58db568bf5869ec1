"""Many chats at once inside one transaction that is never committed.

The threads share the caller's connection as a pool of one. A turn gives its connection back before it waits on a model,
so any number can wait together.
"""

import threading
from collections.abc import Callable, Sequence
from multiprocessing.pool import ThreadPool
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from psycopg.pq import TransactionStatus

from salesagent.postgres.base import DatabaseWrapper

Result = TypeVar("Result")


class Borrower(DatabaseWrapper):
    """A thread's turns at the owner's connection. What it takes for a transaction is a savepoint."""

    def __init__(self, owner: Any, lock: threading.Lock) -> None:
        super().__init__(owner.settings_dict, owner.alias)
        self._shared, self._lock = owner.connection, lock

    def connect(self) -> None:
        self._lock.acquire()
        self.connection, self.autocommit = self._shared, True
        self._shared.execute("SAVEPOINT borrowed")  # so that one chat's failed statement spoils no other chat

    def _close(self) -> None:
        try:
            if self._shared.info.transaction_status == TransactionStatus.INERROR:
                self._shared.execute("ROLLBACK TO borrowed")
            self._shared.execute("RELEASE borrowed")
        finally:
            self._lock.release()

    def _set_autocommit(self, autocommit: bool) -> None:
        self._shared.execute("RELEASE atomic" if autocommit else "SAVEPOINT atomic")

    def _commit(self) -> None:
        """The savepoint is released next, when autocommit comes back on."""

    def _rollback(self) -> None:
        self._shared.execute("ROLLBACK TO atomic")

    def on_commit(self, func: Callable[[], object], robust: bool = False) -> None:
        """Nothing is ever committed, so no task is queued."""


def side_by_side(jobs: Sequence[Callable[[], Result]], at_once: int) -> list[Result]:
    """The jobs' results, in their order. Call it inside a transaction."""
    owner, lock = connections[DEFAULT_DB_ALIAS], threading.Lock()

    def run(job: Callable[[], Result]) -> Result:
        connections[DEFAULT_DB_ALIAS] = borrower = Borrower(owner, lock)
        try:
            return job()
        finally:
            borrower.close()

    try:
        with ThreadPool(min(at_once, len(jobs)) or 1) as pool:
            return list(pool.imap(run, jobs))
    finally:
        lock.acquire()  # for good: after an interruption, no thread may write once the transaction has ended
