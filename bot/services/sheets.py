"""Making a sheet."""

from typing import Any

from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.services.servers import server_of
from bot.store import sheets
from rules.core.game import AnyGame
from rules.core.names import fold
from rules.core.parsing import to_data
from rules.core.say import Refusal
from rules.core.values import Text

LONGEST_NAME = 60


async def create(
    backend: Backend, actor: Actor, game: AnyGame, name: str, numbers: Any, *, npc: bool = False
) -> int:
    """A master's non-player character counts at once; any other sheet waits for a master."""
    server, name = await server_of(backend, actor.guild), " ".join(name.split())
    server.require_unbarred(actor, backend.now())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal("sheet-bad-name", most=LONGEST_NAME)
    async with backend.ledger_locks[actor.guild]:
        own = await sheets.in_play(backend.db, actor.guild, game.id, npc=npc, owner=actor.user)
        if any(fold(row.name) == fold(name) for row in own):
            raise Refusal("sheet-name-taken", name=Text(name))
        counts = server.is_master(actor) if npc else not server.settings.approval
        row = {"guild_id": actor.guild, "game": game.id, "owner_id": actor.user, "name": name, "npc": npc}
        kind = "numbers" if counts else "request"
        return await sheets.create(
            backend.db, row, backend.now(), actor.user, kind, {"sheet": to_data(numbers)}
        )
