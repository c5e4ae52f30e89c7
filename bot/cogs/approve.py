"""/master approve: the sheets that wait for a master."""

from bot.client import Arbitro
from bot.cogs.master import group
from bot.ui.exchange import Exchange, Interaction
from bot.ui.sheets import requests


@group.command()
async def approve(interaction: Interaction) -> None:
    async with Exchange(interaction) as ex:
        await requests.queue.handler(ex)


def setup(bot: Arbitro) -> None:
    """The group is added by its own cog."""
