"""Who may be in a lethal fight."""

from collections.abc import Iterable

from bot.log.table import Table
from rules.core.intents import Join
from rules.core.say import Char, Refusal
from rules.core.values import Who


class ConsentNeeded(Refusal):
    def __init__(self, join: Join) -> None:
        super().__init__("lethal-consent-needed", name=Char(join.who))
        self.join = join


def require_fit(table: Table, fighters: Iterable[Who]) -> None:
    if table.practice:
        raise Refusal("lethal-practice")
    for who in fighters:
        if table.character(who).approval != "approved":
            raise Refusal("lethal-unapproved", name=Char(who))


def is_at_stake(table: Table, who: Who | None = None) -> bool:
    """Whether a lethal fight is still open, with `who` in it if given. Walking out of one takes a master."""
    fight = table.fight
    return bool(fight and fight.lethal and not fight.decided and (who is None or table.is_fighting(who)))
