"""Autocomplete. Discord lets people send what was never suggested, so nothing here is a check."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeAlias

from discord import app_commands

from bot.services.playing import cast, choices
from bot.services.prose.personas import personas
from bot.services.reading import look
from bot.ui.cards import clip
from bot.ui.exchange import Exchange, Interaction
from rules.core.names import fold
from rules.core.prompts import MOST_CHOICES
from rules.core.say import Char, Refusal

Suggested: TypeAlias = Iterable[str | tuple[str, str]]
"""Values, or pairs of a label and a value."""
Autocomplete: TypeAlias = Callable[[Any, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]

_LONGEST = 100


def suggests(
    listing: Callable[[Exchange], Awaitable[Suggested]], *, several: bool = False, or_typed: bool = False
) -> Autocomplete:
    """Offer those of a list that fit what is typed. With `several`, that is what follows the last comma.

    With `or_typed`, what is typed comes first, so that Enter does not pick something else.
    The other options, as far as they are filled in, are in `ex.interaction.namespace`.
    """

    async def autocomplete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            listed = await listing(Exchange(interaction))
            pairs = dict((each, each) if isinstance(each, str) else each for each in listed)
        except Refusal:
            return []
        before, comma, typed = typed.rpartition(",") if several else ("", "", typed)
        start, wanted = f"{before}, " if comma else "", fold(typed)
        fitting = (label for label in pairs if wanted in fold(label))
        best_first = sorted(fitting, key=lambda label: not fold(label).startswith(wanted))
        if or_typed and typed.strip():
            pairs[typed], best_first = typed, [typed, *(label for label in best_first if label != typed)]
        return [
            app_commands.Choice(name=clip(start + label, _LONGEST), value=start + pairs[label])
            for label in best_first
            if len(start + pairs[label]) <= _LONGEST
        ][:MOST_CHOICES]

    return autocomplete


async def everyone(ex: Exchange) -> Suggested:
    """Those in the scene, other people's characters first."""
    table = (await look(ex.backend, ex.actor)).table
    voice, seat = ex.voice_for(table.names()), table.seat(ex.actor.user)
    here = dict.fromkeys(who for _, who in choices.cast_names(table))
    return [voice.plain(Char(who)) for who in sorted(here, key=lambda who: table.player(who) == seat)]


async def own_characters(ex: Exchange) -> Suggested:
    """A master's own are followed by everyone else."""
    table = (await look(ex.backend, ex.actor)).table
    voice, seat = ex.voice_for(table.names()), table.seat(ex.actor.user)
    own = [voice.plain(Char(who)) for _, who in choices.cast_names(table) if table.player(who) == seat]
    return [*own, *await everyone(ex)] if await ex.is_master() else own


async def persona_names(ex: Exchange) -> Suggested:
    """One's own characters, in the session or not."""
    return [each.name for each in await personas(ex.backend, ex.actor)]


async def opponents(ex: Exchange) -> Suggested:
    game = (await look(ex.backend, ex.actor)).table.game
    listed = await cast.opponents(ex.backend, await ex.server(), ex.actor, game, ex.voice.language)
    return [each.name for each in listed]
