"""What came of reading a file, with everything that its owner should be told."""

from dataclasses import dataclass
from typing import Any

from rules.core.say import Say


@dataclass(frozen=True, slots=True)
class Reading:
    """One character. With any `errors` there is no `sheet`."""

    name: str
    sheet: Any
    fields: dict[str, str]
    """Lines that mean nothing to the rules, such as a clan, offered as free fields."""
    notes: tuple[Say, ...]
    """What was left at its default, taken as a free field, assumed or not understood."""
    errors: tuple[Say, ...]


@dataclass(frozen=True, slots=True)
class Import:
    readings: tuple[Reading, ...]
    notes: tuple[Say, ...]
    """What concerns no one sheet, such as a worksheet that was passed over."""

    @property
    def sound(self) -> list[Reading]:
        return [reading for reading in self.readings if not reading.errors]
