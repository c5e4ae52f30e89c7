"""Free rolls. In a session they are logged and verifiable like a move's."""

from collections.abc import Callable

from bot.log.deeds import Seat
from bot.log.replay import Step
from bot.log.table import Table
from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.services.playing.drafts import Draft
from bot.services.playing.upkeep import catch_up
from rules.core import notation
from rules.core.dice import SeededDice
from rules.core.notation import Rolled
from rules.core.say import Refusal
from rules.core.values import Who

LONGEST_COMMENT = 200


def roll_unlogged(backend: Backend, expression: str) -> Rolled:
    return notation.roll(expression, SeededDice(*backend.new_seeds(), 0, ""), lambda name: None)


async def roll_logged(
    backend: Backend,
    actor: Actor,
    expression: str,
    who: Who | None,
    *,
    comment: str = "",
    private: bool = False,
) -> Step:
    """A hidden character's roll is always private, since it may hold their numbers."""
    if len(comment) > LONGEST_COMMENT:
        raise Refusal("roll-comment-too-long", most=LONGEST_COMMENT)
    async with Draft(backend, actor) as draft:
        draft.require_open()
        draft.with_card = False
        if who:
            await catch_up(draft, who)
            private = private or draft.table.character(who).member.hidden
        step = throw(draft, expression, draft.seat, who, comment=comment, secret=private)
        draft.notify("roll")
    return step


def throw(
    draft: Draft,
    expression: str,
    by: Seat,
    who: Who | None,
    *,
    comment: str = "",
    secret: bool = False,
    post: int = 0,
) -> Step:
    trait = traits_of(draft.table, who)
    return draft.scribe.roll(
        lambda dice: notation.roll(expression, dice, trait),
        by,
        who,
        comment=comment,
        secret=secret,
        post=post,
    )


def traits_of(table: Table, who: Who | None) -> Callable[[str], int | None]:
    return lambda name: table.game.trait(table.state, who, name) if who else None
