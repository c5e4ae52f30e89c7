"""Rolling a formula."""

import functools
from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from rules.core.dice import MOST_DICE, Dice
from rules.core.names import echo
from rules.core.notation.limits import check_size
from rules.core.notation.parser import parse
from rules.core.notation.tree import (
    Brackets,
    Divided,
    Formula,
    Negated,
    Node,
    Number,
    Operation,
    Pool,
    Result,
    Rolled,
    Thrown,
    Trait,
    leaves,
)
from rules.core.say import Refusal

Traits: TypeAlias = Callable[[str], int | None]
"""The number that a name stands for, if any."""


def roll(expression: str, dice: Dice, trait: Traits) -> Rolled:
    return _roll(bind(expression, trait), dice)


def reroll(rolled: Rolled, dice: Dice) -> Rolled:
    """The same formula and traits with these dice. It equals `rolled` if that was rolled honestly."""
    return _roll(rolled.formula, dice)


def bind(expression: str, trait: Traits) -> Formula:
    """Read an expression and look up its traits. Whatever is to be refused is refused here."""
    formula, has_traits = _read(expression)
    if has_traits:
        formula = replace(formula, root=_bound(formula.root, trait))
        check_size(formula)
    return formula


@functools.lru_cache(maxsize=2048)
def _read(expression: str) -> tuple[Formula, bool]:
    formula = parse(expression)
    return formula, any(isinstance(leaf, Trait) for leaf in leaves(formula.root))


def _bound(node: Node, trait: Traits) -> Node:
    if isinstance(node, Trait):
        value = trait(node.name)
        if value is None:
            raise Refusal("roll-unknown-trait", name=echo(node.name))
        return Trait(node.name, value)
    if isinstance(node, Operation):
        return Operation(node.sign, _bound(node.left, trait), _bound(node.right, trait))
    if isinstance(node, Brackets | Negated | Divided):
        return replace(node, inner=_bound(node.inner, trait))
    return node


def _roll(formula: Formula, dice: Dice) -> Rolled:
    results = []
    total = 0
    for _ in range(formula.times):
        thrown: list[Thrown] = []
        value = _value(formula.root, dice, thrown)
        results.append(Result(value, tuple(thrown)))
        total += value
    return Rolled(formula, tuple(results), total)


def _value(node: Node, dice: Dice, thrown: list[Thrown]) -> int:
    match node:
        case Pool():
            thrown.append(_throw(node, dice))
            return thrown[-1].value
        case Operation():
            left, right = _value(node.left, dice, thrown), _value(node.right, dice, thrown)
            return left + right if node.sign == "+" else left - right if node.sign == "-" else left * right
        case Number() | Trait():
            return node.value
        case Brackets():
            return _value(node.inner, dice, thrown)
        case Negated():
            return -_value(node.inner, dice, thrown)
        case Divided():
            return _value(node.inner, dice, thrown) // node.by


def _throw(pool: Pool, dice: Dice) -> Thrown:
    faces = _rolls(dice, pool.count, pool.sides)
    struck: list[int] = []
    if pool.reroll or pool.explode:
        faces, struck = _with_added_dice(pool, faces, dice)
    if pool.select:
        # The sort is stable, so of equal dice the first is kept.
        standing = [at for at in range(len(faces)) if at not in struck] if struck else range(len(faces))
        ranked = sorted(standing, key=faces.__getitem__, reverse=pool.select.keeps_highest)
        struck = sorted(struck + ranked[pool.select.kept(len(ranked)) :])
    if pool.success:
        value = sum(map(pool.score, faces)) - sum([pool.score(faces[at]) for at in struck])
    else:
        value = sum(faces) - sum([faces[at] for at in struck]) if struck else sum(faces)
    return Thrown(faces, value, tuple(struck))


def _with_added_dice(pool: Pool, first: tuple[int, ...], dice: Dice) -> tuple[tuple[int, ...], list[int]]:
    """All the faces, and the positions of those rolled again. Each new die goes to the end of the row."""
    faces = list(first)
    replaced = []
    replacements = set()
    reroll = pool.reroll
    explodes_from = pool.explode.low if pool.explode else pool.sides + 1
    for at, face in enumerate(faces):
        if reroll and face in reroll and at not in replacements:
            replaced.append(at)
            if pool.once:
                replacements.add(len(faces))
        elif face < explodes_from:
            continue
        faces += _rolls(dice, 1, pool.sides)
    return tuple(faces), replaced


def _rolls(dice: Dice, count: int, sides: int) -> tuple[int, ...]:
    if len(dice.thrown) + count > MOST_DICE:
        raise Refusal("dice-endless", most=MOST_DICE)
    return dice.rolls(count, sides)
