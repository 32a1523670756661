"""Work on the database, off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from threading import Lock
from time import monotonic
from typing import TypeVar
from weakref import WeakKeyDictionary

from sqlalchemy import Connection, Engine, Insert
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.sql import TableClause, column

from tilenook.core.errors import TilenookError
from tilenook.core.words import Message

_Result = TypeVar("_Result")

# While SQLite is locked, one request waits for it, and those that follow are refused at once.
_BUSY_TIMEOUT_MS, _SHORT_BUSY_TIMEOUT_MS = 3000, 10
_EMPTYING_TIMEOUT_MS = 1000

# SQLite makes a second writer sleep and try again, for longer each time. A lock wakes it at once.
_turns: WeakKeyDictionary[Engine, Lock] = WeakKeyDictionary()

_logger = logging.getLogger("tilenook")


def table_of(name: str, *columns: str) -> TableClause:
    """Name a table's columns. `upgrades` gives their types and keys."""
    return TableClause(name, *map(column, columns))


def insert_new(connection: Connection, table: TableClause) -> Insert:
    """Return an INSERT that skips a row whose key is taken."""
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table).prefix_with("OR IGNORE")
    return postgresql.insert(table).on_conflict_do_nothing()


class StoreError(TilenookError):
    code = "store-failed"

    def __init__(self) -> None:
        super().__init__(
            Message("The server cannot reach its database, so that was not saved. Try again.")
        )


class Database:
    """Each has threads of its own, so that one kind of work never queues behind another."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        # Whether other servers use this database too.
        self.shared = engine.name == "postgresql"
        self._threads = ThreadPoolExecutor(4, "store")
        self._fail_fast_until = 0.0
        self._turn = nullcontext() if self.shared else _turns.setdefault(engine, Lock())

    async def empty_log(self) -> None:
        """SQLite's write-ahead log keeps what was deleted until it is next overwritten."""

        def work(connection: Connection) -> None:
            # Every writer waits while this does, so it must not sit out a backup's long read.
            self._set_busy_timeout(connection, _EMPTYING_TIMEOUT_MS)
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()

        if not self.shared:
            await self.transact(work)

    def _set_busy_timeout(self, connection: Connection, most: int) -> None:
        wait = _SHORT_BUSY_TIMEOUT_MS if monotonic() < self._fail_fast_until else most
        if not self.shared and connection.info.get("wait") != wait:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {wait}")
            connection.info["wait"] = wait

    async def transact(
        self, work: Callable[[Connection], _Result], retry: bool = True, in_turn: bool = False
    ) -> _Result:
        """Do some work in one transaction, on a thread. Raises StoreError.

        The frequent writers, which are moves and copies, go `in_turn`.
        """

        def run() -> _Result:
            with self._turn if in_turn else nullcontext(), self.engine.begin() as connection:
                self._set_busy_timeout(connection, _BUSY_TIMEOUT_MS)
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, run)
        except SQLAlchemyError as error:
            # A restarted database breaks the pooled connections once.
            if retry and isinstance(error, DBAPIError) and error.connection_invalidated:
                return await self.transact(work, retry=False)
            self._fail_fast_until = monotonic() + _BUSY_TIMEOUT_MS / 1000
            _logger.warning("The database failed: %r", getattr(error, "orig", type(error)))
            raise StoreError from None
