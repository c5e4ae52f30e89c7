"""A roll in words: how it was read, its dice and its arithmetic."""

from collections.abc import Callable, Sequence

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
    Span,
    Thrown,
    Trait,
    pools,
)
from rules.core.say import Arg, Faces, Say
from rules.core.values import Text

# So much fits a card, whatever the roll. The log has every die.
_MOST_GROUPS = 4
_MOST_REPEATS = 10
_ROOM_FOR_FACES = 480
_LONGEST_ARITHMETIC = 200


def read_as(formula: Formula) -> str:
    """The formula in one standard spelling, which reads back to the same formula."""
    times = f"{formula.times}x " if formula.times > 1 else ""
    return times + _written(formula.root, _spelt)


def describe(rolled: Rolled) -> Sequence[Say]:
    """The roll and its total on the first line, which may stand alone; then its dice and arithmetic."""
    root, results = rolled.formula.root, rolled.results
    headline = Say("roll-total", roll=Text(read_as(rolled.formula)), total=rolled.total)
    details = _once(root, results[0]) if len(results) == 1 else _repeated(root, results)
    return [headline, *details]


def _once(root: Node, result: Result) -> list[Say]:
    # The arithmetic already shows a lone die with no rules.
    groups = [
        pair for pair in zip(pools(root), result.pools, strict=True) if pair[0] != Pool(1, pair[0].sides)
    ]
    shown = groups[:_MOST_GROUPS]
    lines = [
        Say(
            "roll-group",
            dice=_in_words(pool),
            faces=_faces(pool, thrown, _ROOM_FOR_FACES // len(shown)),
            value=_worth(pool, thrown),
        )
        for pool, thrown in shown
    ]
    if len(groups) > len(shown):
        lines.append(Say("roll-more-groups", count=len(groups) - len(shown)))
    values = iter(result.pools)
    arithmetic = _written(
        root, lambda leaf: _signed(next(values).value) if isinstance(leaf, Pool) else _term(leaf)
    )
    if not isinstance(root, Pool | Number) and len(arithmetic) <= _LONGEST_ARITHMETIC:
        signs = arithmetic.replace("-", "−").replace("*", "×")
        lines.append(Say("roll-arithmetic", sum=Text(signs), total=result.total))
    return lines


def _repeated(root: Node, results: Sequence[Result]) -> list[Say]:
    groups = pools(root)
    ruled = [pool for pool in groups if pool != Pool(pool.count, pool.sides)]
    lines = [Say("roll-rules", dice=_in_words(pool)) for pool in ruled[:_MOST_GROUPS]]
    if len(results) > _MOST_REPEATS or not 0 < len(groups) <= 2:
        totals = Thrown(tuple(result.total for result in results), 0)
        return [*lines, Say("roll-totals", totals=_faces(None, totals, _ROOM_FOR_FACES))]
    room = _ROOM_FOR_FACES // (len(results) * len(groups))
    for number, result in enumerate(results, 1):
        faces = tuple(_faces(pool, thrown, room) for pool, thrown in zip(groups, result.pools, strict=True))
        lines.append(Say("roll-repeat", number=number, faces=faces, total=result.total))
    return lines


def _faces(pool: Pool | None, thrown: Thrown, room: int) -> Arg:
    """As many faces as fit in `room` characters, with their markup."""
    marked = (pool.success or pool.explode) if pool else None
    struck = frozenset(thrown.struck)
    shown: list[int] = []
    for at, face in enumerate(thrown.faces[:100]):
        room -= len(f"**{face}** " if at in struck or (marked and face in marked) else f"{face} ")
        if room < 0:
            break
        shown.append(face)
    hits = frozenset(at for at, face in enumerate(shown) if marked and face in marked)
    faces = Faces(tuple(shown), hits, struck)
    more = len(thrown.faces) - len(shown)
    return Say("roll-some-faces", faces=faces, more=Say("more-dice", count=more)) if more else faces


def _worth(pool: Pool, thrown: Thrown) -> Arg:
    if pool.success is None:
        return thrown.value
    successes = Say("roll-successes", count=thrown.value)
    struck = set(thrown.struck)
    lost = sum(
        face in pool.failure for at, face in enumerate(thrown.faces) if pool.failure and at not in struck
    )
    return Say("roll-cancelled", won=thrown.value + lost, lost=lost, left=successes) if lost else successes


def _in_words(pool: Pool) -> Arg:
    def faces(span: Span) -> Arg:
        if span.size == 1:
            return str(span.low)
        if span.high == pool.sides:
            return Say("roll-or-more", value=str(span.low))
        return Say("roll-or-less", value=str(span.high))

    rules = []
    if pool.reroll:
        rules.append(
            Say("roll-rule-reroll-once" if pool.once else "roll-rule-reroll", faces=faces(pool.reroll))
        )
    if pool.explode:
        rules.append(Say("roll-rule-explode", faces=faces(pool.explode)))
    if pool.select:
        rules.append(Say(f"roll-select-{pool.select.how}", count=pool.select.count))
    if pool.success:
        rules.append(Say("roll-rule-success", faces=faces(pool.success)))
    if pool.failure:
        rules.append(Say("roll-rule-failure", faces=faces(pool.failure)))
    dice = f"{pool.count}d{pool.sides}"
    return Say("roll-with-rules", dice=dice, rules=tuple(rules)) if rules else dice


def _written(node: Node, leaf: Callable[[Pool | Number | Trait], str]) -> str:
    match node:
        case Operation(sign, left, right):
            return f"{_written(left, leaf)} {sign} {_written(right, leaf)}"
        case Brackets(inner):
            return f"({_written(inner, leaf)})"
        case Negated(inner):
            return f"-{_written(inner, leaf)}"
        case Divided(inner, by):
            return f"{_written(inner, leaf)} / {by}"
        case _:
            return leaf(node)


def _term(leaf: Number | Trait) -> str:
    return f"{leaf.name} {_signed(leaf.value)}" if isinstance(leaf, Trait) else str(leaf.value)


def _signed(value: int) -> str:
    return f"({value})" if value < 0 else str(value)


def _spelt(leaf: Pool | Number | Trait) -> str:
    if not isinstance(leaf, Pool):
        return leaf.name if isinstance(leaf, Trait) else str(leaf.value)

    def compared(span: Span, equal: str = "") -> str:
        if span.high == leaf.sides and (span.size > 1 or equal):
            return f">={span.low}"
        return f"{equal}{span.low}" if span.size == 1 else f"<={span.high}"

    spelt = f"{leaf.count}d{leaf.sides}"
    if leaf.reroll:
        spelt += ("ro" if leaf.once else "r") + compared(leaf.reroll)
    if leaf.explode:
        spelt += "!" if leaf.explode.size == 1 else f"!{leaf.explode.low}"
    if leaf.select:
        spelt += f"{leaf.select.how}{leaf.select.count}"
    if leaf.success:
        spelt += compared(leaf.success, equal="=")
    if leaf.failure:
        spelt += "f" + compared(leaf.failure)
    return spelt
