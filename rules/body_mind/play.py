"""One move as it unfolds."""

from rules.body_mind.apply import apply
from rules.body_mind.events import Freed, Purpose, Rolled, Test, Tested
from rules.body_mind.rolls import Roll, merge_secrets
from rules.body_mind.state import Combat, State
from rules.core.dice import Dice
from rules.core.values import Event, Who, total


class Play:
    """Collects a move's events, and keeps the state that they lead to."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.events: list[Event] = []
        self._dice = dice

    @property
    def fight(self) -> Combat:
        return self.state.fight

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = apply(self.state, event)

    def roll(self, roll: Roll, purpose: Purpose) -> Rolled:
        rolled = roll.throw(purpose, self._dice)
        self.emit(rolled)
        return rolled

    def test(self, roll: Roll, test: Test, vs: int, secrets: tuple[Who, ...] = ()) -> bool:
        """Roll to reach `vs`, a number that may have `secrets` of its own."""
        result = total(self.roll(roll, test).terms)
        self.emit(Tested(roll.who, test, result, vs, result >= vs, merge_secrets(roll.secrets, secrets)))
        return result >= vs

    def drop_prisoner(self, holder: Who) -> None:
        if prisoner := self.fight.prisoner_of(holder):
            self.emit(Freed(prisoner.who, holder, "dropped"))

    def turn_against(self, who: Who, targets: tuple[Who, ...]) -> None:
        """Acting against anyone but one's prisoner ends the hold."""
        prisoner = self.fight.prisoner_of(who)
        if prisoner and targets != (prisoner.who,):
            self.drop_prisoner(who)
