"""Ways for the real database to fail for a while."""

import contextlib

import sqlalchemy as sa

from bot.store import engines


@contextlib.asynccontextmanager
async def _other_program(url):
    engine = engines.create_engine(engines.url_of(url), maintenance=True)
    async with engine.connect() as connection:
        yield await connection.execution_options(**{engines.WRITING: True})
    await engine.dispose()


async def run_sql(url, *statements):
    async with _other_program(url) as connection:
        for statement in statements:
            await connection.execute(sa.text(statement))
        await connection.commit()


@contextlib.asynccontextmanager
async def locked(url):
    async with _other_program(url) as connection:
        await connection.begin()
        if connection.dialect.name == "postgresql":
            await connection.execute(sa.text("LOCK TABLE receipts, entries IN EXCLUSIVE MODE"))
        yield


@contextlib.asynccontextmanager
async def unreadable(url, table):
    await run_sql(url, f"ALTER TABLE {table} RENAME TO elsewhere")
    yield
    await run_sql(url, f"ALTER TABLE elsewhere RENAME TO {table}")
