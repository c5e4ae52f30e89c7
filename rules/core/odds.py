"""Exact chances, ready to be charted."""

from dataclasses import dataclass
from fractions import Fraction

from rules.core.say import Arg, Say

MOST_OUTCOMES = 12


@dataclass(frozen=True, slots=True)
class Chances:
    """`MOST_OUTCOMES` at most, which exclude each other and add up to 1."""

    title: Say
    outcomes: tuple[tuple[Arg, Fraction], ...]
