"""A log's fights, each from its start to its end."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.log import deeds
from bot.log.replay import Step
from rules.core.values import Who


@dataclass(frozen=True, slots=True)
class Bout:
    first: Step
    last: Step
    """The move that ended it."""
    fighters: tuple[Who, ...]
    """Latecomers and those who left too."""

    def holds(self, step: Step) -> bool:
        return self.first.entry.number <= step.entry.number <= self.last.entry.number


def undone_moves(steps: Sequence[Step]) -> set[int]:
    undoings = (step.entry.deed for step in steps)
    return {number for deed in undoings if isinstance(deed, deeds.Undone) for number in deed.moves}


def standing_moves(steps: Sequence[Step]) -> list[Step]:
    undone = undone_moves(steps)
    return [step for step in steps if step.move and step.entry.number not in undone]


def bouts(steps: Sequence[Step]) -> list[Bout]:
    found, first = [], None
    fighters: dict[Who, None] = {}
    for step in standing_moves(steps):
        if step.after.fight:
            first = first or step
            fighters.update(dict.fromkeys(step.after.fight.fighters))
        elif first:
            found.append(Bout(first, step, tuple(fighters)))
            first, fighters = None, {}
    return found
