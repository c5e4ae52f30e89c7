"""Building a pool, and rolling it."""

from collections.abc import Iterable

from rules.core.dice import Dice
from rules.core.say import Char, Refusal
from rules.core.values import Term, Text, Who
from rules.darkness.events import Grade, Pool, Rolled, Spent, Why
from rules.darkness.intents import Rolling
from rules.darkness.play import Play
from rules.darkness.state import HIGHEST_THRESHOLD, LOWEST_THRESHOLD, Character, State
from rules.darkness.traits import ATTRIBUTES, QUICK_DRAW, label

LARGEST_POOL = 200
LARGEST_MODIFIER = 3
WILLPOWER_DICE = 3
TRIPTYCH = 3
"""As many 1s set it off, and as many successes must be left to survive it."""

GRADES: tuple[Grade, ...] = ("failure", "minimal", "normal", "good", "good", "exceptional")
"""By number of successes."""

WILLPOWER = Term("willpower", WILLPOWER_DICE)
NOTHING_DECLARED = Rolling()

_DULLED = {"alcohol": -1, "marijuana": -1, "hallucinogens": -1, "heroin": -2, "barbiturates": -2}
_BODILY = frozenset({"strength", "stamina"})
_SOCIAL = frozenset({"presence", "manipulation", "composure"})


def check_traits(traits: tuple[Text, ...]) -> None:
    """One or more attributes, or one attribute and one skill."""
    skills = [trait for trait in traits if trait not in ATTRIBUTES]
    if len(skills) > 1:
        raise Refusal("darkness-two-skills", skills=tuple(map(label, skills)))
    if len(skills) == len(traits):
        if skills:
            raise Refusal("darkness-skill-alone", skill=label(skills[0]))
        raise Refusal("darkness-no-traits")
    if skills and len(traits) > 2:
        raise Refusal("darkness-skill-with-many", skill=label(skills[0]))
    if len(set(traits)) < len(traits):
        raise Refusal("darkness-trait-twice")


def build_pool(
    state: State,
    roller: Character,
    traits: tuple[Text, ...],
    declared: Rolling = NOTHING_DECLARED,
    extra: Iterable[Term] = (),
    against: Who | None = None,
) -> Pool:
    """The traits, the `extra` terms of this kind of roll, and all that was declared or weighs on it."""
    terms = [Term("trait", roller.sheet.rating(trait), trait) for trait in traits]
    terms += [term for term in extra if term.value]
    if declared.specialty is not None:
        terms += _specialty(roller, traits, declared.specialty)
    if declared.modifier:
        if abs(declared.modifier) > LARGEST_MODIFIER and not declared.master:
            raise Refusal("darkness-modifier-range", most=LARGEST_MODIFIER)
        terms.append(Term("modifier", declared.modifier))
    if roller.sheet.states:
        terms += _altered(roller, traits)
    if state.options.wound_penalties and roller.track.penalty:
        terms.append(Term("wounds", roller.track.penalty))
    if declared.willpower:
        check_willpower(state, roller)
        terms.append(WILLPOWER)
    pool = Pool(tuple(terms), _threshold(state, declared), against)
    if pool.size > LARGEST_POOL:
        raise Refusal("darkness-pool-too-large", most=LARGEST_POOL)
    return pool


def _specialty(roller: Character, traits: tuple[Text, ...], name: Text) -> list[Term]:
    listed = [specialty for trait in traits for specialty in roller.sheet.specialties(trait)]
    if not listed:
        raise Refusal("darkness-no-specialties", name=label(name))
    if name not in listed:
        raise Refusal("darkness-specialty-unlisted", name=label(name), names=tuple(map(label, listed)))
    return [] if name == QUICK_DRAW else [Term("specialty", 1, name)]


def _altered(roller: Character, traits: tuple[Text, ...]) -> list[Term]:
    terms = []
    for altered in roller.sheet.states:
        if altered.name in _DULLED:
            terms.append(Term(altered.name, _DULLED[altered.name] * altered.dose))
            continue
        if not _BODILY.isdisjoint(traits):
            terms.append(Term(altered.name, 1))
        if not _SOCIAL.isdisjoint(traits):
            terms.append(Term(altered.name, -1))
    return terms


def _threshold(state: State, declared: Rolling) -> int:
    if declared.threshold is None:
        return state.options.threshold
    if not declared.master:
        raise Refusal("darkness-threshold-master", threshold=state.options.threshold)
    if not LOWEST_THRESHOLD <= declared.threshold <= HIGHEST_THRESHOLD:
        raise Refusal("darkness-threshold-range", least=LOWEST_THRESHOLD, most=HIGHEST_THRESHOLD)
    return declared.threshold


def willpower_refusal(state: State, spender: Character) -> Refusal | None:
    """Why no point can be spent now. One that was declared for a roll still to come is as good as spent."""
    who = spender.who
    combat, challenge = state.combat_of(who), state.challenge_of(who)
    waiting = (challenge, combat.attack if combat else None)
    promised = any(move and move.who == who and move.willpower for move in waiting)
    if spender.willpower - promised <= 0:
        return Refusal("darkness-no-willpower", who=Char(who))
    if combat and (promised or combat.fighters[who].spent_in == combat.round):
        return Refusal("darkness-willpower-once", who=Char(who))
    return None


def check_willpower(state: State, spender: Character) -> None:
    if refusal := willpower_refusal(state, spender):
        raise refusal


def spend_willpower(play: Play, who: Who, *, resisting: bool = False) -> None:
    play.emit(Spent(who, play.state.characters[who].willpower - 1, resisting))


def roll(play: Play, who: Who, why: Why, pool: Pool, *, secret: bool = False) -> int:
    """Pay for the pool's Willpower, roll it, and give the successes that remain."""
    characters = play.state.characters
    if WILLPOWER in pool.terms:
        if characters[who].willpower:
            spend_willpower(play, who)
        else:
            # The point went elsewhere between the declaration and the roll.
            pool = Pool(tuple(term for term in pool.terms if term != WILLPOWER), pool.threshold, pool.against)
    hidden = characters[who].hidden or (pool.against is not None and characters[pool.against].hidden)
    size = pool.size
    faces, added = _throw(play.dice, max(size, 1), secret or hidden)
    needed = pool.threshold if size > 0 else 10
    successes = sum([face >= needed for face in faces + added])
    ones = faces.count(1) + (added.count(1) if play.state.options.triptych_counts_rerolls else 0)
    triptych = ones if ones >= TRIPTYCH else 0
    if triptych:
        successes = successes - ones if successes - ones >= TRIPTYCH else 0
    grade = "critical-failure" if size <= 0 and faces[0] == 1 else GRADES[min(successes, len(GRADES) - 1)]
    play.emit(Rolled(who, why, pool, faces, added, successes, grade, triptych, secret))
    return successes


def _throw(dice: Dice, count: int, secret: bool) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The first throw, and the dice that its 10s add, again and again."""
    faces = dice.rolls(count, 10, secret=secret)
    added: tuple[int, ...] = ()
    owed = faces.count(10)
    while owed:
        more = dice.rolls(owed, 10, secret=secret)
        added += more
        owed = more.count(10)
    return faces, added
