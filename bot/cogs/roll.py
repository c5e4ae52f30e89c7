"""/roll, anywhere: in a session, in any channel, or in a direct message."""

from discord import app_commands

from bot.client import Arbitro
from bot.log.narration import tell
from bot.services.outbox import Notice
from bot.services.prose import rolls, saved_rolls
from bot.services.prose.personas import Persona, persona_of, recording
from bot.ui.cards import Card
from bot.ui.delivery.courier import draws
from bot.ui.exchange import Exchange, Interaction
from bot.ui.suggestions import Suggested, persona_names, suggests
from bot.ui.turn_card import steps_of
from rules.core.notation import describe
from rules.core.say import Say
from rules.core.values import Text
from rules.core.view import PUBLIC


async def _saved(ex: Exchange) -> Suggested:
    persona = await persona_of(ex.backend, ex.actor, ex.interaction.namespace.character)
    listed = await saved_rolls.saved_for(ex.backend, ex.actor, persona)
    return [(f"{each.name} ({each.expression})", each.name) for each in listed]


@app_commands.command()
@app_commands.autocomplete(dice=suggests(_saved, or_typed=True), character=suggests(persona_names))
async def roll(
    interaction: Interaction,
    dice: str,
    comment: app_commands.Range[str, 1, rolls.LONGEST_COMMENT] = "",
    private: bool = False,
    character: str | None = None,
    save_as: str | None = None,
    forget: bool = False,
) -> None:
    async with Exchange(interaction) as ex:
        if interaction.guild_id is None and not (character or save_as or forget):
            await _roll_unlogged(ex, dice, Text(interaction.user.display_name), comment, private)
            return
        persona = await persona_of(ex.backend, ex.actor, character)
        if forget:
            await saved_rolls.forget(ex.backend, ex.actor, persona, dice)
        elif save_as:
            await saved_rolls.save(ex.backend, ex.actor, persona, save_as, dice)
            await ex.reply(
                Say("saved-done", name=Text(save_as), character=Text(persona.name if persona else ""))
            )
        else:
            if saved := saved_rolls.named(await saved_rolls.saved_for(ex.backend, ex.actor, persona), dice):
                dice, comment = saved.expression, comment or saved.name
            await _roll(ex, dice, persona, comment, private, named=bool(character or saved))


async def _roll(
    ex: Exchange, dice: str, persona: Persona | None, comment: str, private: bool, *, named: bool
) -> None:
    if not await recording(ex.backend, ex.actor):
        await _roll_unlogged(
            ex, dice, Text(persona.name if persona and named else ex.actor.name), comment, private
        )
        return
    who = persona.who if persona else None
    step = await rolls.roll_logged(ex.backend, ex.actor, dice, who, comment=comment, private=private)
    if step.roll and "secret" in step.entry.parts:
        await ex.reply("\n".join(map(ex.voice.markdown, describe(step.roll))))


async def _roll_unlogged(ex: Exchange, dice: str, name: Text, comment: str, private: bool) -> None:
    quoted = [Say("told-quote", text=Text(comment))] if comment else []
    lines = [Say("told-roll", name=name), *quoted, *describe(rolls.roll_unlogged(ex.backend, dice))]
    guild = ex.interaction.guild_id
    voice = await ex.bot.public_voice(guild) if guild and not private else ex.voice
    await ex.reply("\n".join(map(voice.markdown, lines)), public=not private)


@draws("roll")
async def draw_rolls(bot: Arbitro, notice: Notice) -> Card:
    steps = await steps_of(bot.backend, notice)
    voice = await bot.public_voice(notice.guild, steps[-1].after.names())
    return Card("\n".join(voice.markdown(line) for step in steps if step.roll for line in tell(step, PUBLIC)))


def setup(bot: Arbitro) -> None:
    bot.tree.add_command(roll)
