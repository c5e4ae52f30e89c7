"""Draws the squares of a board, with their coordinates."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.pictures import paint, sprites
from rules.core.board import Block, Board, Ground, Square, column_name, square_name
from rules.core.values import Who

_LARGEST_SQUARE = 120
_ROOM_FOR_A_NAME = 60
_BLOCK_EDGE = "#a3957a"


@dataclass(frozen=True, slots=True)
class Window:
    """The part of a board that is drawn."""

    columns: range
    rows: range


def draw_grid(board: Board, window: Window, tags: Mapping[Who, str], width: int) -> Image.Image:
    margin = width // 20
    size = min(_LARGEST_SQUARE, (width - margin * 3 // 2) // max(len(window.columns), len(window.rows)))
    squares = Image.new("RGB", (size * len(window.columns), size * len(window.rows)))

    def corner(square: Square) -> tuple[int, int]:
        return (square[0] - window.columns.start) * size, (square[1] - window.rows.start) * size

    for square, image in _terrain(board, window, size):
        squares.paste(image, corner(square), image)
    for block in sorted(board.blocks, key=lambda block: block.whisper is not None):
        _outline(squares, block, corner(block.top_left), corner(block.bottom_right), size)
    for square, image in _pieces(board, tags, size):
        squares.paste(image, corner(square), image)

    panel = Image.new("RGB", (squares.width + margin * 3 // 2, squares.height + margin * 5 // 4), paint.PAPER)
    panel.paste(squares, (margin, margin))
    _write_coordinates(panel, board, window, size, margin)
    return panel


def _terrain(board: Board, window: Window, size: int) -> Iterator[tuple[Square, Image.Image]]:
    for row in window.rows:
        for column in window.columns:
            yield (column, row), sprites.ground(size, Ground(board.ground[row][column]))
    for number, hazard in enumerate(board.hazards):
        for square in hazard.squares:
            yield square, sprites.hazard(size, number)
    for square in board.reach:
        yield square, sprites.reach(size, square_name(square) if size >= _ROOM_FOR_A_NAME else "")


def _pieces(board: Board, tags: Mapping[Who, str], size: int) -> Iterator[tuple[Square, Image.Image]]:
    for square in board.goal:
        yield square, sprites.goal(size)
    for door in board.doors:
        yield door.at, sprites.door(size, door.state, door.token)
    for chest in board.chests:
        yield chest.at, sprites.chest(size, chest.state, chest.token)
    for one in board.figures:
        yield (
            one.at,
            sprites.figure(size, tags[one.who], one.side, one.facing, one.active, bool(one.statuses)),
        )
        if one.life is not None and one.full_life and one.life < one.full_life:
            yield one.at, sprites.life(size, max(0, math.ceil(10 * one.life / one.full_life)), one.facing)
    # A goal that lies under a piece is marked again in its corner.
    covered = {one.at for one in (*board.doors, *board.chests)} | {one.at for one in board.figures}
    for square in board.goal & covered:
        yield square, sprites.goal(size * 3 // 5)


def _outline(
    squares: Image.Image, block: Block, first: tuple[int, int], last: tuple[int, int], size: int
) -> None:
    colour, width = (_BLOCK_EDGE, size // 30) if block.whisper is None else (paint.PURPLE, size // 9)
    corners = (*first, last[0] + size - 1, last[1] + size - 1)
    ImageDraw.Draw(squares).rectangle(corners, outline=colour, width=max(1, width))


def _write_coordinates(panel: Image.Image, board: Board, window: Window, size: int, margin: int) -> None:
    """The active figure's column and row stand out."""
    draw = ImageDraw.Draw(panel)
    font = paint.font(min(margin * 2 // 3, size * 3 // 4))
    active = [figure.at for figure in board.figures if figure.active]
    for at, column in enumerate(window.columns):
        colour = paint.YELLOW if any(column == square[0] for square in active) else paint.GREY
        draw.text((margin + (at + 0.5) * size, margin * 0.75), column_name(column), colour, font, "ms")
    for at, row in enumerate(window.rows):
        colour = paint.YELLOW if any(row == square[1] for square in active) else paint.GREY
        draw.text((margin * 0.9, margin + (at + 0.5) * size), str(row + 1), colour, font, "rm")
