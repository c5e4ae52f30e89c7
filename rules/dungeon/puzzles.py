"""Puzzle doors: a row of runes, all to be lit. Touching one flips it and those beside it.

With six runes every row has exactly one solution, so the number of touches that scrambled it is the shortest.
"""

import functools
import itertools
from collections.abc import Iterable

from rules.core.say import Char, Refusal
from rules.core.values import Who
from rules.dungeon import doors, grid, ground
from rules.dungeon import events as ev
from rules.dungeon.cards import PUZZLE_MOVES, RUNES
from rules.dungeon.intents import Judge, Press, Retry, TryPuzzle
from rules.dungeon.state import Puzzle, State
from rules.dungeon.table import Table

ALL_RUNES = range(1, RUNES + 1)


def touched(dark: tuple[int, ...], rune: int) -> tuple[int, ...]:
    return tuple(other for other in ALL_RUNES if (other in dark) != (abs(other - rune) <= 1))


def drawn(dark: tuple[int, ...], runes: Iterable[int] = ALL_RUNES) -> str:
    return "".join("⚫" if rune in dark else "🟡" for rune in runes)


def solution(dark: tuple[int, ...]) -> tuple[int, ...]:
    tries = (runes for count in range(RUNES + 1) for runes in itertools.combinations(ALL_RUNES, count))
    return next(runes for runes in tries if not functools.reduce(touched, runes, dark))


def _scrambled(state: State, at: str, who: Who, last_try: bool) -> tuple[int, ...]:
    """It takes no dice, as a case gives only those of the tests; it changes from one try to the next."""
    ways = list(itertools.combinations(ALL_RUNES, ground.puzzle_on(state, at).moves))
    x, y = grid.locate(at)
    number = x + 3 * y + 7 * state.delve.round + 11 * who + state.delve.figures[who].actions + last_try
    return functools.reduce(touched, ways[number % len(ways)], ())


def attempt(table: Table, intent: TryPuzzle) -> None:
    doors.check(table.state, table[intent.who], intent)
    table.spend(intent.who)
    _begin(table, intent.who, intent.at, last_try=False)


def _begin(table: Table, who: Who, at: str, *, last_try: bool) -> None:
    moves = PUZZLE_MOVES
    if not ground.puzzle_on(table.state, at).mission:
        moves = max(0, moves + table.test(who, "puzzle", doors.TESTS[TryPuzzle]))
    table.emit(ev.PuzzleBegan(who, at, _scrambled(table.state, at, who, last_try), moves, last_try))
    if not moves:
        _fail(table)


def current(state: State, who: Who | None = None, *, failed: bool | None = None) -> Puzzle:
    puzzle = state.delve.puzzle
    if puzzle is None:
        raise Refusal("dungeon-no-puzzle")
    if who not in (None, puzzle.who):
        raise Refusal("dungeon-no-help", who=Char(puzzle.who))
    if failed not in (None, puzzle.failed):
        raise Refusal("dungeon-puzzle-is-failed" if puzzle.failed else "dungeon-puzzle-first")
    return puzzle


def press(table: Table, intent: Press) -> None:
    puzzle = current(table.state, intent.who, failed=False)
    if intent.rune not in ALL_RUNES:
        raise Refusal("dungeon-no-rune", most=RUNES)
    dark = touched(puzzle.dark, intent.rune)
    table.emit(ev.Pressed(intent.who, intent.rune, dark))
    if not dark:
        _solve(table)
    elif puzzle.moves == 1:
        _fail(table)


def judge(table: Table, intent: Judge) -> None:
    current(table.state, failed=False)
    table.emit(ev.Judged(intent.solved))
    if intent.solved:
        _solve(table)
    else:
        _fail(table)


def retry(table: Table, intent: Retry) -> None:
    puzzle = current(table.state, intent.who, failed=True)
    if table.test(intent.who, "retry", "will") > 0:
        _begin(table, intent.who, puzzle.at, last_try=True)
    else:
        abandon(table)


def give_up(table: Table, who: Who) -> None:
    """Giving up a try fails it; giving up after that seals the door."""
    if current(table.state, who).failed:
        abandon(table)
    else:
        _fail(table)


def abandon(table: Table) -> None:
    puzzle = current(table.state)
    table.emit(ev.PuzzleEnded())
    if not ground.puzzle_on(table.state, puzzle.at).mission:
        table.emit(ev.LatchSet(puzzle.who, puzzle.at, "sealed", "sealed"))


def _solve(table: Table) -> None:
    puzzle = current(table.state)
    table.emit(ev.PuzzleEnded())
    table.emit(ev.LatchSet(puzzle.who, puzzle.at, "open", "solved"))


def _fail(table: Table) -> None:
    puzzle = current(table.state)
    table.emit(ev.PuzzleFailed(puzzle.who))
    if puzzle.last_try or ground.puzzle_on(table.state, puzzle.at).mission:
        abandon(table)
