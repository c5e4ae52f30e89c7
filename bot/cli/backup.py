"""`arbitro backup`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal_voice
from bot.hosting.config import read_config
from bot.store.migrate import back_up
from rules.core.say import Say
from rules.core.values import Text


def command(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write.", readable=False)],
    db: Annotated[str | None, typer.Option(help="A SQLite file or a URL. By default, DATABASE_URL.")] = None,
) -> None:
    """Copy the whole database, as it is at one moment. The bot may be running."""
    asyncio.run(back_up(db or read_config().database_url, file))
    print(terminal_voice().plain(Say("backup-done", file=Text(file))))
