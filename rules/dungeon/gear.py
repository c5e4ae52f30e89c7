"""Potions, shields, and items that change hands."""

from rules.core.say import Char, Refusal
from rules.core.values import Who
from rules.dungeon import effects, grid, names, stats
from rules.dungeon import events as ev
from rules.dungeon.intents import Discard, Drink, Give, Shield
from rules.dungeon.state import Figure, State
from rules.dungeon.table import Table, check_actions, check_declaration, on_board

GearMove = Drink | Give | Discard | Shield


def check(state: State, figure: Figure, intent: GearMove) -> None:
    who = Char(figure.who)
    if isinstance(intent, Shield):
        if not stats.owns_shield(state, figure):
            raise Refusal("dungeon-no-shield", who=who)
        if figure.shield == intent.on:
            raise Refusal("dungeon-shield-is-on" if intent.on else "dungeon-shield-is-off")
        check_declaration(state)
        return
    if intent.item not in state.gear.get(figure.who, ()):
        raise Refusal("dungeon-not-carried", who=who, item=names.item(state, intent.item))
    if isinstance(intent, Drink):
        if not stats.item(state.library, intent.item).potion:
            raise Refusal("dungeon-not-a-potion", item=names.item(state, intent.item))
        check_actions(figure)
    if isinstance(intent, Give) and grid.distance(figure.at, on_board(state, intent.target).at) != 1:
        raise Refusal("dungeon-give-adjacent")


def handle(table: Table, intent: GearMove) -> None:
    who = intent.who
    check(table.state, table[who], intent)
    match intent:
        case Shield():
            table.emit(ev.ShieldSet(who, intent.on))
        case Drink():
            table.spend(who)
            table.emit(ev.Parted(who, intent.item, "drank"))
            effects.affect(table, who, stats.item(table.state.library, intent.item))
        case Give():
            table.emit(ev.Parted(who, intent.item, "gave", intent.target))
            effects.weigh(table, intent.target)
        case Discard():
            table.emit(ev.Parted(who, intent.item, "discarded"))
    _lower_lost_shield(table, who)


def _lower_lost_shield(table: Table, who: Who) -> None:
    if table[who].shield and not stats.owns_shield(table.state, table[who]):
        table.emit(ev.ShieldSet(who, False))
