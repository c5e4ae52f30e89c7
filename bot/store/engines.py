"""From a database's address to connections that are set up for it."""

import functools
import importlib.util
import json
import os
import re
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from rules.core.say import Refusal

WRITING = "arbitro_writing"
"""The execution option of a connection that is about to write."""

BUSY_SECONDS = 2.0
_CONNECT_SECONDS = 5
_SILENT_SECONDS = 20
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_COMMON: dict[str, Any] = {
    # Errors would quote prose and seeds.
    "hide_parameters": True,
    # Unescaped, so that `_make_storable` sees the text.
    "json_serializer": functools.partial(json.dumps, ensure_ascii=False),
}


def url_of(address: str) -> sa.URL:
    """A SQLite file's path, or a URL as SQLAlchemy, psql or a hosting service writes it."""
    try:
        url = sa.make_url(address) if "://" in address else sa.URL.create("sqlite", database=address)
    except (sa.exc.ArgumentError, ValueError):
        raise Refusal("database-bad-url") from None
    kind = url.get_backend_name().lower()
    if kind == "sqlite" and url.database and url.database != ":memory:" and not url.host:
        # Unlike Path's, this one leaves an unknown `~name` as it is, rather than raise.
        return sa.URL.create("sqlite+aiosqlite", database=os.path.expanduser(url.database))  # noqa: PTH111
    if kind not in ("postgres", "postgresql"):
        raise Refusal("database-bad-url")
    if importlib.util.find_spec("asyncpg") is None:
        raise Refusal("database-no-driver")
    # asyncpg has another name for libpq's `sslmode`, and no use for `channel_binding`.
    query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
    query.pop("channel_binding", None)
    return url.set(drivername="postgresql+asyncpg", query=query)


def file_of(url: sa.URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def label_of(url: sa.URL) -> str:
    """For a message: it has no password."""
    return str(file_of(url) or f"{url.host or 'postgresql'}/{url.database or ''}")


def create_engine(url: sa.URL, *, maintenance: bool = False) -> AsyncEngine:
    """For `maintenance`, statements may take as long as they need."""
    engine = _sqlite(url, maintenance) if file_of(url) else _postgres(url, maintenance)
    sa.event.listen(engine.sync_engine, "before_cursor_execute", _make_storable, retval=True)
    return engine


def create_reading_engine(url: sa.URL) -> sa.Engine:
    """A SQLite file through the standard library's driver, for use in threads."""
    engine = sa.create_engine(
        url.set(drivername="sqlite"), hide_parameters=True, connect_args={"timeout": BUSY_SECONDS}
    )
    sa.event.listen(engine, "before_cursor_execute", _make_storable, retval=True)
    return engine


def _postgres(url: sa.URL, maintenance: bool) -> AsyncEngine:
    settings = {"application_name": "arbitro"}
    options: dict[str, Any] = {"timeout": _CONNECT_SECONDS, "server_settings": settings}
    if not maintenance:
        options["command_timeout"] = _SILENT_SECONDS
        settings["lock_timeout"] = f"{round(BUSY_SECONDS * 1000)}ms"
        # Frees the rows of a writer whose network went away.
        settings["idle_in_transaction_session_timeout"] = f"{_SILENT_SECONDS}s"
    return create_async_engine(
        url, pool_pre_ping=True, pool_timeout=_CONNECT_SECONDS, connect_args=options, **_COMMON
    )


def _sqlite(url: sa.URL, maintenance: bool) -> AsyncEngine:
    patience = _SILENT_SECONDS if maintenance else BUSY_SECONDS
    engine = create_async_engine(url, connect_args={"timeout": patience}, **_COMMON)

    def prepare(connection: Any, _record: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        # SQLite alters a table by building it anew, which its foreign keys would forbid.
        for pragma in ("synchronous=FULL", "secure_delete=ON", f"foreign_keys={int(not maintenance)}"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    sa.event.listen(engine.sync_engine, "connect", prepare)
    sa.event.listen(engine.sync_engine, "begin", _begin_sqlite)
    return engine


def _begin_sqlite(connection: sa.Connection) -> None:
    # A deferred BEGIN would fail with "database is locked" on its first write, without waiting.
    if connection.get_execution_options().get(WRITING):
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _make_storable(
    _connection: object, _cursor: object, statement: str, values: Any, _context: object, many: bool
) -> tuple[str, Any]:
    """PostgreSQL takes no NUL in text, and neither database half of a surrogate pair."""
    rows_given = many and bool(values) and isinstance(values[0], tuple | list)
    return statement, [_storable(row) for row in values] if rows_given else _storable(values)


def _storable(row: Any) -> Any:
    if any(isinstance(value, str) and _UNSTORABLE.search(value) for value in row):
        return tuple(_UNSTORABLE.sub("\ufffd", value) if isinstance(value, str) else value for value in row)
    return row
