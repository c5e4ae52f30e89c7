"""A roll as it was read, and what came of it. These records are a stored format."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.core.values import Record, Text

MOST_IN_A_ROLL = 1_000
MOST_SIDES = 1_000_000

Count: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_IN_A_ROLL)]
Face: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_SIDES)]


class Span(Record, frozen=True, array_like=True):
    """The faces from `low` to `high`, both included."""

    low: Face
    high: Face

    def __contains__(self, face: int) -> bool:
        return self.low <= face <= self.high

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    def shared_with(self, other: Span | None) -> int:
        return max(0, min(self.high, other.high) - max(self.low, other.low) + 1) if other else 0


class Selection(Record, frozen=True, array_like=True):
    """Keep or drop the highest or lowest `count`."""

    how: Literal["kh", "kl", "dh", "dl"]
    count: Count

    @property
    def keeps_highest(self) -> bool:
        return self.how in ("kh", "dl")

    def kept(self, among: int) -> int:
        return min(self.count, among) if self.how in ("kh", "kl") else max(0, among - self.count)


class Part(Record, frozen=True, tag_field="is", omit_defaults=True):
    pass


class Pool(Part, frozen=True, tag="dice"):
    """A group of like dice. Its rules apply in the order of these fields, however they were typed."""

    count: Count
    sides: Face
    reroll: Span | None = None
    once: bool = False
    """A die that replaces another is not rolled again."""
    explode: Span | None = None
    select: Selection | None = None
    success: Span | None = None
    failure: Span | None = None

    def score(self, face: int) -> int:
        """What one kept die adds to the group's value."""
        if self.success is None:
            return face
        return (face in self.success) - (self.failure is not None and face in self.failure)


class Number(Part, frozen=True, tag="number"):
    value: int


class Trait(Part, frozen=True, tag="trait"):
    name: Text
    value: int = 0


class Brackets(Part, frozen=True, tag="brackets"):
    inner: Node


class Negated(Part, frozen=True, tag="minus"):
    inner: Node


class Divided(Part, frozen=True, tag="divided"):
    """Rounded down. The divisor is a number, so that no throw of the dice divides by zero."""

    inner: Node
    by: Annotated[int, Meta(ge=1)]


class Operation(Part, frozen=True, tag="operation"):
    sign: Literal["+", "-", "*"]
    left: Node
    right: Node


Node: TypeAlias = Pool | Number | Trait | Brackets | Negated | Divided | Operation


class Formula(Record, frozen=True, omit_defaults=True):
    root: Node
    times: Count = 1


class Thrown(Record, frozen=True, omit_defaults=True):
    """Every die of one `Pool`, in the order rolled."""

    faces: tuple[int, ...]
    value: int
    struck: tuple[int, ...] = ()
    """Positions in `faces` that do not count: rolled again, or dropped."""


class Result(Record, frozen=True):
    total: int
    pools: tuple[Thrown, ...]
    """One for each `Pool` of the formula, from left to right."""


class Rolled(Record, frozen=True):
    formula: Formula
    results: tuple[Result, ...]
    """One for each time that the formula is rolled."""
    total: int


def leaves(node: Node) -> Iterator[Pool | Number | Trait]:
    """From left to right."""
    if isinstance(node, Operation):
        yield from leaves(node.left)
        yield from leaves(node.right)
    elif isinstance(node, Brackets | Negated | Divided):
        yield from leaves(node.inner)
    else:
        yield node


def pools(node: Node) -> list[Pool]:
    return [leaf for leaf in leaves(node) if isinstance(leaf, Pool)]
