"""The demo that plays itself, from the sheets to the documents."""

from datetime import UTC, datetime
from pathlib import Path

from bot.demo.opening import open_session
from bot.demo.scripts import script_for
from bot.demo.stage import SESSION, Stage, empty_stage
from bot.documents.export import export_session
from bot.documents.records import FORMATS, Order, SessionRecord
from bot.locales import Language
from bot.store import sessions
from rules.core.game import AnyGame

DATABASE = "arbitro.db"
FILES = (DATABASE, *(f"session.{kind}" for kind in FORMATS))
_START = datetime(2026, 1, 9, 20, 30, tzinfo=UTC)


async def play(game: AnyGame, language: Language, folder: Path) -> str:
    """Leaves the database and the master's documents in an empty folder, and gives the chat."""
    script = script_for(game)
    async with empty_stage(game, language, folder / DATABASE, _START, script.seed) as stage:
        await open_session(stage, script)
        await script.play(stage)
        await stage.anna.slash("session end")
        await stage.agree()
        for name, data in (await _documents(stage)).items():
            (folder / name).write_bytes(data)
        return stage.server.transcript()


async def _documents(stage: Stage) -> dict[str, bytes]:
    rows = await sessions.read_entries(stage.server.bot.backend.db, SESSION)
    record = SessionRecord(SESSION, rows, stage.server.language)
    return {f"session.{kind}": export_session(record, Order(kind, master=True))[0].data for kind in FORMATS}
