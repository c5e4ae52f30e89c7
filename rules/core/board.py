"""A grid, as it is to be drawn for one viewer. It holds nothing that they may not see."""

from __future__ import annotations

import enum
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.core.say import Arg
from rules.core.values import Who

Square: TypeAlias = tuple[int, int]
"""Column and row, counted from 0 at the top left."""

Facing: TypeAlias = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]

Lock: TypeAlias = Literal["unknown", "open", "locked", "sealed", "puzzle"]
"""The state of a door or chest; `unknown` is shut, with its token face down."""


class Ground(enum.StrEnum):
    FLOOR = "."
    OBSTACLE = "#"
    ROUGH = "~"


@dataclass(frozen=True, slots=True)
class Fixture:
    """A door or a chest. A door that is gone is left out."""

    at: Square
    state: Lock
    token: Literal["blank", "lock"] | None = None
    """What lies face down on an `unknown` one, only for a viewer who may look."""


@dataclass(frozen=True, slots=True)
class Hazard:
    """Terrain that gives a status, drawn over its ground."""

    name: Arg
    squares: frozenset[Square]


@dataclass(frozen=True, slots=True)
class Block:
    """A rectangle of terrain that is named as one; both corners are inside it."""

    name: Arg
    top_left: Square
    bottom_right: Square
    whisper: Arg | None = None
    """The name of the card that has been played on it."""


@dataclass(frozen=True, slots=True)
class Figure:
    who: Who
    """Shown under the name of `Char(who)`."""
    at: Square
    side: Literal["heroes", "foes"]
    facing: Facing
    life: int | None
    """`None` when it is hidden from the viewer."""
    full_life: int | None
    active: bool = False
    statuses: tuple[Arg, ...] = ()


@dataclass(frozen=True, slots=True)
class Board:
    ground: tuple[str, ...]
    """Rows of equal length, from the top, with one `Ground` for each square. Fixtures stand on floor."""
    figures: tuple[Figure, ...] = ()
    doors: tuple[Fixture, ...] = ()
    chests: tuple[Fixture, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    blocks: tuple[Block, ...] = ()
    goal: frozenset[Square] = frozenset()
    reach: frozenset[Square] = frozenset()
    """Where the active figure can go with one move."""

    @property
    def width(self) -> int:
        return len(self.ground[0])

    @property
    def height(self) -> int:
        return len(self.ground)


def column_name(column: int) -> str:
    """As in a spreadsheet: `a` to `z`, then `aa`."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("a") + last)


def square_name(square: Square) -> str:
    """`a1` is top left."""
    column, row = square
    return f"{column_name(column)}{row + 1}"
