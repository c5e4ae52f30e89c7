"""The connection, and the one writer through which every change is committed."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import schema
from rules.core.say import Refusal

T = TypeVar("T")
log = logging.getLogger(__name__)

BUSY_SECONDS = 2
_WRITING = "arbitro_writing"
_PARENTS_FIRST = {table: rank for rank, table in enumerate(schema.metadata.sorted_tables)}


class NotRecorded(Refusal):
    def __init__(self) -> None:
        super().__init__("not-recorded")


class AlreadyDone(Refusal):
    """A unique key says that this, or something that rules it out, was committed first."""

    def __init__(self) -> None:
        super().__init__("already-done")


class Change(NamedTuple):
    """One row's worth of a statement. Changes that share a statement object are sent together.

    Inserts run before updates and deletes, so a command must not depend on any other order.
    """

    statement: sa.Insert | sa.Update | sa.Delete
    values: Mapping[str, Any]


class Database:
    def __init__(self, url: str) -> None:
        self.engine = _engine(url)
        self._writing = asyncio.Lock()
        self._waiting: list[tuple[Sequence[Change], asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def rows(self, query: sa.Executable, values: Mapping[str, Any] | None = None) -> Sequence[Any]:
        try:
            async with self.engine.connect() as connection:
                return (await connection.execute(query, values)).all()
        except (sa.exc.DBAPIError, OSError) as error:
            raise _explained(error) from error

    async def commit(self, changes: Sequence[Change]) -> None:
        """Returns once all of `changes` are on disk. Commands that wait meanwhile share one transaction."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((changes, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_batches())
        await done

    async def transact(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        """A transaction of its own, for a change that needs a new id or must read as it writes."""
        try:
            async with self._transaction() as connection:
                return await work(connection)
        except (sa.exc.DBAPIError, OSError) as error:
            raise _explained(error) from error

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, which still holds what was erased."""
        if self.engine.name == "sqlite":
            async with self._writing:
                await self.rows(sa.text("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self.engine.dispose()

    @contextlib.asynccontextmanager
    async def _transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._writing, self.engine.connect() as connection:
            await connection.execution_options(**{_WRITING: True})
            async with connection.begin():
                yield connection

    async def _write_batches(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            failure = await self._attempt(change for changes, _ in batch for change in changes)
            for changes, done in batch:
                # Alone, the commands that were not at fault go through.
                own = await self._attempt(changes) if failure and len(batch) > 1 else failure
                if done.cancelled():
                    continue
                if own:
                    done.set_exception(own)
                else:
                    done.set_result(None)

    async def _attempt(self, changes: Iterable[Change]) -> Refusal | None:
        try:
            async with self._transaction() as connection:
                await execute(connection, changes)
        except Exception as error:
            return _explained(error)
        return None


async def execute(connection: AsyncConnection, changes: Iterable[Change]) -> None:
    grouped: dict[sa.Insert | sa.Update | sa.Delete, list[Mapping[str, Any]]] = {}
    for statement, values in changes:
        grouped.setdefault(statement, []).append(values)
    for statement in sorted(grouped, key=_rank):
        await connection.execute(statement, grouped[statement])


def _rank(statement: sa.Insert | sa.Update | sa.Delete) -> int:
    if isinstance(statement, sa.Insert) and isinstance(statement.table, sa.Table):
        return _PARENTS_FIRST[statement.table]
    return len(_PARENTS_FIRST)


def _explained(error: Exception) -> Refusal:
    cause = getattr(error, "orig", None) or error
    if isinstance(error, sa.exc.IntegrityError) and "unique" in str(cause).lower():
        return AlreadyDone()
    log.error("The database failed: %s: %s", type(cause).__name__, str(cause).partition("\n")[0])
    return NotRecorded()


def sqlite_url(path: Path) -> str:
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


def existing(address: str) -> Database | None:
    """The database at a path or URL, as it is; `None` if that cannot be one."""
    try:
        url = sa.make_url(address if "://" in address else sqlite_url(Path(address)))
        # SQLite would create a file that is not there.
        if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
            return None
        return Database(url.render_as_string(hide_password=False))
    except (sa.exc.ArgumentError, ValueError, OSError, ImportError):
        return None


def _engine(url: str) -> AsyncEngine:
    address = sa.make_url(url)
    # Errors are logged, and parameters would put prose and seeds in them.
    if address.get_backend_name() != "sqlite":
        return create_async_engine(
            address.set(drivername="postgresql+asyncpg"), hide_parameters=True, pool_pre_ping=True
        )
    engine = create_async_engine(
        address.set(drivername="sqlite+aiosqlite"),
        hide_parameters=True,
        connect_args={"timeout": BUSY_SECONDS},
    )
    sa.event.listen(engine.sync_engine, "connect", _prepare_sqlite)
    sa.event.listen(engine.sync_engine, "begin", _begin_sqlite)
    return engine


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _begin_sqlite(connection: sa.Connection) -> None:
    # A deferred BEGIN would fail with "database is locked" on its first write, without waiting.
    if connection.get_execution_options().get(_WRITING):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
