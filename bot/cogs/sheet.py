"""/sheet: characters, and the server's opponents."""

from discord import app_commands

from bot.client import Arbitro
from bot.services import sheet_access, sheet_drafts
from bot.ui.exchange import Exchange, Interaction
from bot.ui.options import command_group, game_choices
from bot.ui.sheets import numbers, showing

_HOUR = 3600

group = command_group("sheet")


@group.command()
@app_commands.choices(game=game_choices())
async def create(interaction: Interaction, game: str = "", npc: bool = False, hidden: bool = False) -> None:
    async with Exchange(interaction) as ex:
        await numbers.new_character.handler(ex, game, npc, hidden)


@group.command()
async def show(interaction: Interaction, name: str = "") -> None:
    async with Exchange(interaction) as ex:
        rows = await sheet_access.listed(ex.backend, ex.actor)
        await showing.show_sheet(ex, sheet_access.named(rows, ex.actor, name or rows[0].name)[0].id)


def setup(bot: Arbitro) -> None:
    bot.tree.add_command(group)
    bot.every(_HOUR, lambda: sheet_drafts.forget_old(bot.backend))
