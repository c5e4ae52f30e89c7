"""Running a query that only reads."""

import asyncio
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import sqlalchemy as sa

from bot.store import engines

_THREADS = 3


class SqliteReader:
    """A whole query in one trip to a thread. Through aiosqlite it takes six, and several times as long."""

    def __init__(self, url: sa.URL) -> None:
        self._engine = engines.create_reading_engine(url)
        self._threads = ThreadPoolExecutor(_THREADS, "arbitro-reader")

    async def rows(self, query: sa.Executable, values: Mapping[str, Any] | None) -> Sequence[Any]:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._read, query, values)

    def close(self) -> None:
        self._threads.shutdown()
        self._engine.dispose()

    def _read(self, query: sa.Executable, values: Mapping[str, Any] | None) -> Sequence[Any]:
        with self._engine.connect() as connection:
            return connection.execute(query, values).all()
