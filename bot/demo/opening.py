"""How every demo begins: approved sheets, and a session with both players in it."""

from bot.demo.scripts import Script
from bot.demo.stage import Stage


async def open_session(stage: Stage, script: Script) -> None:
    await stage.master.slash("setup server", game=stage.game.id)
    ready = [made for made in stage.ready_made() if not made.npc]
    for person, position in zip((stage.anna, stage.bruno), script.cast, strict=True):
        await person.slash("sheet create")
        await person.press(stage.voice.plain(ready[position].name))
        await person.fill()
        await stage.master.press(stage.label("sheet-button-approve"))
    await stage.anna.slash("session start", title=stage.label(script.title))
    await stage.bruno.press(stage.label("button-join"))
    await script.prepare(stage)
