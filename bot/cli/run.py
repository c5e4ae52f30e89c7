"""`arbitro run`."""

import asyncio
import os
import sys
from typing import Annotated

import typer

from bot.cli import BAD_INPUT, terminal_voice
from rules.core.say import Refusal, Say

_TRY_AGAIN = 1


def command(
    wait_if_misconfigured: Annotated[
        bool,
        typer.Option(
            "--wait-if-misconfigured",
            help="Say what is wrong, then wait to be stopped: for a supervisor that restarts whatever exits.",
        ),
    ] = False,
) -> None:
    """Run the bot, as the environment or .env configures it."""
    from bot.hosting.logs import set_up_logging

    set_up_logging()
    # The database holds the dice seeds of open sessions.
    os.umask(0o077)
    raise typer.Exit(asyncio.run(_run(wait_if_misconfigured)))


async def _run(wait_if_misconfigured: bool) -> int:
    from bot.hosting import portal, serving
    from bot.hosting.config import read_config
    from bot.store.migrate import Unopened

    stop, voice = serving.stop_signal(), terminal_voice()
    try:
        await serving.serve(read_config(), stop)
    except Refusal as refusal:
        print(voice.plain(refusal.say), file=sys.stderr, flush=True)
        if isinstance(refusal, portal.DiscordUnreachable) or (
            isinstance(refusal, Unopened) and refusal.may_pass
        ):
            return _TRY_AGAIN
        if wait_if_misconfigured:
            print(voice.plain(Say("run-waiting")), file=sys.stderr, flush=True)
            await stop.wait()
        return BAD_INPUT
    return 0
