"""One move as `decide` works it out."""

from collections.abc import Callable
from typing import Generic, TypeVar

from rules.core.dice import Dice
from rules.core.values import Event

StateT = TypeVar("StateT")


class Unfolding(Generic[StateT]):
    """Collects a move's events. Each is applied at once, so the next rule sees what the last one did."""

    def __init__(self, state: StateT, dice: Dice, apply: Callable[[StateT, Event], StateT]) -> None:
        self.state = state
        self.dice = dice
        self.events: list[Event] = []
        self._apply = apply

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = self._apply(self.state, event)
