"""The same chain with less beside it. Either copy still verifies, to the same fingerprint."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.log.entry import Entry
from bot.log.parts import PERSONAL, SECRET, Gone, Parts
from bot.log.replay import replay
from bot.log.scribe import public_events


def players_copy(entries: Sequence[Entry]) -> list[Entry]:
    """Withholds every secret, except those of moves that have since come out in play."""
    moves, last = {}, None
    for last in replay(entries):
        if last.move and "secret" in last.entry.parts and not last.move.secret_dice:
            moves[last.entry.number] = last.move.events
    assert last is not None
    game, state = last.after.game, last.after.state
    revealed = {number for number, events in moves.items() if public_events(game, state, events) == events}
    return [
        entry if entry.number in revealed else replace(entry, parts=_without(entry.parts, SECRET, "withheld"))
        for entry in entries
    ]


def erased(parts: Parts) -> Parts:
    return _without(parts, PERSONAL, "erased")


def _without(parts: Parts, names: frozenset[str], mark: Gone) -> Parts:
    return {name: mark if name in names else part for name, part in parts.items()}
