"""Choices that several commands offer."""

from discord import app_commands

from bot.games import game_ids


def game_choices() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=f"{game}-name", value=game) for game in game_ids()]
