"""Reading a sheet line by line, as people write one."""

import re
from typing import Any

from rules.body_mind.building import TRAIT_KEYS, bad_trauma
from rules.body_mind.sheet_words import flag_called, grade_called, key_called, stat_called, stored_trait_name
from rules.body_mind.stats import STATS
from rules.core.names import echo
from rules.core.say import Refusal
from rules.core.sheets import read_number

_DIE = re.compile(r"(?:1? ?d ?)?(\d{1,6})(?:[.,]0)?", re.IGNORECASE)
_DIE_AFTER = re.compile(r"(?:^|[\s,;/(+-])(?:dado |die )?1?d(\d{1,6})\)?$", re.IGNORECASE)
_ASIDE_AFTER = re.compile(r"([^()]*)\(([^()]*)\)")


def read_line(draft: dict[str, Any], section: str, label: str, value: str) -> bool:
    key, under = key_called(label), key_called(section)
    if key in STATS and under == "trauma":
        key = f"trauma-{key}"
    match key:
        case "body" | "mind":
            draft.update(_characteristic(key, label, value))
        case "body_die" | "mind_die":
            draft[key] = _sides(label, value)
        case "die":
            draft["body_die"] = draft["mind_die"] = _sides(label, value)
        case "pills":
            draft[key] = read_number(label, value)
        case "armed":
            draft[key] = _flag(label, value)
        case "trauma" | "trauma-body" | "trauma-mind":
            draft["trauma"] = draft.get("trauma", {}) | _traumas(f"{key.partition('-')[2]} {value}", value)
        case "excellences" | "themes":
            # `Eccellenza (pugni) +3` comes as the value `+3 (pugni)`.
            named = _ASIDE_AFTER.fullmatch(value)
            return bool(named and _trait(draft, key, named[2], named[1]))
        case _:
            return _other_line(draft, under, label, value)
    return True


def _other_line(draft: dict[str, Any], under: str | None, label: str, value: str) -> bool:
    if (named := _ASIDE_AFTER.fullmatch(label)) and (key := key_called(named[1])) in TRAIT_KEYS:
        return _trait(draft, key, named[2], value)
    if under not in TRAIT_KEYS:
        return False
    if aside := _ASIDE_AFTER.fullmatch(value):
        label, value = f"{label} ({aside[2]})", aside[1]
    return _trait(draft, under, label, value)


def _trait(draft: dict[str, Any], key: str, name: str, value: str) -> bool:
    try:
        bonus = read_number(name, value)
    except Refusal:
        return False
    draft[key] = draft.get(key, {}) | {stored_trait_name(name.strip()): bonus}
    return True


def _characteristic(key: str, label: str, value: str) -> dict[str, int]:
    """`3`, or with its die: `3 (d8)`."""
    die = _DIE_AFTER.search(value)
    if die is None:
        return {key: read_number(label, value)}
    rating = value[: die.start()].rstrip(" ,;/(+-")
    return {f"{key}_die": int(die[1])} | ({key: read_number(label, rating)} if rating else {})


def _sides(label: str, value: str) -> int:
    if die := _DIE.fullmatch(value.strip()):
        return int(die[1])
    raise Refusal("body-mind-not-a-die", label=echo(label), value=echo(value))


def _flag(label: str, value: str) -> bool:
    flag = flag_called(value.partition("(")[0])
    if flag is None:
        raise Refusal("body-mind-not-yes-or-no", label=echo(label), value=echo(value))
    return flag


def _traumas(phrase: str, as_typed: str) -> dict[str, str]:
    """Characteristics and grades, paired in the order in which they come: `grave (Corpo), Mente serio`."""
    words = re.findall(r"\w+", re.sub(r"\(\s*[-−]\d+\s*\)", "", phrase))
    stats = [stat for stat in map(stat_called, words) if stat]
    grades = [grade for grade in map(grade_called, words) if grade]
    if not stats and grades == ["none"]:
        return {}
    if not stats or len(stats) != len(grades):
        raise bad_trauma(as_typed)
    return dict(zip(stats, grades, strict=True))
