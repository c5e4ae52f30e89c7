"""Exact chances, from only what the asker may see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.log.table import Table
from bot.services.playing import choices
from rules.core import notation
from rules.core.game import AnyGame
from rules.core.odds import Chances
from rules.core.say import Refusal, Say
from rules.core.values import Who


@dataclass(frozen=True, slots=True)
class MoveOdds:
    who: Who
    path: tuple[Say, ...]
    charts: Sequence[Chances]


def of_roll(
    game: AnyGame, state: object, who: Who | None, typed: str, at_least: int | None
) -> Sequence[Chances]:
    """A roll in the game's own words, such as a pool, or else in dice notation. `who` is the asker's own."""
    if at_least is None and (charts := game.quick_odds(state, who, typed)):
        return charts
    formula = notation.bind(typed, lambda name: game.trait(state, who, name) if who else None)
    return [notation.odds(formula, at_least)]


def of_moves(table: Table, user: int, *, master: bool) -> Iterator[MoveOdds]:
    """Those of a person's legal moves that have dice. If there are none, it refuses and says why."""
    viewer, reason, found = choices.viewer_of(table, user, master=master), Refusal("odds-no-move"), False
    for prompt in choices.own_prompts(table, user, master=master):
        for option in prompt.options:
            if any(ask.required for ask in option.asks):
                continue
            try:
                charts = table.game.odds(table.state, option.intent, viewer)
            except Refusal as refusal:
                reason = refusal
                continue
            if charts:
                found = True
                yield MoveOdds(prompt.who, option.path, charts)
    if not found:
        raise reason
