"""A grid, as it is to be drawn."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Board:
    width: int
    height: int
