"""Taking back the latest move."""

from bot.log import deeds
from bot.services import motions
from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.services.drafts import Draft
from bot.services.upkeep import read_cast, record_effects
from rules.core.say import Refusal


async def ask_undo(backend: Backend, actor: Actor) -> None:
    """It takes a master or all the players concerned and, if dice were rolled, always a second person."""
    async with Draft(backend, actor) as draft:
        draft.require_open()
        draft.require_participant()
        draft.require_unheld()
        if not draft.table.turns:
            raise Refusal("undo-nothing")
        asked = motions.others_concerned(draft)
        if not draft.table.turns[-1].rolled and (draft.neutral or not asked):
            await read_cast(draft)
            motions.drop(draft)
            undo(draft, draft.seat)
            return
        motions.propose(draft, "undo", asked)
        if draft.neutral:
            draft.scribe.write(deeds.Voted("yes", master=True), draft.seat)


def undo(draft: Draft, by: deeds.Seat, motion: int = 0) -> None:
    if not draft.table.turns:
        raise Refusal("undo-nothing")
    step = draft.scribe.write(deeds.Undone(draft.table.turns[-1].moves, motion), by)
    for who in step.after.fight.fighters if step.after.fight else ():
        if not step.after.character(who).present:
            raise Refusal("character-absent", name=step.after.names().get(who, ""))
    record_effects(draft, step)
