"""Exact chances of pools of exploding d10s. Nothing is cut short or rounded.

Write a die's successes as a power series in x, and put x = 10y so that every coefficient is whole. A die
that shows no 1 is then (misses + hits·y) / (1 - y), and each further die is one pass over a row of integers.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb

from rules.darkness.rolls import TRIPTYCH


@dataclass(frozen=True, slots=True)
class Throw:
    """A pool's size, before the chance-die rule, and the rules that it is rolled under."""

    size: int
    threshold: int = 8
    added_ones_count: bool = False


def successes(throw: Throw, count: int) -> list[Fraction]:
    """The chances of exactly 0, 1, ... `count` - 1 successes. `count` is at least 3."""
    ways, out_of = _ways(throw, count)
    return [Fraction(each, out_of) for each in ways]


def _ways(throw: Throw, count: int) -> tuple[list[int], int]:
    """Those chances over one denominator."""
    size = throw.size
    if size <= 0:
        return [9 * 10 ** (count - 1 - scored) for scored in range(count)], 10**count

    length = size + count
    misses, hits = throw.threshold - 2, 10 * (10 - throw.threshold)
    if throw.added_ones_count:
        # Any die may run through 10s before it ends on a 1, so all the 1 / (1 - y) come first.
        row = [comb(scored + size - 1, scored) for scored in range(length)]
    else:
        row = [1] + [0] * (length - 1)
        hits += 1
    scale = [10 ** (length - scored) for scored in range(length)]

    ways = [0] * count
    for ones in range(size, -1, -1):
        # `row` is by successes, for the size - ones dice that end on no 1.
        placings = comb(size, ones)
        lost = ones if ones >= TRIPTYCH else 0
        first_kept = lost + TRIPTYCH if lost else 0
        if lost:
            ways[0] += placings * sum(map(int.__mul__, row[:first_kept], scale))
        for scored in range(first_kept, lost + count):
            ways[scored - lost] += placings * row[scored] * scale[scored]
        row = [misses * now + hits * before for now, before in zip(row[:-1], [0, *row], strict=False)]
        if not throw.added_ones_count:
            row = list(accumulate(row))
    return ways, 10 ** (size + length)


def total(throws: Sequence[Throw], count: int) -> list[Fraction]:
    """As `successes`, for the sum of several rolls."""
    ways, out_of = _ways(throws[0], count)
    for throw in throws[1:]:
        more, more_out_of = _ways(throw, count)
        ways = [
            sum(ways[part] * more[scored - part] for part in range(scored + 1)) for scored in range(count)
        ]
        out_of *= more_out_of
    return [Fraction(each, out_of) for each in ways]


def leads(ahead: Sequence[Throw], behind: Throw, margins: Sequence[int]) -> list[Fraction]:
    """For each margin of 0 or more, the chance that `ahead` scores at least that much more than `behind`.

    That is an endless sum over the score of `behind`. Past the triptych's reach its terms are a polynomial
    times 100^-score, so multiplying the series by (1 - z/100)^order leaves finitely many: it sums exactly.
    """
    order = sum(max(throw.size, 1) for throw in (*ahead, behind))
    count = order + TRIPTYCH * (len(ahead) + 1)
    partial_sums = list(accumulate(Fraction(comb(order, at), (-100) ** at) for at in range(count)))
    weights = [
        chance * partial
        for chance, partial in zip(successes(behind, count), reversed(partial_sums), strict=True)
    ]
    at_least = [1 - below for below in accumulate(total(ahead, count + max(margins)), initial=Fraction())]
    return [
        sum(map(Fraction.__mul__, weights, at_least[margin:]), Fraction()) / partial_sums[-1]
        for margin in margins
    ]
