"""Playing a case, and comparing each step with what it expects."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.games import find_game
from bot.referee.cases import Case, Step, in_case
from bot.referee.table import Table
from rules.core.dice import DiceError
from rules.core.names import echo, nearest
from rules.core.say import Refusal, Say
from rules.core.values import Event, Text


@dataclass(frozen=True, slots=True)
class Outcome:
    step: Step
    view: Mapping[str, Any] = field(default_factory=dict)
    events: Sequence[Event] = ()
    refusal: Say | None = None
    error: Say | None = None
    """The dice did not fit, which ends the case."""


def set_table(case: Case) -> Table:
    try:
        return Table(find_game(case.game), case.sheets, case.options, case.extras)
    except Refusal as refusal:
        raise in_case(case.name, refusal.say) from None


def play(table: Table, steps: Sequence[Step]) -> Iterator[Outcome]:
    for step in steps:
        try:
            events = table.step(step.who, step.move, step.args, step.dice)
        except Refusal as refusal:
            yield Outcome(step, table.facts(), refusal=refusal.say)
        except DiceError as error:
            yield Outcome(step, error=error.say)
            return
        else:
            yield Outcome(step, table.facts(), events)


def misses(outcome: Outcome) -> list[Say]:
    """Each way in which a step did not go as its case says."""
    step, view = outcome.step, outcome.view
    if outcome.error:
        return [outcome.error]
    missed = []
    if outcome.refusal and not step.refused:
        missed.append(Say("case-miss-refused", reason=outcome.refusal))
    if step.refused and not outcome.refusal:
        missed.append(Say("case-miss-allowed"))
    for key, wanted in step.expect.items():
        if key not in view:
            missed.append(Say("case-miss-key", key=echo(key), keys=nearest(key, view)[:3]))
        elif view[key] != wanted:
            missed.append(Say("case-miss-value", key=echo(key), got=shown(view[key]), wanted=shown(wanted)))
    return missed


def shown(value: object) -> Text:
    return Text(json.dumps(value, ensure_ascii=False, default=str))
