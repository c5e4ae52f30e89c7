"""A master's moves: skipping, ordering and setting values."""

from rules.core.intents import Reorder, SetValue, Skip
from rules.core.names import echo
from rules.core.say import Arg, Char, Refusal, Say, require_within
from rules.core.values import Who
from rules.dungeon import defence, effects, names, orders, puzzles, roster, stats, turns
from rules.dungeon import events as ev
from rules.dungeon.intents import Parry
from rules.dungeon.state import ACTIONS, Figure, State
from rules.dungeon.table import Table

MOST_TOKENS = 99


def skip(table: Table, intent: Skip) -> None:
    """Someone under attack parries; anyone else loses the rest of the turn."""
    awaited = turns.awaited(table.state)
    who = next(iter(awaited), None) if intent.target is None else intent.target
    may_begin = [] if table.delve.blow else turns.up(table.delve)
    if who is None or who not in (*awaited, *may_begin):
        raise Refusal("dungeon-skip-whom", awaited=tuple(map(Char, awaited)))
    table.emit(ev.Skipped(who))
    if table.delve.blow:
        defence.answer(table, Parry(who=who))
    elif who == table.delve.lord:
        orders.let_pass(table, who)
    else:
        if table.delve.puzzle:
            puzzles.abandon(table)
        turns.take_turn(table, who)
        table.emit(ev.TurnEnded(who))


def reorder(table: Table, intent: Reorder) -> None:
    for who in intent.order:
        if who not in table.delve.fighters and who not in table.delve.figures:
            raise Refusal("dungeon-not-in", who=Char(who))
    table.emit(ev.Reordered(tuple(dict.fromkeys(intent.order))))


def values(state: State, figure: Figure) -> dict[str, int]:
    """A figure's changing numbers, under the keys that case files and `SetValue` use."""
    library = state.library
    abilities = (*stats.abilities(state, figure), *sorted(figure.cooldown))
    statuses = sorted({*library.statuses, *figure.status, *_starting_statuses(state, figure.who)})
    return {
        "life": stats.life(state, figure),
        "actions": figure.actions,
        **{f"resource.{key}": stats.resource(state, figure, key) for key in library.attribute_keys},
        **{f"status.{key}": figure.status.get(key, 0) for key in statuses},
        **{f"cooldown.{key}": figure.cooldown.get(key, 0) for key in abilities},
    }


def _starting_statuses(state: State, who: Who) -> list[str]:
    return list(state.characters[who].sheet.status) if who in state.characters else []


def label(state: State, key: str) -> Arg:
    kind, _, name = key.partition(".")
    match kind:
        case "resource":
            return names.attribute(state.library, name)
        case "status":
            return names.status(state, name)
        case "cooldown":
            return Say("dungeon-cooldown-of", ability=names.ability(state, name))
    return Say(f"dungeon-{kind}")


def settable(state: State, who: Who) -> dict[str, Arg]:
    figure = state.delve.figures.get(who) if state.playing else None
    if figure is None or figure.gone == "left" or (figure.gone and figure.owner is not None):
        return {}
    if figure.gone and not figure.creature and who not in state.delve.fighters:
        return {}
    return {key: label(state, key) for key in values(state, figure)}


def set_value(table: Table, intent: SetValue) -> None:
    state, who, key = table.state, intent.target, intent.key
    if key not in settable(state, who):
        raise Refusal("dungeon-not-settable", who=Char(who), key=echo(key))
    require_within(label(state, key), intent.value, 0, _most(state, table[who], key))
    table.emit(ev.ValueSet(who, key, intent.value, intent.value - values(state, table[who])[key]))
    if key == "life" and intent.value and table[who].gone:
        roster.put_back(table, who)
    effects.fall_if_spent(table, who)


def _most(state: State, figure: Figure, key: str) -> int:
    body = stats.body(state, figure)
    kind, _, name = key.partition(".")
    return {"life": body.life, "actions": ACTIONS, "resource": body.attribute(name)}.get(kind, MOST_TOKENS)
