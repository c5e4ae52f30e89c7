"""The demo that plays itself, from the sheets to the documents."""

from datetime import UTC, datetime
from pathlib import Path

from bot.demo.opening import open_session
from bot.demo.scripts import script_for
from bot.demo.stage import empty_stage
from bot.documents.records import FORMATS
from bot.locales import Language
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
        await stage.master.press(stage.label("button-validate"))
        for kind in FORMATS:
            sent = await stage.master.slash("session export", format=kind, edition="full")
            (data,) = sent.files.values()
            (folder / f"session.{kind}").write_bytes(data)
        return stage.server.transcript()
