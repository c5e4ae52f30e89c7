"""`arbitro health`."""

import typer

from bot.cli import terminal_voice
from bot.hosting.config import read_config
from bot.hosting.health import is_healthy
from rules.core.say import Say


def command() -> None:
    """Exit 0 if the running bot has Discord and its database, and 1 if not."""
    healthy = is_healthy(read_config().health_file)
    print(terminal_voice().plain(Say("health-good" if healthy else "health-bad")))
    raise typer.Exit(0 if healthy else 1)
