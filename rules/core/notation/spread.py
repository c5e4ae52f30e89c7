"""The exact distribution of a formula's total, in whole-number weights."""

import math
import operator
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rules.core.notation.tree import Brackets, Divided, Negated, Node, Number, Operation, Pool, Trait
from rules.core.say import Refusal

MOST_STEPS = 500_000
"""Multiplications of weights that one question may take."""


@dataclass(frozen=True, slots=True)
class Spread:
    """The chance of a value is its weight out of `whole`."""

    weights: Mapping[int, int]
    whole: int
    horizon: int | None = None
    """Exploding dice have no top. Values from here up are not listed, and have the weight that is left."""

    @property
    def least(self) -> int:
        return min(self.weights, default=self.horizon or 0)


class Reckoner:
    """Works out spreads, and refuses as soon as it sees that they would take more than `MOST_STEPS`."""

    def __init__(self) -> None:
        self._steps = 0

    def spread(self, node: Node, depth: int) -> Spread:
        """An exploding die is followed for `depth` throws."""
        match node:
            case Pool():
                return self._pool(node, depth)
            case Number() | Trait():
                return Spread({node.value: 1}, 1)
            case Brackets():
                return self.spread(node.inner, depth)
            case Negated():
                return self._times(self.spread(node.inner, depth), Spread({-1: 1}, 1))
            case Divided():
                inner = self.spread(node.inner, depth)
                horizon = None if inner.horizon is None else inner.horizon // node.by
                return self._combined(inner, Spread({node.by: 1}, 1), operator.floordiv, horizon)
            case Operation("-", left, right):
                return self._plus(self.spread(left, depth), self.spread(Negated(right), depth))
            case Operation():
                combine = self._plus if node.sign == "+" else self._times
                return combine(self.spread(node.left, depth), self.spread(node.right, depth))

    def _plus(self, one: Spread, other: Spread) -> Spread:
        horizons = [a.horizon + b.least for a, b in ((one, other), (other, one)) if a.horizon is not None]
        return self._combined(one, other, operator.add, min(horizons, default=None))

    def _times(self, one: Spread, other: Spread) -> Spread:
        horizons = []
        for a, b in ((one, other), (other, one)):
            if a.horizon is not None:
                if b.least < 1 or a.least < 0:
                    raise Refusal("odds-endless")
                horizons.append(a.horizon * b.least)
        return self._combined(one, other, operator.mul, min(horizons, default=None))

    def _combined(
        self, one: Spread, other: Spread, how: Callable[[int, int], int], horizon: int | None
    ) -> Spread:
        self._charge(len(one.weights) * len(other.weights), one.whole * other.whole)
        weights: Counter[int] = Counter()
        for left, weight in one.weights.items():
            for right, other_weight in other.weights.items():
                weights[how(left, right)] += weight * other_weight
        return _within(weights, one.whole * other.whole, horizon)

    def _pool(self, pool: Pool, depth: int) -> Spread:
        self._charge(pool.sides)
        faces = _face_weights(pool)
        if pool.select:
            if pool.explode:
                raise Refusal("odds-endless")
            return self._selected(pool, faces, pool.select.kept(pool.count), pool.select.keeps_highest)
        die = self._die(pool, faces, depth)
        if not pool.explode:
            self._foresee(len(die.weights) * (len(die.weights) - 1) * pool.count * (pool.count - 1) // 2)
        total = die
        for _ in range(pool.count - 1):
            total = self._plus(total, die)
        return total

    def _die(self, pool: Pool, faces: Mapping[int, int], depth: int) -> Spread:
        """One die, with all those that it adds."""
        stops: Counter[int] = Counter()
        explodes: Counter[int] = Counter()
        for face, weight in faces.items():
            (explodes if pool.explode and face in pool.explode else stops)[pool.score(face)] += weight
        whole = sum(faces.values())
        if not explodes:
            return Spread(stops, whole)
        if min(explodes) < 1:
            raise Refusal("odds-endless")
        chain = Spread({}, 1, horizon=min(*stops, 0))
        for _ in range(depth):
            longer = self._plus(Spread(explodes, whole), chain)
            weights = Counter({value: weight * chain.whole for value, weight in stops.items()})
            weights.update(longer.weights)
            chain = _within(weights, longer.whole, longer.horizon)
        return chain

    def _selected(self, pool: Pool, faces: Mapping[int, int], keep: int, highest: bool) -> Spread:
        """Deal the dice out to each face in turn, best first, until `keep` of them are dealt."""
        totals: Counter[int] = Counter()
        dealing = {(0, 0): 1}
        whole = worse = sum(faces.values())
        self._foresee(len(faces) * keep * keep // 2)
        for face in sorted(faces, reverse=highest):
            weight, score = faces[face], pool.score(face)
            self._charge(len(dealing) * (keep + 1), whole**pool.count)
            worse -= weight
            dealt_on: Counter[tuple[int, int]] = Counter()
            for (dealt, total), ways in dealing.items():
                left = pool.count - dealt
                enough = (weight + worse) ** left
                for here in range(keep - dealt):
                    choices = math.comb(left, here) * weight**here
                    dealt_on[dealt + here, total + here * score] += ways * choices
                    enough -= choices * worse ** (left - here)
                totals[total + (keep - dealt) * score] += ways * enough
            dealing = dealt_on
        return _within(totals, whole**pool.count, None)

    def _charge(self, steps: int, largest_weight: int = 0) -> None:
        # Long numbers take longer to multiply.
        steps *= 1 + largest_weight.bit_length() // 1000
        self._foresee(steps)
        self._steps += steps

    def _foresee(self, steps: int) -> None:
        if self._steps + steps > MOST_STEPS:
            raise Refusal("odds-too-costly")


def _face_weights(pool: Pool) -> dict[int, int]:
    """How a die ends up, after any rerolls."""
    faces = range(1, pool.sides + 1)
    if pool.reroll is None:
        return dict.fromkeys(faces, 1)
    if pool.once:
        return {face: pool.reroll.size + (0 if face in pool.reroll else pool.sides) for face in faces}
    return {face: 1 for face in faces if face not in pool.reroll}


def _within(weights: Mapping[int, int], whole: int, horizon: int | None) -> Spread:
    known = {
        value: weight for value, weight in weights.items() if weight and (horizon is None or value < horizon)
    }
    return Spread(known, whole, horizon)
