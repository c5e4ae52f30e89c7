"""Which words are labels: a character's name, or something that the game knows."""

import re
from typing import Any

from bot.locales import LANGUAGES
from bot.voice import Voice
from rules.core.names import fold, resembling
from rules.core.say import Refusal
from rules.core.sheets import SheetRules

_NAME = re.compile(
    r"name|nome|character|personaggio|pg|png|nome e cognome|nome completo"
    r"|(full|character'?s?|char|pc) ?name|nome (del )?(personaggio|pg|png)"
)
_LONGEST_LABEL = 60


def is_name(label: str) -> bool:
    return bool(_NAME.fullmatch(fold(label[:_LONGEST_LABEL]).rstrip(": ")))


class Labels:
    """A game's vocabulary, found by asking its reader."""

    def __init__(self, rules: SheetRules[Any]) -> None:
        self.rules = rules
        self.keys = {fold(key): key for made in rules.ready_made() for key in rules.as_data(made.sheet)}
        """The top-level keys of a sheet's data, by their folded form."""
        self._spelt = [
            Voice(lang).plain(rules.label(key)) for key in self.keys.values() for lang in LANGUAGES
        ]
        self._known: dict[str, bool] = {}

    def knows(self, label: str) -> bool:
        """Whether the game reads this label wherever it stands."""
        if label not in self._known:
            self._known[label] = 0 < len(label) <= _LONGEST_LABEL and self._reads(label.rstrip(": "))
        return self._known[label]

    def is_reserved(self, label: str) -> bool:
        """A free field needs no approval, so it must not pass for the name or one of the numbers."""
        return self.knows(label) or is_name(label)

    def is_heading(self, line: str) -> bool:
        return 0 < len(line) <= _LONGEST_LABEL and self.rules.is_heading(line.rstrip(": "))

    def resembling(self, label: str) -> str | None:
        """The label of which this one may be a misspelling."""
        return resembling(label, self._spelt)

    def _reads(self, label: str) -> bool:
        try:
            return fold(label) in self.keys or self.rules.read_line({}, "", label, "1")
        except Refusal:
            return True
