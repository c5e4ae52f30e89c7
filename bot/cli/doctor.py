"""`arbitro doctor`."""

import asyncio
import logging

import typer

from bot.cli import BAD_INPUT, terminal_voice

_MARKS = {"good": "✓", "warning": "!", "fault": "✗"}


def command() -> None:
    """Check the configuration, the database and the bot's settings on Discord, and print the invite link."""
    # The findings say it, in the user's language.
    logging.getLogger().addHandler(logging.NullHandler())
    if not asyncio.run(_tell()):
        raise typer.Exit(BAD_INPUT)


async def _tell() -> bool:
    from bot.hosting.checkup import examine
    from bot.hosting.config import read_config

    voice, passed = terminal_voice(), True
    async for level, say in examine(read_config()):
        print(_MARKS[level], voice.plain(say), flush=True)
        passed &= level != "fault"
    return passed
