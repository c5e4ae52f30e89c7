"""A sheet as lines of `label: value`, read and written."""

import re
from typing import Any

from rules.core.names import echo, fold
from rules.core.say import Arg, Refusal, Say, labelled
from rules.core.sheets import EMPTY_DOTS, FULL_DOTS, Section, read_number
from rules.darkness import traits
from rules.darkness.building import key_label, known_name, read_dots, read_state, read_value
from rules.darkness.sheet import HEALTH_OVER_STAMINA, Altered, Sheet, Skill, Weapon

_LISTS = traits.words_for(
    {
        "skills": ("abilità", "skill", "abilities", "attitudini", "capacità", "conoscenze"),
        "specialties": ("specializzazioni", "specializzazione", "specialità", "specialty", "specialities"),
        "merits": ("pregi", "pregio", "meriti", "merit"),
        "weapons": ("armi", "arma", "weapon"),
        "states": ("stati alterati", "stato alterato", "stati", "altered states"),
    }
)
_HEADINGS = _LISTS | traits.words_for(
    {
        "attributes": ("attributi", "caratteristiche"),
        "other": ("altro", "altri tratti", "other traits", "vantaggi", "advantages", "equipaggiamento"),
        "flaws": ("difetti",),
    }
)
_GROUP = re.compile(r"\b(?:fisic|mental|social|physical)\w*")
_NOT_SKILLS = re.compile(
    "morality|moralita|humanity|umanita|blood|sangue|experience|esperienza|px|xp|age|eta|size|taglia"
    "|speed|velocita|defen[cs]e|difesa|initiative|iniziativa|generation|generazione"
)
_NOTHING = ("", "none", "no", "nessuno", "nessuna")
_PUT_AWAY = re.compile(r"\b(?:not drawn|undrawn|holstered|sheathed|non estratt\w|ripost\w|nel fodero)\b")
_FILLER = re.compile(r"\b(?:damage|danno|danni|drawn|estratt\w|in mano)\b|[,;:+()]| -(?= )")
_SEPARATOR = re.compile(r"[,;\n](?![^()]*\))")
_EMPTY_TRACK = re.compile(r"[□☐][□☐ ]*")
_MERIT_RATING = re.compile(rf"(?<=[^\W\d])(?:[ :(]+\d|[ :(]*[{FULL_DOTS}][{FULL_DOTS}{EMPTY_DOTS}]*)\)?$")
_DASH = re.compile(r" [-–—] (?![^()]*\))")
_WITH_NOTE = re.compile(r"([^(]*)(?:\((.*)\)\s*)?", re.DOTALL)
_NAME_THEN_VALUE = re.compile(r"([^\d:(●•○]*):?(.*)", re.DOTALL)


def is_heading(line: str) -> bool:
    return fold(line).strip(" :") != "" and _heading(line) in (*_HEADINGS, "")


def _heading(line: str) -> str:
    """The heading without its `physical`, `mental` or `social`."""
    return _GROUP.sub("", fold(line)).strip(" :")


def read_line(draft: dict[str, Any], section: str, label: str, value: str) -> bool:
    word = fold(label)
    under = _HEADINGS.get(_heading(section))
    if key := traits.ATTRIBUTE_WORDS.get(word) or traits.VALUE_WORDS.get(word):
        if key == "health" and _EMPTY_TRACK.fullmatch(value):
            draft[key] = read_value(key, len("".join(value.split())))
        elif value.strip():
            read_number(label, value)
            draft[key] = read_value(key, value)
        return True
    if key := _LISTS.get(word):
        for item in _listed(key, value):
            _read_listed(draft, key, item)
        return True
    if under == "weapons" and len(parts := _DASH.split(label, maxsplit=1)) == 2:
        label, value = parts[0], f"{parts[1]}, {value}"
    if word in traits.SKILL_WORDS and (under != "specialties" or _is_rating(value)):
        under = "skills"
    elif word in traits.MERIT_WORDS:
        under = "merits"
    elif _NOT_SKILLS.fullmatch(word) or not _belongs(under, word, value):
        return False
    _read_item(draft, str(under), label, value)
    return True


def _belongs(under: str | None, word: str, value: str) -> bool:
    """Whether a line with a label of the player's own reads as an item of the section above it."""
    match under:
        case "skills":
            return _is_rating(value)
        case "specialties":
            return bool(value.strip())
        case "merits":
            return not value.strip() or _is_rating(value)
        case "weapons":
            return any(kind in fold(value) for kind in traits.WEAPON_KIND_WORDS)
        case "states":
            return word in traits.STATE_WORDS
    return False


def _split(value: str) -> list[str]:
    return [item.strip() for item in _SEPARATOR.split(value) if fold(item) not in _NOTHING]


def _listed(key: str, value: str) -> list[str]:
    """A list's items. A comma may also part the details of one: `Pistola: fuoco, danno 2, Coltello: …`."""
    items: list[str] = []
    for part in _split(value):
        if items and _is_detail(key, items[-1], part):
            items[-1] += f", {part}" if ":" in items[-1] else f": {part}"
        else:
            items.append(_DASH.sub(": ", part, count=1) if key in ("specialties", "weapons") else part)
    return items


def _is_detail(key: str, item: str, part: str) -> bool:
    if key == "weapons":
        rest = fold(_FILLER.sub(" ", re.sub(r"\d", "", _PUT_AWAY.sub("", fold(part)))))
        return "(" not in item and (not rest or rest in traits.WEAPON_KIND_WORDS)
    names_skill = re.search(r"[:(]", part) or _DASH.search(part) or fold(part) in traits.SKILL_WORDS
    return key == "specialties" and ":" in item and not names_skill


def _without_note(value: str) -> tuple[str, str]:
    parts = _WITH_NOTE.fullmatch(value)
    return (parts[1].strip(), parts[2] or "") if parts else (value, "")


def _is_rating(value: str) -> bool:
    try:
        read_number("", _without_note(value)[0])
    except Refusal:
        return False
    return True


def _read_listed(draft: dict[str, Any], key: str, item: str) -> None:
    """One item of a list on a single line, such as `Pistola (fuoco, danno 2)`."""
    name, value = _without_note(item)
    if key == "merits":
        name, value = _MERIT_RATING.sub("", item), ""
    elif (key == "skills" or not value) and (parts := _NAME_THEN_VALUE.fullmatch(item)):
        name, value = parts[1], parts[2]
    _read_item(draft, key, name.strip(), value.strip())


def _read_item(draft: dict[str, Any], key: str, name: str, value: str) -> None:
    match key:
        case "skills" if value.strip():
            skill = str(known_name(name, traits.SKILL_WORDS))
            dots, note = _without_note(value)
            draft.setdefault("skills", {})[skill] = read_dots(skill, read_number(name, dots))
            if _split(note):
                _read_item(draft, "specialties", name, note)
        case "specialties":
            if not _split(value):
                raise Refusal("darkness-sheet-specialty-skill", name=echo(name))
            skill = str(known_name(name, traits.SKILL_WORDS))
            listed = draft.setdefault("specialties", {}).setdefault(skill, [])
            listed += [str(known_name(item, traits.SPECIALTY_WORDS)) for item in _split(value)]
        case "merits" if fold(value) not in ("no", "0", "false", "falso"):
            draft.setdefault("merits", []).append(str(known_name(name, traits.MERIT_WORDS)))
        case "weapons":
            draft.setdefault("weapons", {})[name] = _read_weapon(name, value)
        case "states":
            state = read_state(f"{name} {value}")
            draft.setdefault("states", []).append(f"{state.name} {state.dose}".removesuffix(" 1"))


def _read_weapon(name: str, value: str) -> dict[str, Any]:
    """`firearm, damage 2, not drawn`, in any order and either language."""
    words, put_away = _PUT_AWAY.subn("", fold(value))
    damage = re.search(r"\d{1,6}", words)
    rest = _FILLER.sub(" ", words.replace(damage[0], "", 1) if damage else words)
    kind = traits.WEAPON_KIND_WORDS.get(fold(rest))
    if kind is None:
        raise Refusal("darkness-sheet-weapon-kind", name=echo(name))
    return {"kind": kind, "damage": int(damage[0]) if damage else 0, "drawn": not put_away}


def sections(sheet: Sheet) -> tuple[Section, ...]:
    attributes = [labelled(traits.label(name), sheet.rating(name)) for name in traits.ATTRIBUTES]
    return (
        Section(Say("darkness-key-attributes"), tuple(attributes)),
        Section(Say("darkness-key-skills"), tuple(map(_skill_line, sheet.skills))),
        Section(Say("darkness-key-weapons"), tuple(map(_weapon_line, sheet.weapons))),
        Section(Say("darkness-key-other"), _other_lines(sheet)),
    )


def _skill_line(skill: Skill) -> Say:
    if not skill.specialties:
        return labelled(traits.label(skill.name), skill.dots)
    specialties = tuple(map(traits.label, skill.specialties))
    return Say("darkness-line-skill", label=traits.label(skill.name), dots=skill.dots, names=specialties)


def _weapon_line(weapon: Weapon) -> Say:
    return Say(
        "darkness-line-weapon",
        name=weapon.name,
        kind=weapon.kind,
        damage=weapon.damage,
        drawn=int(weapon.drawn),
    )


def _other_lines(sheet: Sheet) -> tuple[Say, ...]:
    values: dict[str, Arg] = {"armour": sheet.armour}
    # Willpower and Health are left out while they follow the attributes, so that they still do after an edit.
    if sheet.willpower != sheet.resolve + sheet.composure:
        values["willpower"] = sheet.willpower
    if sheet.health != sheet.stamina + HEALTH_OVER_STAMINA:
        values["health"] = sheet.health
    if sheet.merits:
        values["merits"] = tuple(map(traits.label, sheet.merits))
    if sheet.states:
        values["states"] = tuple(map(_state_label, sheet.states))
    return tuple(labelled(key_label(key), value) for key, value in values.items())


def _state_label(state: Altered) -> Say:
    name = Say(f"darkness-term-{state.name}")
    return name if state.dose == 1 else Say("darkness-line-dose", name=name, dose=state.dose)
