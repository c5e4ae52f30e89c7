"""Rolls that cost no action: checks, extended actions, contests and traps."""

from msgspec.structs import replace

from rules.core.say import Char, Refusal
from rules.core.values import Term, Who
from rules.darkness.events import Challenged, ChallengeDropped, Contested, Pool, Progressed, Trapped
from rules.darkness.intents import Check, Contest, Decline, Oppose, Trap, Withdraw
from rules.darkness.play import Play, character, living
from rules.darkness.rolls import build_pool, check_traits, check_willpower, roll, spend_willpower
from rules.darkness.state import State
from rules.darkness.traits import ATHLETICS, COMPOSURE, DEXTERITY, WITS

LEAST_GOAL = 5
RESISTANCE = Term("resistance", -2)


def check_pool(state: State, intent: Check) -> Pool:
    if not intent.master:
        if intent.purpose:
            raise Refusal("darkness-degeneration-master")
        if intent.roller != intent.who or intent.secret:
            raise Refusal("darkness-check-master")
    roller = living(state, intent.roller)
    if intent.purpose and intent.willpower:
        raise Refusal("darkness-degeneration-willpower")
    # A Degeneration roll may be so many dice and no trait, given as the master's modifier.
    if intent.traits or not (intent.purpose and intent.modifier):
        check_traits(intent.traits)
    return build_pool(state, roller, intent.traits, intent)


def check(play: Play, intent: Check) -> None:
    pool = check_pool(play.state, intent)
    task = _task(play.state, intent)
    successes = roll(play, intent.roller, intent.purpose or "check", pool, secret=intent.secret)
    if task:
        total = task.total + successes
        play.emit(replace(task, traits=intent.traits, total=total, done=total >= task.goal))


def _task(state: State, intent: Check) -> Progressed | None:
    """The extended action that the check begins or goes on with, as it stands before the roll."""
    if intent.task is None and intent.goal is None:
        return None
    if intent.secret or intent.purpose:
        raise Refusal("darkness-instant-only")
    _check_goal(intent.goal)
    for task in state.characters[intent.roller].tasks:
        if task.task == intent.task:
            if intent.goal not in (None, task.goal):
                raise Refusal("darkness-goal-differs", goal=task.goal, total=task.total)
            return task
    return Progressed(intent.roller, intent.task, intent.traits, intent.goal or LEAST_GOAL, 0)


def _check_goal(goal: int | None) -> None:
    if goal is not None and goal < LEAST_GOAL:
        raise Refusal("darkness-goal-too-low", least=LEAST_GOAL)


def challenge(state: State, intent: Contest) -> Challenged:
    challenger = living(state, intent.who)
    living(state, intent.target)
    if intent.target == intent.who:
        raise Refusal("darkness-not-oneself")
    for who in (intent.who, intent.target):
        if waiting := state.challenge_of(who):
            raise Refusal("darkness-challenge-open", who=Char(waiting.who), target=Char(waiting.target))
    check_traits(intent.traits)
    check_traits(intent.against)
    _check_goal(intent.goal)
    return Challenged(
        intent.who,
        intent.target,
        intent.traits,
        intent.against,
        build_pool(state, challenger, intent.traits, intent),
        intent.goal,
        intent.mental,
        intent.irresistible,
        intent.willpower,
        intent.modifier,
    )


def contest(play: Play, intent: Contest) -> None:
    play.emit(challenge(play.state, intent))


def challenge_to(state: State, who: Who) -> Challenged:
    character(state, who)
    challenged = state.challenge_of(who)
    if challenged is None or challenged.target != who:
        raise Refusal("darkness-not-challenged", who=Char(who))
    return challenged


def resistance_refusal(challenged: Challenged) -> Refusal | None:
    if not challenged.mental or challenged.goal is None:
        return Refusal("darkness-resist-mental-only")
    return Refusal("darkness-resist-irresistible") if challenged.irresistible else None


def contest_pools(state: State, challenged: Challenged, intent: Oppose) -> tuple[Pool, Pool]:
    """The challenger's pool, and that of the one who answers."""
    target = state.characters[challenged.target]
    attacking = challenged.pool
    assert attacking is not None
    if intent.resist:
        if refusal := resistance_refusal(challenged):
            raise refusal
        if intent.willpower:
            raise Refusal("darkness-resist-or-dice")
        check_willpower(state, target)
        attacking = replace(attacking, terms=(*attacking.terms, RESISTANCE))
    return attacking, build_pool(state, target, challenged.against, intent)


def oppose(play: Play, intent: Oppose) -> None:
    challenged = challenge_to(play.state, intent.who)
    attacking, answering = contest_pools(play.state, challenged, intent)
    if intent.resist:
        spend_willpower(play, intent.who, resisting=True)
    score = roll(play, challenged.who, "contest", attacking)
    target_score = roll(play, intent.who, "oppose", answering)
    for race in play.state.races:
        if race.continued_by(challenged):
            score += race.score
            target_score += race.target_score
    winner = None
    if score != target_score and max(score, target_score) >= (challenged.goal or 0):
        winner = challenged.who if score > target_score else intent.who
    play.emit(Contested(challenged.who, intent.who, score, target_score, winner, challenged.goal))


def decline(play: Play, intent: Decline) -> None:
    play.emit(ChallengeDropped(challenge_to(play.state, intent.who).who, intent.who, "declined"))


def withdraw(play: Play, intent: Withdraw) -> None:
    challenged = play.state.challenge_of(intent.who)
    if challenged is None or challenged.who != intent.who:
        raise Refusal("darkness-nothing-to-withdraw")
    play.emit(ChallengeDropped(intent.who, challenged.target, "withdrawn"))


def reacts(play: Play, who: Who) -> bool:
    """The roll of someone taken by surprise."""
    pool = build_pool(play.state, play.state.characters[who], (WITS, COMPOSURE))
    return roll(play, who, "surprise", pool) > 0


def trap(play: Play, intent: Trap) -> None:
    victim = living(play.state, intent.target)
    leap = build_pool(play.state, victim, (DEXTERITY, ATHLETICS))
    notices = play.state.is_up(victim.who) and reacts(play, victim.who)
    play.emit(Trapped(victim.who, escapes=notices and roll(play, victim.who, "trap", leap) > 0))
