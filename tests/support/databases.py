"""The database of a test: SQLite, or PostgreSQL when ARBITRO_TEST_POSTGRES holds the URL of a server."""

import asyncio
import os
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Change, sqlite_url

POSTGRES = os.environ.get("ARBITRO_TEST_POSTGRES")

postgres_only = pytest.mark.skipif(not POSTGRES, reason="ARBITRO_TEST_POSTGRES is not set")
sqlite_only = pytest.mark.skipif(bool(POSTGRES), reason="it is about SQLite's files")

_created = {}


def database_in(folder):
    """The URL, which is the same for the same folder."""
    if not POSTGRES:
        return sqlite_url(folder / "arbitro.db")
    if folder not in _created:
        _created[folder] = f"arbitro_test_{secrets.token_hex(6)}"
        _administer(f"CREATE DATABASE {_created[folder]}")
    return sa.make_url(POSTGRES).set(database=_created[folder]).render_as_string(hide_password=False)


def drop_databases():
    while _created:
        _administer(f"DROP DATABASE {_created.popitem()[1]} WITH (FORCE)")


async def contents(db):
    """Every row, by table."""
    tables = (table for table in schema.metadata.sorted_tables if table is not schema.commit_marks)
    return {
        table.name: [tuple(row) for row in await db.rows(table.select().order_by(*table.primary_key))]
        for table in tables
    }


def rewrite_entry(number, body):
    """What only someone with the database in their hands can do."""
    return Change(schema.entries.update().where(schema.entries.c.number == number), {"body": body})


def _administer(statement):
    import asyncpg

    async def run():
        connection = await asyncpg.connect(POSTGRES)
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()
