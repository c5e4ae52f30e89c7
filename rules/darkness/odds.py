"""The chances of a move, or of a pool in a player's own words."""

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise

from msgspec.structs import replace

from rules.core.intents import Intent
from rules.core.names import fold
from rules.core.odds import Chances
from rules.core.say import Arg, Char, Refusal, Say
from rules.core.values import Who
from rules.core.view import Viewer
from rules.darkness import actions, checks
from rules.darkness.attacks import declare
from rules.darkness.chances import Throw, leads, successes, total
from rules.darkness.events import Challenged, Pool
from rules.darkness.intents import Attack, BreakFree, Check, Contest, Dodge, Oppose, Rolling, Take
from rules.darkness.resolving import read_traits, trait_words
from rules.darkness.rolls import GRADES, WILLPOWER_DICE, build_pool, check_traits, willpower_refusal
from rules.darkness.secrets import sees
from rules.darkness.state import Options, State

LARGEST_POOL = 60
_MOST_WOUNDS = 6
_SO_MANY_DICE = re.compile(r"([-−]?\d{1,6})(?: ?(?:dice|die|dadi|dado))?")
_MODIFIER = re.compile(r"([+-]) ?(\d{1,6})\s*$")


def quick_odds(state: State, who: Who | None, typed: str) -> list[Chances]:
    """`7`, `7 dadi` or `Des + Lotta - 2`, each without Willpower and with it."""
    size = _pool_size(state, who, typed)
    if size is None:
        return []
    throws = [_throw(state.options, size + more, state.options.threshold) for more in (0, WILLPOWER_DICE)]
    return [_grades(throws[0]), _boosted(_grades(throws[1]))]


def _pool_size(state: State, who: Who | None, typed: str) -> int | None:
    typed = typed.strip().lower().replace("−", "-")
    if number := _SO_MANY_DICE.fullmatch(typed):
        return int(number[1])
    if who is None or who not in state.characters:
        return None
    roller, modifier = state.characters[who], _MODIFIER.search(typed)
    words = (typed[: modifier.start()] if modifier else typed).split("+")
    if fold(words[0]) not in trait_words(roller.sheet) or any(re.search(r"\d", word) for word in words):
        return None
    rolled, _ = read_traits(roller.sheet, words)
    check_traits(rolled)
    return build_pool(state, roller, rolled).size + (int(modifier[1] + modifier[2]) if modifier else 0)


def odds(state: State, intent: Intent, viewer: Viewer) -> list[Chances]:
    """The move as given and, if it has no Willpower and could, with it."""
    found = _chances(state, intent, viewer)
    if found is None:
        return []
    if isinstance(intent, Rolling) and _could_spend(state, intent):
        boosted = _chances(state, replace(intent, willpower=True), viewer)
        return [found, _boosted(boosted)] if boosted else [found]
    return [found]


def _could_spend(state: State, intent: Rolling) -> bool:
    if intent.willpower or (isinstance(intent, Oppose) and intent.resist):
        return False
    if isinstance(intent, Check):
        return not intent.purpose and not willpower_refusal(state, state.characters[intent.roller])
    return not willpower_refusal(state, state.characters[intent.who])


def _chances(state: State, intent: Intent, viewer: Viewer) -> Chances | None:
    def throw(who: Who, pool: Pool) -> Throw:
        if not sees(state, viewer, who, pool.against):
            raise Refusal("darkness-odds-hidden")
        return _throw(state.options, pool.size, pool.threshold)

    match intent:
        case Check():
            return _grades(throw(intent.roller, checks.check_pool(state, intent)))
        case BreakFree():
            return _grades(throw(intent.who, actions.break_free_pool(state, intent)))
        case Contest():
            return _contest(state, checks.challenge(state, intent), Oppose(who=intent.target), throw)
        case Oppose():
            return _contest(state, checks.challenge_to(state, intent.who), intent, throw)
        case Attack() | Take() | Dodge():
            attack = (
                declare(state, intent) if isinstance(intent, Attack) else actions.attack_on(state, intent.who)
            )
            dodge = (
                throw(intent.who, actions.dodge_pool(state, intent)) if isinstance(intent, Dodge) else None
            )
            blows = [throw(attack.who, pool) for pool in attack.pools]
            return _wounds(attack.target, blows, dodge, grab=attack.kind == "grab")
    return None


def _throw(options: Options, size: int, threshold: int) -> Throw:
    if size > LARGEST_POOL + WILLPOWER_DICE:
        raise Refusal("darkness-odds-too-large", most=LARGEST_POOL)
    return Throw(size, threshold, options.triptych_counts_rerolls)


def _boosted(chances: Chances) -> Chances:
    return Chances(Say("darkness-odds-willpower", title=chances.title), chances.outcomes)


def _dice(throw: Throw) -> Say:
    return Say("darkness-dice", dice=max(0, throw.size))


def _grades(throw: Throw) -> Chances:
    exactly = successes(throw, len(GRADES) - 1)
    by_grade: dict[str, Fraction] = {}
    if throw.size <= 0:
        by_grade["critical-failure"] = Fraction(1, 10)
        by_grade["failure"] = -by_grade["critical-failure"]
    for grade, chance in zip(GRADES, [*exactly, 1 - sum(exactly, Fraction())], strict=True):
        by_grade[grade] = by_grade.get(grade, Fraction()) + chance
    outcomes = tuple((Say(f"darkness-grade-{grade}"), chance) for grade, chance in by_grade.items())
    return Chances(_dice(throw), outcomes)


def _wounds(target: Who, blows: list[Throw], dodge: Throw | None, *, grab: bool) -> Chances:
    most = 1 if grab else _MOST_WOUNDS
    if dodge:
        at_least = [Fraction(1), *leads(blows, dodge, range(1, most + 1))]
        exactly = [more - less for more, less in pairwise(at_least)]
    else:
        exactly = total(blows, _MOST_WOUNDS)[:most]
    labels: list[Arg] = [Say("darkness-odds-wounds", count=count) for count in range(most)]
    labels.append(Say("darkness-odds-wounds-or-more", count=most))
    if grab:
        labels = [Say("darkness-odds-not-held"), Say("darkness-odds-held")]
    title = Say(
        "darkness-odds-attack", who=Char(target), dice=tuple(map(_dice, blows)), dodges=int(bool(dodge))
    )
    return Chances(title, tuple(zip(labels, [*exactly, 1 - sum(exactly, Fraction())], strict=True)))


def _contest(
    state: State, challenge: Challenged, answer: Oppose, throw: Callable[[Who, Pool], Throw]
) -> Chances:
    """Who scores more in this exchange."""
    pools = checks.contest_pools(state, challenge, answer)
    mine, theirs = throw(challenge.who, pools[0]), throw(challenge.target, pools[1])
    wins, holds = leads([mine], theirs, (1, 0))
    outcomes = (
        (Say("darkness-odds-ahead", who=Char(challenge.who)), wins),
        (Say("darkness-odds-tie"), holds - wins),
        (Say("darkness-odds-ahead", who=Char(challenge.target)), 1 - holds),
    )
    return Chances(Say("darkness-odds-contest", mine=_dice(mine), theirs=_dice(theirs)), outcomes)
