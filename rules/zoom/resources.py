"""Body, Ghost and Harm outside actions: spending, recovery, and the master's corrections."""

from rules.core.intents import SetValue
from rules.core.names import echo
from rules.core.say import Char, Refusal
from rules.core.sheets import DEAD, Condition
from rules.zoom import events as ev
from rules.zoom.content import LARGEST
from rules.zoom.intents import Regain, Spend
from rules.zoom.play import Play, amount_of, require_actor, require_no_debt, require_range
from rules.zoom.sheet import label
from rules.zoom.state import DICE, Actor, State


def spend(play: Play, intent: Spend) -> None:
    require_no_debt(play.state)
    actor = require_actor(play.state, intent.who)
    if actor.out:
        raise Refusal("zoom-is-out", who=Char(actor.who))
    require_range("amount", intent.amount, 1, LARGEST)
    if not actor.can_pay(intent.resource, intent.amount):
        left = amount_of(intent.resource, actor.has(intent.resource))
        raise Refusal("zoom-not-enough", who=Char(actor.who), left=left)
    play.emit(ev.Paid(actor.who, intent.resource, intent.amount, "spend", text=intent.text))


def regain(play: Play, intent: Regain) -> None:
    require_no_debt(play.state)
    actor = require_actor(play.state, intent.target)
    if actor.fighting:
        raise Refusal("zoom-no-rest-in-scene")
    if actor.dead:
        raise Refusal("zoom-is-dead", who=Char(actor.who))
    if intent.amount < 1:
        require_range("amount", intent.amount, 1, LARGEST)
    missing = actor.harm
    if intent.resource != "harm":
        missing = getattr(actor.sheet, intent.resource) - actor.has(intent.resource)
    play.emit(ev.Regained(actor.who, intent.resource, min(intent.amount, missing)))


def ranges(state: State, actor: Actor) -> dict[str, tuple[int, int]]:
    """What a master may set now, with the least and the most of each."""
    found = {"body": (0, actor.sheet.body), "ghost": (0, actor.sheet.ghost), "harm": (0, LARGEST)}
    if state.conflict and actor.fighting and not actor.out:
        found["defence_modifier"] = (-LARGEST, LARGEST)
        if not state.committing and not actor.asymmetric:
            found["reserve"] = (0, DICE - 1)
        if state.conflict.goal and state.conflict.winner is None:
            found["progress"] = (0, state.conflict.goal)
    return found


def set_value(play: Play, intent: SetValue) -> None:
    actor = require_actor(play.state, intent.target)
    settable = ranges(play.state, actor)
    if intent.key not in settable:
        raise Refusal("zoom-not-settable", key=echo(intent.key), keys=tuple(map(label, settable)))
    require_range(intent.key, intent.value, *settable[intent.key])
    if any(debt.who == actor.who for debt in play.state.debts):
        raise Refusal("zoom-answer-first", who=Char(actor.who))
    play.emit(ev.ValueSet(actor.who, intent.key, intent.value))
    if intent.key == "progress" and play.state.conflict:
        play.advance(actor.who, intent.value - play.state.conflict.points(actor.side))
    if play.state[actor.who].out and not actor.out:
        play.emit(ev.WentOut(actor.who))


def condition(actor: Actor) -> Condition:
    tallies = {
        "body_spent": actor.sheet.body - actor.body,
        "ghost_spent": actor.sheet.ghost - actor.ghost,
        "harm": actor.harm_before_fight if actor.fighting else actor.harm,
        DEAD: int(actor.dead),
    }
    return {key: value for key, value in tallies.items() if value}
