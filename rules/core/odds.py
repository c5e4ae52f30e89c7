"""Exact chances, ready to be charted."""

from dataclasses import dataclass
from fractions import Fraction

from rules.core.say import Arg, Say


@dataclass(frozen=True, slots=True)
class Chances:
    """A dozen outcomes at most, which exclude each other and add up to 1."""

    title: Say
    outcomes: tuple[tuple[Arg, Fraction], ...]
