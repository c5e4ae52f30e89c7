"""`arbitro restore`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal_voice
from bot.hosting.config import read_config
from bot.store.migrate import restore
from rules.core.say import Say


def command(
    file: Annotated[Path, typer.Argument(help="A backup, or a stopped bot's SQLite file.", readable=False)],
    db: Annotated[str | None, typer.Option(help="A SQLite file or a URL. By default, DATABASE_URL.")] = None,
) -> None:
    """Fill an empty database from a backup, or move a SQLite database to PostgreSQL."""
    rows = asyncio.run(restore(file, db or read_config().database_url))
    print(terminal_voice().plain(Say("restore-done", count=rows)))
