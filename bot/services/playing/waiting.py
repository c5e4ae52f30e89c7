"""Whom a session waits for."""

from bot.log.deeds import Seat
from bot.log.table import Motion, Table
from bot.services.settings import Settings
from rules.core.intents import Start
from rules.core.values import MASTER

HOUR = 3600
_REMINDER_SHARE = 0.75


def awaited_seats(table: Table) -> list[Seat]:
    if table.phase != "open" or table.hold:
        return []
    if table.motion:
        return yet_to_answer(table.motion)
    awaited = table.game.awaited(table.state)
    if MASTER in awaited and table.fight:
        # The table's own decision goes to whoever runs the opposition or, failing that, to everyone.
        npcs = tuple(who for who in table.fight.fighters if table.character(who).member.npc)
        return list(table.players(npcs) or table.players(table.fight.fighters))
    players = (table.player(who) for who in awaited)
    return [seat for seat in dict.fromkeys(players) if seat]


def awaited_users(table: Table) -> list[int]:
    return [user for seat in awaited_seats(table) if (user := table.user(seat))]


def yet_to_answer(motion: Motion) -> list[Seat]:
    if not (isinstance(motion.intent, Start) and motion.intent.lethal):
        return list(motion.unheard)
    if is_confirmed(motion):
        return [seat for seat in motion.unheard if seat != motion.by]
    answered = {vote.by for vote in motion.votes if vote.answer in ("consent", "watch")}
    return [seat for seat in motion.asked if seat not in answered]


def is_confirmed(motion: Motion) -> bool:
    """Whether a master has made a proposed fight lethal."""
    return any(vote.master and vote.answer == "consent" for vote in motion.votes)


def reminder_time(settings: Settings, since: int) -> int:
    return since + int(settings.silence_hours * HOUR * _REMINDER_SHARE)


def limit_time(settings: Settings, since: int) -> int:
    return since + settings.silence_hours * HOUR


def same_wait(before: Table, after: Table) -> bool:
    """Whether the very same answers are still awaited, so that their clock runs on."""
    if (before.phase, before.hold, before.barrier) != (after.phase, after.hold, after.barrier):
        return False
    if before.motion or after.motion:
        return before.motion == after.motion
    awaited = before.game.awaited(before.state)
    has_moved = any(before.last_moves.get(who) != after.last_moves.get(who) for who in awaited)
    return not has_moved and awaited == after.game.awaited(after.state)
