"""From names as people type them to the exact ones on a sheet."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from rules.core.intents import Intent, SetValue
from rules.core.names import echo, fold, matches, pick
from rules.core.say import Refusal
from rules.core.values import Text, Who
from rules.darkness import traits
from rules.darkness.building import known_name
from rules.darkness.intents import Attack, Check, Contest, Draw, Rolling
from rules.darkness.sheet import Sheet
from rules.darkness.state import State

_SHORTEST_PREFIX = 3
_LIKE_A_TYPO = 85
_WILLPOWER = "willpower"
_SETTABLE_WORDS = traits.VALUE_WORDS | traits.words_for(
    {"bashing": ("contundenti",), "lethal": ("letali",), "aggravated": ("aggravate", "aggravati")}
)
_DEFENCE_WORDS = ("defence", "defense", "difesa")


def resolve(state: State, intent: Intent) -> Intent:
    if isinstance(intent, SetValue):
        return replace(intent, key=_SETTABLE_WORDS.get(fold(intent.key), intent.key))
    mover = state.characters.get(intent.roller if isinstance(intent, Check) else intent.who)
    if mover is None:
        return intent
    sheet = mover.sheet
    exact: dict[str, Any] = {}
    if isinstance(intent, Check | Contest):
        exact["traits"], spends = read_traits(sheet, intent.traits)
        exact["willpower"] = intent.willpower or spends
    if isinstance(intent, Check) and intent.task is not None:
        exact["task"] = _among(intent.task, [task.task for task in mover.tasks if task.task], partial=False)
    if isinstance(intent, Contest):
        exact["against"] = _their_traits(state, intent.target, intent.against)
    if isinstance(intent, Rolling) and intent.specialty is not None:
        name = Text(traits.SPECIALTY_WORDS.get(fold(intent.specialty), intent.specialty))
        exact["specialty"] = _among(name, [each for skill in sheet.skills for each in skill.specialties])
    if isinstance(intent, Attack | Draw):
        exact["weapon"] = _weapon(sheet, intent.weapon)
    if isinstance(intent, Attack):
        exact["second"] = _weapon(sheet, intent.second)
        exact["attribute"] = intent.attribute and _trait(sheet, intent.attribute)
    return replace(intent, **exact)


def read_traits(sheet: Sheet | None, typed: Iterable[str]) -> tuple[tuple[Text, ...], bool]:
    """The traits in words such as `Des + Lotta + FdV`, and whether Willpower is among them."""
    words = [word.strip() for item in typed for word in _parts(sheet, item) if word.strip()]
    names = [word for word in words if traits.VALUE_WORDS.get(fold(word)) != _WILLPOWER]
    return tuple(_trait(sheet, name) for name in names), len(names) < len(words)


def _parts(sheet: Sheet | None, typed: str) -> list[str]:
    return [typed] if fold(typed) in trait_words(sheet) else typed.replace(",", "+").split("+")


def trait_words(sheet: Sheet | None) -> Mapping[str, str]:
    own = {fold(skill.name): skill.name for skill in sheet.skills} if sheet else {}
    return traits.ATTRIBUTE_WORDS | traits.SKILL_WORDS | own


def _trait(sheet: Sheet | None, typed: str) -> Text:
    """Skills have any name, so a strange word is one that the sheet lacks, unless it looks like a slip."""
    words, wanted = trait_words(sheet), fold(typed)
    if wanted in words:
        return Text(words[wanted])
    if wanted in traits.VALUE_WORDS or wanted in _DEFENCE_WORDS or wanted.lstrip("-").isdigit():
        raise Refusal("darkness-not-a-trait", typed=echo(typed))
    begun = list(dict.fromkeys(name for word, name in words.items() if word.startswith(wanted)))
    if len(begun) == 1 and len(wanted) >= _SHORTEST_PREFIX:
        return Text(begun[0])
    if begun:
        raise Refusal("name-ambiguous", typed=echo(typed), names=tuple(map(traits.label, begun)))
    # A slip matters only if the name that was meant would add dice.
    rated = [word for word, name in words.items() if sheet is None or sheet.rating(name)]
    if slip := process.extractOne(wanted, rated, scorer=fuzz.ratio, score_cutoff=_LIKE_A_TYPO):
        raise Refusal("name-unknown", typed=echo(typed), names=traits.label(words[slip[0]]))
    return known_name(typed, {})


def _their_traits(state: State, target: Who, typed: tuple[Text, ...]) -> tuple[Text, ...]:
    """A hidden character's own skills answer only to their whole name, and are never suggested."""
    other = state.characters.get(target)
    sheet = other.sheet if other else None
    if other and other.hidden:
        said = {fold(word) for item in typed for word in _parts(sheet, item)}
        sheet = replace(other.sheet, skills=tuple(s for s in other.sheet.skills if fold(s.name) in said))
    names, spends = read_traits(sheet, typed)
    if spends:
        raise Refusal("darkness-their-willpower")
    return names


def _among(typed: Text, names: list[Text], *, partial: bool = True) -> Text:
    """The name that was meant, or `typed` as it is, for `decide` to take or refuse."""
    found = matches(typed, [(name, name) for name in names], partial=partial)
    return found[0] if len(found) == 1 else typed


def _weapon(sheet: Sheet, typed: Text | None) -> Text | None:
    if typed is None or not sheet.weapons:
        return typed
    return pick(typed, [(weapon.name, weapon.name) for weapon in sheet.weapons])


def rating(state: State, who: Who, typed: str) -> int | None:
    """The number that a name stands for in a free roll."""
    found = state.characters.get(who)
    if found is None:
        return None
    sheet, wanted = found.sheet, fold(typed)
    if name := trait_words(sheet).get(wanted):
        return sheet.rating(name)
    if wanted in _DEFENCE_WORDS:
        return sheet.defence
    values = {"armour": sheet.armour, "health": sheet.health, _WILLPOWER: found.willpower}
    return values.get(traits.VALUE_WORDS.get(wanted, ""))
