"""Standing answers, which spare the others a wait."""

from bot.log import deeds
from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.services.playing import choices, moves
from bot.services.playing.drafts import Draft
from bot.services.playing.upkeep import catch_up
from rules.core.say import Char, Refusal, Say


async def stand(backend: Backend, actor: Actor, answer: str | None, character: str | None = None) -> Draft:
    """Choose a standing answer in place of the others of its group. `None` drops them all."""
    async with Draft(backend, actor) as draft:
        draft.require_open(even_paused=True)
        chosen = choices.own_character(draft.table, actor.user, character, master=draft.master)
        answers: tuple[str, ...] = ()
        if answer is not None:
            group = next((group for group in draft.table.game.standing if answer in group), None)
            if group is None:
                raise Refusal("standing-unknown")
            answers = (*(each for each in chosen.standing if each not in group), answer)
        await catch_up(draft, chosen.who)
        draft.scribe.write(deeds.Stood(chosen.who, answers), draft.seat)
        moves.answer_automatically(draft)
        draft.with_card = any(step.move for step in draft.steps)
        labels = tuple(Say(f"{draft.table.game.id}-standing-{each}") for each in answers)
        draft.remarks.append(Say("standing-set", name=Char(chosen.who), count=len(labels), answers=labels))
    return draft
