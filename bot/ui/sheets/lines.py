"""A sheet's numbers as lines of a card."""

from collections.abc import Mapping
from typing import Any

from bot.services.characters.ledger import Sheet
from bot.store.sheets import SheetRow
from bot.voice import Voice, escape
from rules.core.say import Say, signed
from rules.core.sheets import Condition, SheetRules

_BETWEEN = " · "


def mention(user: int | None) -> str:
    return f"<@{user}>" if user else "—"


def about(row: SheetRow, voice: Voice) -> str:
    kind = "hidden" if row.hidden else "npc" if row.npc else "player" if row.owner_id else "unclaimed"
    return voice("sheet-about", game=Say(f"{row.game}-name"), kind=kind, player=mention(row.owner_id))


def number_lines(rules: SheetRules[Any], numbers: Any, voice: Voice) -> list[str]:
    lines = []
    for section in rules.sections(numbers):
        title = voice.markdown(section.title)
        if items := [_item(voice.markdown(line).removeprefix(f"{title}: ")) for line in section.lines]:
            lines += [f"**{title}**", _BETWEEN.join(items)]
    return lines


def change_lines(rules: SheetRules[Any], before: Any, after: Any, voice: Voice) -> list[str]:
    """What differs, as in `Strength: 2 → **3**`."""
    lines = []
    for old, new in zip(rules.sections(before), rules.sections(after), strict=True):
        was, now = ([voice.markdown(line) for line in each.lines] for each in (old, new))
        gone = [line for line in was if line not in now]
        for line in (line for line in now if line not in was):
            label, _, value = line.partition(": ")
            if earlier := next((each for each in gone if value and each.startswith(f"{label}: ")), None):
                gone.remove(earlier)
                lines.append(f"{earlier} → **{value}**")
            else:
                lines.append(f"＋ **{line}**")
        lines += [f"− ~~{line}~~" for line in gone]
    return lines


def condition_lines(rules: SheetRules[Any], sheet: Sheet, voice: Voice) -> list[str]:
    lines = list(map(voice.markdown, rules.describe(sheet.numbers, sheet.condition)))
    if sheet.experience:
        lines.append(voice("sheet-experience", points=sheet.experience))
    if sheet.pending:
        lines.append(voice("sheet-pending"))
    return lines


def field_line(fields: Mapping[str, str]) -> str:
    return _BETWEEN.join(f"{escape(label)}: {escape(value)}" for label, value in fields.items())


def tally_line(rules: SheetRules[Any], changes: Condition, voice: Voice) -> str:
    return ", ".join(f"{voice.markdown(rules.label(key))} {signed(count)}" for key, count in changes.items())


def _item(line: str) -> str:
    """A rating stays on its label's line when a narrow screen wraps the rest."""
    label, _, value = line.partition(": ")
    return f"{label}\u00a0{value}" if value.lstrip("\\+−-")[:1].isdigit() else line
