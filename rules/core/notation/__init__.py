"""Dice notation such as `4d6kh3+2`: reading it, rolling it, telling the result and working out its odds."""

from rules.core.notation.chances import odds
from rules.core.notation.inline import find_inline
from rules.core.notation.parser import parse
from rules.core.notation.rolling import bind, reroll, roll
from rules.core.notation.telling import describe, read_as
from rules.core.notation.tree import Formula, Rolled

__all__ = [
    "Formula",
    "Rolled",
    "bind",
    "describe",
    "find_inline",
    "odds",
    "parse",
    "read_as",
    "reroll",
    "roll",
]
