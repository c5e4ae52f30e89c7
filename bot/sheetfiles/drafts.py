"""One character while their lines are being read. Every format ends up here."""

import copy
from typing import Any

from bot.sheetfiles import limits
from bot.sheetfiles.fields import fit_together
from bot.sheetfiles.labels import Labels
from bot.sheetfiles.phrases import once, rated_pairs, tidy
from bot.sheetfiles.results import Reading
from rules.core.names import echo, fold
from rules.core.say import Refusal, Say
from rules.core.values import Text

_BLANK = {"", "-", "–", "—", "/", "//", "n/a", "n/d"}
_MOST_WORDS_IN_FIELD_NAME = 5


class Draft:
    def __init__(self, labels: Labels, place: Say, name: str = "", *, strict: bool = False) -> None:
        """If it is `strict`, whatever the game does not understand is an error."""
        self.strict = strict
        self.labels = labels
        self.place = place
        self.name = name
        self.data: dict[str, Any] = {}
        self._given: list[tuple[str, str, object]] = []
        self.fields: dict[str, str] = {}
        self.notes: list[Say] = []
        self.errors: list[Say] = []
        self._traits_read = 0

    def read(self, place: Say, section: str, label: str, value: str) -> None:
        """Take a label and its value: as a trait, or else as a free field."""
        if value.casefold() not in _BLANK and not self.read_traits(place, section, label, value):
            self.keep(place, label, value)

    def read_traits(self, place: Say, section: str, label: str, value: str) -> bool:
        """Whether the game had a use for it, or an objection, which is then among the errors."""
        if self._traits_read >= limits.MOST_TRAITS:
            raise Refusal("import-sheet-too-long", place=self.place, most=limits.MOST_TRAITS)
        value = once(value)
        listed = rated_pairs(value)
        try:
            if self._read_line(section, label, value):
                return True
        except Refusal as refusal:
            if not (listed and self.labels.is_heading(label)):
                self.refuse(place, refusal.say)
                return True
        # `Abilità: Lotta 2, Atletica 1` or `Fisici: Forza 3, Destrezza 2`.
        if self.labels.is_heading(label):
            section = label
        elif not any(self.labels.knows(trait) for trait, _ in listed):
            return False
        for trait, rating in listed:
            self.read(place, section, trait, rating)
        return bool(listed)

    def give(self, key: str, label: str, value: object) -> None:
        """Take a value in the game's own shape. It is unchecked, so it joins the data after the last line."""
        self._given.append((key, label, value))

    def keep(self, place: Say, label: str, value: str) -> None:
        """Offer a line as a free field, if it is fit to be one."""
        label, value = tidy(label), tidy(value)
        if self.strict and (meant := self.labels.resembling(label)):
            self.refuse(place, Say("import-misspelt", label=echo(label), meant=Text(meant)))
        elif (
            not self.strict
            and 0 < len(label) <= limits.LONGEST_FIELD_NAME
            and ":" not in label
            and value
            and len(label.split()) <= _MOST_WORDS_IN_FIELD_NAME
            and len(value) <= limits.LONGEST_FIELD
            and len(self.fields) < limits.MOST_FIELDS
            and fit_together({**self.fields, label: value})
            and fold(label) not in map(fold, self.fields)
            and not self.labels.is_reserved(label)
        ):
            self.fields[label] = value
        else:
            self.skip(place, f"{label}: {value}" if label else value)

    def skip(self, place: Say, text: str) -> None:
        if self.strict:
            self.refuse(place, Say("import-unknown-line", text=echo(text)))
        else:
            self.notes.append(not_understood(place, text))

    def refuse(self, place: Say, problem: Say) -> None:
        self.errors.append(Say("import-at", place=place, what=problem))

    def finish(self) -> Reading:
        self._merge_given()
        name = tidy(self.name)
        if not fold(name):
            self.refuse(self.place, Say("import-no-name"))
        elif len(name) > limits.LONGEST_NAME:
            self.refuse(self.place, Say("import-long-name", name=echo(name), most=limits.LONGEST_NAME))
        sheet = None if self.errors else self._build()
        doubts = () if sheet is None else self.labels.rules.doubts(sheet)
        notes = (*self._defaults(sheet), *doubts, *self._field_notes(), *_first(self.notes))
        return Reading(name, sheet, self.fields, notes, _first(self.errors))

    def _read_line(self, section: str, label: str, value: str) -> bool:
        data = {
            key: copy.deepcopy(old) if isinstance(old, dict | list) else old for key, old in self.data.items()
        }
        if not self.labels.rules.read_line(data, section, label, value):
            return False
        if _contradicts(self.data, data):
            raise Refusal("import-twice", label=echo(label))
        self.data = data
        self._traits_read += 1
        return True

    def _merge_given(self) -> None:
        for key, label, value in self._given:
            known = self.data.get(key, value)
            both = {**value, **known} if isinstance(known, dict) and isinstance(value, dict) else known
            if both != value and (not isinstance(both, dict) or both is known or _contradicts(value, both)):
                self.refuse(self.place, Say("import-twice", label=echo(label)))
            self.data[key] = both

    def _build(self) -> Any:
        try:
            if self.fields and not self.data:
                raise Refusal("import-no-traits")
            return self.labels.rules.build(self.data)
        except Refusal as refusal:
            self.refuse(self.place, refusal.say)
            return None

    def _defaults(self, sheet: Any) -> list[Say]:
        if sheet is None:
            return []
        rules = self.labels.rules
        left = tuple(
            Say("import-default-value", label=rules.label(key), value=value)
            if type(value) is int
            else rules.label(key)
            for key, value in rules.as_data(sheet).items()
            if key not in self.data
        )
        return [Say("import-defaults", traits=left)] if left else []

    def _field_notes(self) -> list[Say]:
        notes = [Say("import-fields", fields=tuple(map(Text, self.fields)))] if self.fields else []
        for label in self.fields:
            if meant := self.labels.resembling(label):
                notes.append(Say("import-misspelt", label=Text(label), meant=Text(meant)))
        return notes


def _first(notes: list[Say]) -> tuple[Say, ...]:
    more = len(notes) - limits.MOST_NOTES
    return (*notes[: limits.MOST_NOTES], Say("import-more", count=more)) if more > 0 else tuple(notes)


def not_understood(place: Say, text: str) -> Say:
    return Say("import-at", place=place, what=Say("import-not-understood", text=echo(text)))


def _contradicts(before: object, after: object) -> bool:
    if isinstance(before, dict) and isinstance(after, dict):
        return any(_contradicts(value, after.get(key)) for key, value in before.items())
    if isinstance(before, list) and isinstance(after, list):
        return any(item not in after for item in before)
    return before != after
