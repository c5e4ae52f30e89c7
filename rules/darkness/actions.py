"""What a fighter does with their action, and how the target answers."""

from rules.core.say import Char, Refusal
from rules.core.values import Term, Who
from rules.darkness import events as ev
from rules.darkness.attacks import declare, find_weapon, target_refusal
from rules.darkness.health import Harm
from rules.darkness.intents import Aim, Attack, AttackKind, BreakFree, Dodge, Draw, Pass, Release, Take
from rules.darkness.play import Play, fight_with, free_to_act, on_turn
from rules.darkness.rolls import build_pool, roll
from rules.darkness.state import State
from rules.darkness.traits import BRAWL, DEXTERITY, DODGE, STRENGTH
from rules.darkness.turns import end_turn, fall, let_go

MOST_AIM = 3

_HARM: dict[AttackKind, Harm] = {
    "brawl": "bashing",
    "melee": "lethal",
    "firearm": "lethal",
    "thrown": "lethal",
    "grab": "none",
}


def attack(play: Play, intent: Attack) -> None:
    combat = free_to_act(play.state, intent.who)
    attacked = declare(play.state, intent)
    if combat.prisoner(intent.who) not in (None, intent.target):
        let_go(play, intent.who)
    for name in attacked.weapons:
        if not combat.fighters[intent.who].holds(find_weapon(play.state.characters[intent.who].sheet, name)):
            play.emit(ev.Drew(intent.who, name))
    play.emit(attacked)
    if not attacked.asks:
        _strike(play, attacked, None)


def attack_on(state: State, who: Who) -> ev.Attacked:
    attacked = fight_with(state, who).attack
    if attacked is None or attacked.target != who:
        raise Refusal("darkness-not-attacked", who=Char(who))
    return attacked


def take(play: Play, intent: Take) -> None:
    attacked = attack_on(play.state, intent.who)
    play.emit(ev.Answered(intent.who, "take"))
    _strike(play, attacked, None)


def dodge_pool(state: State, intent: Dodge) -> ev.Pool:
    attacker = state.characters[attack_on(state, intent.who).who]
    speed = Term("their-dexterity", -attacker.sheet.dexterity)
    return build_pool(state, state.characters[intent.who], (DEXTERITY, DODGE), intent, [speed], attacker.who)


def dodge(play: Play, intent: Dodge) -> None:
    attacked = attack_on(play.state, intent.who)
    pool = dodge_pool(play.state, intent)
    play.emit(ev.Answered(intent.who, "free-dodge" if play.state.options.dodge == "free" else "dodge"))
    _strike(play, attacked, pool)


def _strike(play: Play, attacked: ev.Attacked, dodging: ev.Pool | None) -> None:
    who, target, harm = attacked.who, attacked.target, _HARM[attacked.kind]
    successes = tuple(
        [roll(play, who, "second" if at else "attack", pool) for at, pool in enumerate(attacked.pools)]
    )
    dodged = roll(play, target, "dodge", dodging) if dodging else None
    net = max(0, sum(successes) - (dodged or 0))
    if net and harm != "none":
        victim = play.state.characters[target]
        full_harm = victim.track.wounded(harm, net, aggravate=True)
        track = (
            full_harm
            if victim.npc or play.combat.lethal
            else victim.track.wounded(harm, net, aggravate=False)
        )
        falls = track.status if track.status != victim.track.status else None
        play.emit(ev.Struck(who, target, harm, successes, net, dodged, track, falls, track != full_harm))
        if falls:
            fall(play, target)
    else:
        play.emit(ev.Struck(who, target, harm, successes, net, dodged))
        if net:
            play.emit(ev.Grabbed(who, target))
    end_turn(play)


def draw(play: Play, intent: Draw) -> None:
    fighter = free_to_act(play.state, intent.who).fighters[intent.who]
    sheet = play.state.characters[intent.who].sheet
    candidates = sheet.weapons if intent.weapon is None else (find_weapon(sheet, intent.weapon),)
    stowed = [weapon for weapon in candidates if not fighter.holds(weapon)]
    if not stowed:
        raise Refusal("darkness-already-drawn" if candidates else "darkness-no-weapons")
    play.emit(ev.Drew(intent.who, stowed[0].name))
    end_turn(play)


def aim(play: Play, intent: Aim) -> None:
    fighter = free_to_act(play.state, intent.who).fighters[intent.who]
    if refusal := target_refusal(play.state, intent.who, intent.target, "firearm"):
        raise refusal
    so_far = fighter.aim if fighter.aim_at == intent.target else 0
    play.emit(ev.Aimed(intent.who, intent.target, min(so_far + 1, MOST_AIM)))
    end_turn(play)


def break_free_pool(state: State, intent: BreakFree) -> ev.Pool:
    holder = fight_with(state, intent.who).fighters[intent.who].held_by
    if holder is None:
        raise Refusal("darkness-not-held", who=Char(intent.who))
    grip = Term("their-strength", -state.characters[holder].sheet.strength)
    return build_pool(state, state.characters[intent.who], (STRENGTH, BRAWL), intent, [grip], holder)


def break_free(play: Play, intent: BreakFree) -> None:
    holder = on_turn(play.state, intent.who).fighters[intent.who].held_by
    if roll(play, intent.who, "break-free", break_free_pool(play.state, intent)) and holder:
        play.emit(ev.HoldEnded(holder, intent.who, broken=True))
    end_turn(play)


def release(play: Play, intent: Release) -> None:
    if fight_with(play.state, intent.who).prisoner(intent.who) is None:
        raise Refusal("darkness-not-holding", who=Char(intent.who))
    let_go(play, intent.who)


def pass_turn(play: Play, intent: Pass) -> None:
    on_turn(play.state, intent.who)
    play.emit(ev.Passed(intent.who, "choice"))
    end_turn(play)
