"""What the signs on a map stand for. Only those that are on it are explained."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures import paint, sprites
from bot.pictures.wording import fixture_name, in_reading_order, life_of, whisper_name
from bot.voice import Voice
from rules.core.board import Board, Ground
from rules.core.say import Char
from rules.core.values import Who

_MOST_FIGURES = 23
_MOST_SIGNS = 20


class _Entry(NamedTuple):
    icon: Image.Image
    text: str
    note: str = ""
    colour: str = paint.GREY


def figure_tags(board: Board, voice: Voice) -> dict[Who, str]:
    """A different short mark for each figure: `A` for Anna, `G2` for Goblin 2."""
    tags: dict[Who, str] = {}
    for who in sorted(figure.who for figure in board.figures):
        name = paint.drawable(voice.plain(Char(who)))
        letters = [letter for letter in name if letter.isalpha()]
        initial = letters[0].upper()[0] if letters else ""
        if number := re.search(r"(?<!\d)\d{1,2}$", name):
            wanted = [initial + number[0]]
        else:
            wanted = [initial, *(initial + letter.lower() for letter in letters[1:])]
        spare = map(str, range(1, len(board.figures) + 1))
        tags[who] = next(tag for tag in (*wanted, *spare) if tag and tag not in tags.values())
    return tags


def draw_legend(board: Board, tags: Mapping[Who, str], voice: Voice, width: int) -> Image.Image:
    line = width // 20
    size = line - line // 8
    figures = list(_figures(board, tags, voice, size))
    signs = list(_signs(board, voice, size))[:_MOST_SIGNS]
    columns = 2 if len(figures) <= 8 else 3
    return paint.stack([_table(figures, columns, width, line), _flow(signs, width, line)])


def _figures(board: Board, tags: Mapping[Who, str], voice: Voice, size: int) -> Iterator[_Entry]:
    for one in in_reading_order(board)[:_MOST_FIGURES]:
        icon = sprites.figure(size * 5 // 4, tags[one.who], one.side, None, False, bool(one.statuses))
        colour = paint.YELLOW if one.active else paint.WHITE
        yield _Entry(icon, voice.plain(Char(one.who)), life_of(one), colour)
    if unlisted := board.figures[_MOST_FIGURES:]:
        yield _Entry(Image.new("RGBA", (size, size)), voice("picture-others", count=len(unlisted)))


def _signs(board: Board, voice: Voice, size: int) -> Iterator[_Entry]:
    def entry(image: Image.Image, text: str) -> _Entry:
        return _Entry(Image.alpha_composite(sprites.ground(size, Ground.FLOOR), image), text)

    if board.reach:
        yield entry(sprites.reach(size, ""), voice("picture-reach"))
    if board.goal:
        yield entry(sprites.goal(size), voice("picture-goal"))
    for kind, fixtures, draw in (("door", board.doors, sprites.door), ("chest", board.chests, sprites.chest)):
        for one in {(one.state, one.token): one for one in fixtures}.values():
            yield entry(draw(size, one.state, one.token), voice.plain(fixture_name(kind, one)))
    if any(Ground.ROUGH in row for row in board.ground):
        yield entry(sprites.ground(size, Ground.ROUGH), voice("picture-rough"))
    for number, hazard in enumerate(board.hazards):
        yield entry(sprites.hazard(size, number), voice.plain(hazard.name))
    for block in board.blocks:
        if block.whisper is not None:
            yield entry(sprites.whisper(size), voice.plain(whisper_name(block)))
    if any(figure.statuses for figure in board.figures):
        yield entry(sprites.status(size), voice("picture-status"))


def _table(entries: list[_Entry], columns: int, width: int, line: int) -> Image.Image:
    margin = line // 2
    step = (width - margin) // columns
    rows = -(-len(entries) // columns)
    panel = Image.new("RGB", (width, rows * line + margin // 2), paint.PAPER)
    for at, entry in enumerate(entries):
        column, row = divmod(at, rows)
        _write(panel, entry, (margin + column * step, row * line), step - margin, line)
    return panel


def _flow(entries: list[_Entry], width: int, line: int) -> Image.Image:
    """The entries one after another, as words fill lines."""
    margin = line // 2
    panel = Image.new("RGB", (width, len(entries) * line + margin), paint.PAPER)
    left, top = margin, 0
    for entry in entries:
        needed = line * 1.2 + paint.font(_text_size(line)).getlength(entry.text)
        if left > margin and left + needed > width - margin:
            left, top = margin, top + line
        left = _write(panel, entry, (left, top), width - margin - left, line) + margin
    return panel.crop((0, 0, width, (top + line if entries else 0) + margin))


def _write(panel: Image.Image, entry: _Entry, corner: tuple[int, int], room: int, line: int) -> int:
    """Returns where the entry ends."""
    left, top = corner
    inset = (line - entry.icon.width) // 2
    panel.paste(entry.icon, (left + inset, top + inset), entry.icon)
    font = paint.font(_text_size(line))
    note = f" {entry.note}" if entry.note else ""
    text = paint.shorten(entry.text, _text_size(line), room - line * 1.1 - font.getlength(note))
    start, middle = left + line * 1.1, top + line / 2
    draw = ImageDraw.Draw(panel)
    draw.text((start, middle), text, entry.colour, font, "lm")
    draw.text((start + font.getlength(text), middle), note, paint.GREY, font, "lm")
    return round(start + font.getlength(text + note))


def _text_size(line: int) -> int:
    return line * 3 // 5
