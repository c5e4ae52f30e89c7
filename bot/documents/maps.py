"""The moments at which a session's map is worth a picture."""

from collections.abc import Iterator
from dataclasses import replace

from bot.documents.model import Picture
from bot.documents.reading import Reading
from bot.log.table import Table
from bot.pictures import describe_board, draw_board
from rules.core.say import Say

MOST_IN_A_STORY = 6
MOST_IN_FULL = 20


def maps(reading: Reading) -> dict[int, Picture]:
    """By the entry that each follows: as a round begins and as a fight ends, spread evenly if too many."""
    game, voice = reading.table.game, reading.words.voice
    boards = [
        (number, replace(board, reach=frozenset()), caption)
        for number, table, caption in _turning_points(reading)
        if (board := game.view(table.state, reading.viewer).board)
    ]
    most = MOST_IN_FULL if reading.full else MOST_IN_A_STORY
    if len(boards) > most:
        boards = [boards[round(at * (len(boards) - 1) / (most - 1))] for at in range(most)]
    return {
        number: Picture(draw_board(board, voice), reading.words.text(caption), describe_board(board, voice))
        for number, board, caption in boards
    }


def _turning_points(reading: Reading) -> Iterator[tuple[int, Table, Say]]:
    for moment in reading.moments:
        step = moment.step
        before, after = step.before.fight, step.after.fight
        if moment.undone or not step.move:
            continue
        if after and (not before or before.round != after.round):
            yield step.entry.number, step.after, Say("document-map-round", round=max(after.round, 1))
        elif before and not after:
            has_map = step.after.game.view(step.after.state, reading.viewer).board is not None
            yield step.entry.number, step.after if has_map else step.before, Say("document-map-end")
