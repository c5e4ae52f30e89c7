"""/odds: the chances of a roll or of a move, before making it."""

import asyncio
from collections.abc import Sequence
from itertools import islice

from discord import app_commands

from bot.client import Arbitro
from bot.pictures.chances import draw_chances, percent
from bot.pictures.description import LONGEST_DESCRIPTION
from bot.services.playing import odds as service
from bot.services.playing.choices import path_key
from bot.services.prose.personas import persona_of, recording
from bot.services.reading import look
from bot.ui.actions import action
from bot.ui.cards import Attachment, Card, clip
from bot.ui.exchange import Exchange, Interaction
from bot.ui.options import game_choices
from bot.ui.playing import game_here
from bot.voice import Voice
from rules.core.odds import Chances
from rules.core.prompts import MOST_CHOICES
from rules.core.say import Char, Refusal


@app_commands.command()
@app_commands.choices(game=game_choices())
async def odds(
    interaction: Interaction, roll: str | None = None, at_least: int | None = None, game: str | None = None
) -> None:
    async with Exchange(interaction) as ex:
        server = await ex.server() if interaction.guild_id else None
        session = await recording(ex.backend, ex.actor) if server else None
        if roll is None:
            if session is None:
                raise Refusal("odds-no-move")
            await of_move.handler(ex, session.id)
            return
        if session and game in (None, session.table.game.id):
            persona = await persona_of(ex.backend, ex.actor, None)
            rules, state, who = session.table.game, session.table.state, persona.who if persona else None
        else:
            rules, who = await game_here(ex, game), None
            state = rules.new(server.options(rules) if server else rules.options_type())
        charts = await asyncio.to_thread(service.of_roll, rules, state, who, roll, at_least)
        await ex.reply(await _card(charts, ex.voice_for(session.table.names() if session else {})))


@action("odds")
async def of_move(ex: Exchange, session: int) -> None:
    """The move chosen in the menu, or else the first, with a menu of the others."""
    table, master = (await look(ex.backend, ex.actor, session)).table, await ex.is_master()
    moves = service.of_moves(table, ex.actor.user, master=master)
    listed = await asyncio.to_thread(lambda: list(islice(moves, MOST_CHOICES)))
    by_key = {f"{each.who}-{path_key(each.path)}": each for each in listed}
    shown = by_key.get(ex.values[0]) if ex.values else listed[0]
    if shown is None:
        raise Refusal("button-stale")
    voice = ex.voice_for(table.names())
    labels = {
        key: " › ".join([voice.plain(Char(each.who)), *map(voice.plain, each.path)])
        for key, each in by_key.items()
    }
    card = await _card(shown.charts, voice)
    card.title = " › ".join([voice.markdown(Char(shown.who)), *map(voice.markdown, shown.path)])
    if len(listed) > 1:
        card.rows = [
            [of_move.menu(voice("odds-other-move"), ((label, key) for key, label in labels.items()), session)]
        ]
    await ex.show(card)


async def _card(charts: Sequence[Chances], voice: Voice) -> Card:
    in_words = " ".join(
        f"{voice.plain(chart.title)}: "
        + "; ".join(f"{voice.plain(label)} {percent(chance, voice)}" for label, chance in chart.outcomes)
        + "."
        for chart in charts
    )
    picture = await asyncio.to_thread(draw_chances, charts, voice)
    text = "\n".join(voice.markdown(chart.title) for chart in charts)
    return Card(text, picture=Attachment("odds.png", picture, clip(in_words, LONGEST_DESCRIPTION)))


def setup(bot: Arbitro) -> None:
    bot.tree.add_command(odds)
