"""How every demo begins: approved sheets, and a session with both players in it."""

from bot.demo.scripts import Script
from bot.demo.stage import Stage
from bot.services import sheets
from bot.services.actor import Actor
from bot.services.servers import server_of
from bot.store import sheets as stored_sheets
from rules.core.parsing import to_data


async def open_session(stage: Stage, script: Script) -> None:
    backend, guild = stage.server.bot.backend, stage.server.guild.id
    rules = (await server_of(backend, guild)).sheet_rules(stage.game)
    ready = [each for each in rules.ready_made() if not each.npc]
    for person, position in zip((stage.anna, stage.bruno), script.cast, strict=True):
        actor, made = Actor(guild, person.channel.id, person.id, person.name, position), ready[position]
        sheet = await sheets.create(backend, actor, stage.game, stage.voice.plain(made.name), made.sheet)
        data = {"sheet": to_data(made.sheet)}
        await backend.db.commit([stored_sheets.add_row(sheet, None, backend.now(), None, "numbers", data)])
    await stage.anna.slash("session start", title=stage.label(script.title), game=stage.game.id)
    await stage.bruno.press(stage.label("button-join"))
    await script.prepare(stage)
