"""The master's last word."""

from rules.core.intents import Reorder, SetValue, Skip
from rules.core.names import echo
from rules.core.say import Char, Refusal
from rules.core.values import Who
from rules.darkness import actions
from rules.darkness import events as ev
from rules.darkness.building import key_label
from rules.darkness.health import WOUNDS, fitted
from rules.darkness.intents import Take, Waive, Waiver
from rules.darkness.play import Play, character, fight_with
from rules.darkness.state import Combat
from rules.darkness.turns import check_each_once, end_turn, fall, give_turn, resume

SETTABLE = (*WOUNDS, "willpower")


def skip(play: Play, intent: Skip) -> None:
    """A skipped answer is the one that changes least: an attack is taken, and a challenge lapses."""
    combat, target = play.state.combat, intent.target
    challenges = [each for each in play.state.challenges if target in (None, each.target)]
    if combat and combat.attack and target in (None, combat.attack.target):
        actions.take(play, Take(who=combat.attack.target))
    elif challenges:
        play.emit(ev.ChallengeDropped(challenges[0].who, challenges[0].target, "lapsed"))
    elif combat and combat.turn and target in (None, combat.turn):
        if combat.attack:
            play.emit(ev.AttackLapsed(combat.turn))
        play.emit(ev.Passed(combat.turn, "skipped"))
        end_turn(play)
    elif combat and combat.turn:
        raise Refusal("darkness-skip-not-up", who=Char(combat.turn))
    else:
        raise Refusal("darkness-nobody-to-skip")


def reorder(play: Play, intent: Reorder) -> None:
    """Those named go first. Whoever has had this round's turn does not get another."""
    combat = play.combat
    check_each_once(intent.order)
    for who in intent.order:
        fight_with(play.state, who)
    if combat.attack:
        raise Refusal("darkness-answer-first", who=Char(combat.attack.target))
    gone = combat.order[: combat.order.index(combat.turn)] if combat.turn else ()
    acted = tuple(who for who in combat.order if who in gone or who in combat.acted)
    order = (*intent.order, *(who for who in combat.order if who not in intent.order))
    play.emit(ev.Ordered(order, "ruled", acted))
    give_turn(play, 0)


def set_value(play: Play, intent: SetValue) -> None:
    """A value past what the sheet can bear is capped, and lighter wounds make room for worse ones."""
    target, key = character(play.state, intent.target), intent.key
    if key not in SETTABLE:
        raise Refusal("name-unknown", typed=echo(key), names=tuple(map(key_label, SETTABLE)))
    if intent.value < 0:
        raise Refusal("darkness-set-negative", label=key_label(key))
    combat = play.state.combat_of(target.who)
    values = {kind: getattr(target.track, kind) for kind in WOUNDS} | {"willpower": target.willpower}
    before, values[key] = values[key], intent.value
    if key == "aggravated" and intent.value > before and combat and not (combat.lethal or target.npc):
        raise Refusal("darkness-set-not-lethal")
    track = fitted(target.track.boxes, values)
    play.emit(ev.ValueSet(target.who, key, before, track, min(values["willpower"], target.sheet.willpower)))
    if track.status != "ok":
        fall(play, target.who)
    elif combat:
        resume(play)


def waivable(combat: Combat, who: Who) -> list[Waiver]:
    fighter = combat.fighters[who]
    binding: dict[Waiver, bool] = {
        "surprise": combat.is_surprised(who),
        "owed-action": fighter.owes_action,
        "willpower-limit": fighter.spent_in == combat.round,
        "hold": fighter.held_by is not None,
    }
    return [rule for rule, binds in binding.items() if binds]


def waive(play: Play, intent: Waive) -> None:
    if intent.rule not in waivable(fight_with(play.state, intent.target), intent.target):
        raise Refusal("darkness-nothing-to-waive", who=Char(intent.target))
    play.emit(ev.Waived(intent.target, intent.rule))
