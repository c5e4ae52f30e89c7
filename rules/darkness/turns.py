"""Who is in a fight, in what order, and whose turn it is."""

from itertools import groupby

from rules.core.intents import End, Join, Leave
from rules.core.say import Char, Refusal
from rules.core.values import Who
from rules.darkness import events as ev
from rules.darkness.checks import reacts
from rules.darkness.intents import Start
from rules.darkness.play import Play, fight_with, living
from rules.darkness.state import State


def start(play: Play, intent: Start) -> None:
    sides = _sides(play.state, intent)
    fighters = tuple(sorted(sides))
    play.emit(ev.FightStarted(fighters, tuple(sides[who] for who in fighters), intent.lethal))
    # The order and the surprise may name someone who was called to the fight and chose to watch.
    if intent.order:
        play.emit(ev.Ordered(tuple(who for who in intent.order if who in sides), "agreed"))
    else:
        scores = {who: _roll_initiative(play, who) for who in fighters}
        play.emit(ev.Ordered(_ranked(play, scores), "rolled"))
    for who in intent.surprised:
        if who in sides:
            play.emit(ev.Surprised(who, reacts(play, who)))
    give_turn(play, 0)


def _sides(state: State, intent: Start) -> dict[Who, str]:
    """The side of each fighter, if the fight can start."""
    if state.combat:
        raise Refusal("darkness-fight-on")
    everyone = tuple(who for who in sorted(state.characters) if state.characters[who].track.status != "dead")
    fighters = intent.fighters or intent.order or everyone
    if not fighters:
        raise Refusal("darkness-no-fighters")
    for names in (fighters, intent.order, intent.surprised):
        check_each_once(names)
    own_sides = tuple(living(state, who).side for who in fighters)
    if intent.order and not set(intent.order) >= set(fighters):
        raise Refusal("darkness-order-incomplete", fighters=tuple(map(Char, fighters)))
    if intent.sides and len(intent.sides) != len(fighters):
        raise Refusal("darkness-sides-count", count=len(fighters))
    return dict(zip(fighters, intent.sides or own_sides, strict=True))


def check_each_once(names: tuple[Who, ...]) -> None:
    for who in names:
        if names.count(who) > 1:
            raise Refusal("darkness-named-twice", who=Char(who))


def _roll_initiative(play: Play, who: Who) -> tuple[int, ...]:
    roller = play.state.characters[who]
    face = play.dice.roll(10, secret=roller.hidden)
    play.emit(ev.InitiativeRolled(who, face, roller.sheet.dexterity, roller.sheet.composure))
    return play.combat.fighters[who].initiative or ()


def _ranked(play: Play, scores: dict[Who, tuple[int, ...]]) -> tuple[Who, ...]:
    """The highest first. Those who tie roll off, as often as it takes."""
    order: tuple[Who, ...] = ()
    for _, group in groupby(sorted(scores, key=scores.__getitem__, reverse=True), key=scores.__getitem__):
        tied = tuple(group)
        order += tied if len(tied) == 1 else _roll_off(play, tied)
    return order


def _roll_off(play: Play, tied: tuple[Who, ...]) -> tuple[Who, ...]:
    # That there is a tie at all would tell a hidden character's dexterity + composure.
    secret = any(play.state.characters[who].hidden for who in tied)
    faces = play.dice.rolls(len(tied), 10, secret=secret)
    play.emit(ev.RolledOff(tied, faces))
    return _ranked(play, {who: (face,) for who, face in zip(tied, faces, strict=True)})


def join(play: Play, intent: Join) -> None:
    combat, who = play.combat, intent.who
    newcomer = living(play.state, who)
    if who in combat.order:
        raise Refusal("darkness-already-fighting", who=Char(who))
    play.emit(ev.Joined(who, intent.side or newcomer.side))
    place = _place(play, who, combat.order)
    acted = combat.acted
    if play.combat.fighters[who].left_in == combat.round and who not in acted:
        acted += (who,)
    play.emit(ev.Ordered((*combat.order[:place], who, *combat.order[place:]), "joined", acted))
    resume(play)


def _place(play: Play, who: Who, order: tuple[Who, ...]) -> int:
    """Where a latecomer slots in. An agreed order has no numbers to beat, so there they go last."""
    fighters = play.combat.fighters
    if not any(fighter.initiative for fighter in fighters.values()):
        return len(order)
    score = fighters[who].initiative or _roll_initiative(play, who)
    for place, other in enumerate(order):
        theirs = fighters[other].initiative or ()
        if score > theirs or (score == theirs and _roll_off(play, tuple(sorted((who, other))))[0] == who):
            return place
    return len(order)


def leave(play: Play, intent: Leave) -> None:
    who = intent.who
    combat = fight_with(play.state, who)
    drop_attack(play, who)
    let_go(play, who)
    if holder := combat.fighters[who].held_by:
        play.emit(ev.HoldEnded(holder, who))
    play.emit(ev.Left(who))
    if combat.turn == who:
        give_turn(play, combat.order.index(who))


def end(play: Play, intent: End) -> None:
    combat = play.combat
    if combat.attack:
        play.emit(ev.AttackLapsed(combat.attack.who))
    play.emit(ev.FightEnded(combat.round))


def drop_attack(play: Play, who: Who) -> None:
    """Call off the unanswered attack that `who` made or faces. The attacker keeps their action."""
    attack = play.combat.attack
    if attack and who in (attack.who, attack.target):
        play.emit(ev.AttackLapsed(attack.who))


def let_go(play: Play, holder: Who) -> None:
    if prisoner := play.combat.prisoner(holder):
        play.emit(ev.HoldEnded(holder, prisoner))


def fall(play: Play, who: Who) -> None:
    """What follows from going down or dying."""
    challenge = play.state.challenge_of(who)
    if challenge and play.state.characters[who].track.status == "dead":
        play.emit(ev.ChallengeDropped(challenge.who, challenge.target, "lapsed"))
    if combat := play.state.combat_of(who):
        drop_attack(play, who)
        let_go(play, who)
        if combat.turn == who:
            end_turn(play)


def end_turn(play: Play) -> None:
    combat = play.combat
    assert combat.turn is not None
    give_turn(play, combat.order.index(combat.turn) + 1)


def resume(play: Play) -> None:
    """Start a new round if the fight stood still for want of anyone to act."""
    combat = play.combat
    if combat.turn is None:
        give_turn(play, len(combat.order))


def give_turn(play: Play, place: int) -> None:
    """Give the turn to the first who can act, from this place in the order on."""
    state, combat = play.state, play.combat
    round_, acted = combat.round, combat.acted
    if not any(map(state.is_up, combat.order)):
        play.emit(ev.TurnBegan(None, round_))
        return
    while True:
        for who in combat.order[place:]:
            if who in acted or not state.is_up(who):
                continue
            fighter = play.combat.fighters[who]
            if fighter.surprised and round_ == 1:
                play.emit(ev.Passed(who, "surprised"))
            elif fighter.owes_action:
                play.emit(ev.Passed(who, "dodged"))
            else:
                play.emit(ev.TurnBegan(who, round_))
                return
        place, round_, acted = 0, round_ + 1, ()
