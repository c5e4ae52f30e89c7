"""Opening and closing a motion: something that waits for other people's word. One is open at a time."""

from collections.abc import Iterable, Sequence

from bot.log import deeds
from bot.log.deeds import Matter, Seat
from bot.log.table import Table
from bot.services.drafts import Draft
from rules.core.dice import SeededDice
from rules.core.intents import Intent
from rules.core.say import Refusal
from rules.core.values import Event, Who


def propose(
    draft: Draft,
    matter: Matter,
    asked: Iterable[Seat],
    *,
    intent: Intent | None = None,
    who: Who | None = None,
) -> None:
    drop(draft)
    draft.scribe.propose(matter, draft.seat, tuple(asked), intent=intent, who=who)


def drop(draft: Draft, by: Seat = deeds.NOBODY) -> None:
    if motion := draft.table.motion:
        draft.scribe.write(deeds.Settled(carried=False), by)
        if motion.matter == "character" and motion.who:
            draft.scribe.write(deeds.Departed(motion.who), by)


def lapse(draft: Draft, mover: Who) -> None:
    """After a move, drop the motion if it no longer means what it did."""
    table = draft.table
    if (motion := table.motion) is None:
        return
    if motion.intent is None:
        outdated = motion.matter == "undo"
    elif motion.matter == "fight":
        outdated = table.fight is not None
    else:
        outdated = motion.intent.who == mover or refusal_of(table, motion.intent) is not None
    if outdated:
        drop(draft)


def rehearse(table: Table, intent: Intent) -> Sequence[Event]:
    """Try a move with dice that count for nothing."""
    # With one seed for both, a hidden character and their equal would tie at every roll-off, for ever.
    return table.game.decide(table.state, intent, SeededDice(b"open", b"secret", 0, ""))


def refusal_of(table: Table, intent: Intent) -> Refusal | None:
    try:
        rehearse(table, intent)
    except Refusal as refusal:
        return refusal
    return None


def others_concerned(draft: Draft) -> list[Seat]:
    """The other players in the fight or, without one, in the session."""
    table = draft.table
    players = table.players(table.fight.fighters if table.fight else None)
    return [seat for seat in players if table.user(seat) != draft.actor.user]
