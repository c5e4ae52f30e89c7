"""Bringing a database up to this release's schema."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

import bot
from bot.store.database import Database


def alembic_config() -> Config:
    package = Path(bot.__file__).parent
    # The wheel carries the migrations inside the package; a checkout has them beside it.
    folder = package / "migrations" if (package / "migrations").is_dir() else package.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


async def open_database(url: str) -> Database:
    """Connect, creating or migrating the database as needed."""
    database = Database(url)
    if database.engine.name == "sqlite" and database.engine.url.database:
        Path(database.engine.url.database).parent.mkdir(parents=True, exist_ok=True)
    try:
        await database.transact(lambda connection: connection.run_sync(_upgrade))
    except BaseException:
        await database.close()
        raise
    return database


def _upgrade(connection: sa.Connection) -> None:
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
