"""Moving sheets in. They are read and shown first; what is then saved is exactly what was shown."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass

from bot.documents.worker import run_apart
from bot.games import find_game
from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.services.characters import sheet_drafts
from bot.services.characters.ledger import fold_rows, numbers_from
from bot.services.characters.sheet_access import require_keeper
from bot.services.characters.sheet_details import set_fields
from bot.services.characters.sheet_work import working
from bot.services.characters.sheets import MASTERS_KINDS, Kind, NewSheet, admit, change_numbers
from bot.services.exports import one_at_a_time
from bot.services.servers import server_of
from bot.sheetfiles import Import, Reading, read_file, read_text
from bot.store import sheet_drafts as stored_drafts
from bot.store import sheets
from bot.store.sheets import SheetRow
from rules.core.game import AnyGame
from rules.core.names import fold
from rules.core.parsing import to_data
from rules.core.say import Refusal

_SMALL_FILE = 32 * 1024
_MOST_ANNOUNCED = 3
"""More than these get no card each: they wait in the masters' queue."""


@dataclass(frozen=True, slots=True)
class Preview:
    game: AnyGame
    found: Import
    fit: list[Reading]
    """Those that would be saved: without errors, and the first of their name."""
    known: list[str]
    """The names among them that the actor's sheets, or unclaimed ones, have already."""
    draft: int


@dataclass(frozen=True, slots=True)
class Outcome:
    added: list[int]
    updated: list[int]
    left: list[str]
    """Names that a player has claimed, and so were not offered for claiming again."""


async def preview(backend: Backend, actor: Actor, game: AnyGame, content: str | bytes) -> Preview:
    """`content` is pasted text, or a file."""
    server = await server_of(backend, actor.guild)
    server.require_unbarred(actor, backend.now())
    rules = server.sheet_rules(game)
    if isinstance(content, str):
        found = await asyncio.to_thread(read_text, rules, content)
    elif len(content) <= _SMALL_FILE and not content.startswith(b"PK"):
        found = await asyncio.to_thread(read_file, rules, content)
    else:
        with one_at_a_time(backend, actor):
            found = await run_apart(read_file, rules, content)
    fit: dict[str, Reading] = {}
    for reading in found.sound:
        fit.setdefault(fold(reading.name), reading)
    rows = await sheets.owned(backend.db, actor.guild, game.id, actor.user)
    if server.is_master(actor):
        rows += await sheets.owned(backend.db, actor.guild, game.id, None)
    read = [(one.name, to_data(one.sheet), list(one.fields.items())) for one in fit.values()]
    data = {"game": game.id, "sheets": read, "text": content if isinstance(content, str) else ""}
    known = list(dict.fromkeys(row.name for row in rows if fold(row.name) in fit))
    return Preview(game, found, list(fit.values()), known, await sheet_drafts.keep(backend, actor, data))


async def confirm(backend: Backend, actor: Actor, draft: int, kind: Kind) -> Outcome:
    """All or nothing. A sheet that has a namesake of this `kind` updates it."""
    async with working(backend, actor) as work:
        if kind in MASTERS_KINDS:
            work.server.require_master(actor)
        data = await sheet_drafts.recall(backend, actor, draft)
        if "sheets" not in data:
            raise Refusal("sheet-draft-gone")
        game = find_game(data["game"])
        new = {
            fold(name): NewSheet(name, numbers_from(game, numbers), dict(fields))
            for name, numbers, fields in data["sheets"]
        }
        rows = await sheets.in_play(backend.db, actor.guild, game.id, npc=kind in ("npc", "hidden"))
        owner = None if kind == "unclaimed" else actor.user
        updated = _named([row for row in rows if row.owner_id == owner], new)
        for sheet in await fold_rows(backend, work.server, list(updated.values())):
            read = new.pop(fold(sheet.row.name))
            require_keeper(work.server, actor, sheet.row)
            change_numbers(work, sheet, read.numbers)
            set_fields(work, sheet, {**sheet.fields, **read.fields})
            if kind == "hidden":
                work.update(sheet.row.id, hidden=True)
        left = [new.pop(name).name for name in _named(rows, new)] if kind == "unclaimed" else []
        work.changes.append(stored_drafts.drop(draft))
        added = await admit(work, game, kind, list(new.values()), announce=len(new) <= _MOST_ANNOUNCED)
    return Outcome(added, [row.id for row in updated.values()], left)


def _named(rows: list[SheetRow], names: Collection[str]) -> dict[str, SheetRow]:
    return {fold(row.name): row for row in rows if fold(row.name) in names}
