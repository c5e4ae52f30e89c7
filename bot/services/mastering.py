"""What a master does at the table that is not a move of the game."""

from bot.log import deeds
from bot.log.parts import Writing
from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.services.drafts import Draft
from rules.core.say import Refusal

LONGEST_RULING = 1500


async def rule(backend: Backend, actor: Actor, text: str) -> None:
    async with Draft(backend, actor) as draft:
        draft.server.require_master(actor)
        draft.require_open(even_paused=True)
        if not 0 < len(text := text.strip()) <= LONGEST_RULING:
            raise Refusal("ruling-length", most=LONGEST_RULING)
        draft.scribe.write(deeds.Ruled(), draft.seat, text=Writing(text))
