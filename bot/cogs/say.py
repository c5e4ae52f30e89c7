"""/say: speaking as a character."""

import hashlib

from discord import app_commands

from bot.client import Arbitro
from bot.log import deeds
from bot.log.parts import Writing
from bot.services.outbox import Notice
from bot.services.prose import posts
from bot.services.prose.personas import Persona, persona_of, personas, recording
from bot.store import sheets
from bot.ui import forms
from bot.ui.actions import action
from bot.ui.cards import Card, Speaker
from bot.ui.delivery.courier import draws
from bot.ui.delivery.obstacles import UNDELIVERED
from bot.ui.exchange import Exchange, Interaction
from bot.ui.messages import mentions_in
from bot.ui.suggestions import persona_names, suggests
from bot.ui.turn_card import steps_of
from rules.core.say import Char, Refusal, Say


@app_commands.command()
@app_commands.guild_only()
@app_commands.autocomplete(character=suggests(persona_names))
async def say(
    interaction: Interaction,
    text: app_commands.Range[str, 1, forms.LONGEST_ANSWER] | None = None,
    character: str | None = None,
) -> None:
    async with Exchange(interaction) as ex:
        persona = await persona_of(ex.backend, ex.actor, character)
        if persona is None:
            raise Refusal("say-no-character")
        if text is None:
            field = forms.text_field("text", ex.voice("say-field"), required=True, long=True)
            await ex.open_form(persona.name, written.id(_key(persona)), [field])
        else:
            await _speak(ex, persona, text)


@action("say")
async def written(ex: Exchange, key: str) -> None:
    text = ex.answers["text"]
    persona = next((each for each in await personas(ex.backend, ex.actor) if _key(each) == key), None)
    await _speak(ex, persona, text)


def _key(persona: Persona) -> str:
    """A name may be too long for a form's id, or hold a colon."""
    return hashlib.blake2s(persona.name.encode(), digest_size=8).hexdigest()


async def _speak(ex: Exchange, persona: Persona | None, text: str) -> None:
    """A post that is refused is handed back, so that it need not be written again."""
    try:
        remarks = await _post(ex, persona, text)
    except Refusal as refusal:
        await ex.reply(refusal.say)
        await ex.reply(Card(text))
        return
    await ex.posted()
    if remarks:
        await ex.reply("\n".join(map(ex.voice.markdown, remarks)))
    else:
        await ex.vanish()


async def _post(ex: Exchange, persona: Persona | None, text: str) -> list[Say]:
    (await ex.server()).require_unbarred(ex.actor, ex.backend.now())
    if persona is None:
        raise Refusal("say-no-character")
    if not text.strip():
        raise Refusal("say-nothing")
    if await recording(ex.backend, ex.actor):
        writing = Writing(text, mentions=mentions_in(text, ex.interaction.guild))
        return await posts.say(ex.backend, ex.actor, persona, writing)
    try:
        await ex.bot.voices.speak(ex.actor.channel, Speaker(persona.name, persona.avatar), text)
    except UNDELIVERED:
        raise Refusal("say-failed") from None
    return []


@draws("say")
async def draw_speech(bot: Arbitro, notice: Notice) -> Card | None:
    for step in await steps_of(bot.backend, notice):
        if isinstance(deed := step.entry.deed, deeds.Posted) and (writing := step.entry.writing):
            voice = await bot.public_voice(notice.guild, step.after.names())
            rows = await sheets.by_id(bot.backend.db, notice.guild, [notice.data["sheet"] or 0])
            name = voice.plain(Char(deed.who)) if deed.who else writing.speaker
            return Card(writing.text, speaker=Speaker(name, rows[0].avatar if rows else None))
    return None


def setup(bot: Arbitro) -> None:
    bot.tree.add_command(say)
