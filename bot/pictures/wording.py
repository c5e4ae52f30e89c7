"""How the things on a board are named, in its legend and in its description alike."""

from rules.core.board import Block, Board, Figure, Fixture, square_name
from rules.core.say import Say


def in_reading_order(board: Board) -> list[Figure]:
    """The active figure, then heroes, then foes: what is left out of a long list matters least."""
    return sorted(board.figures, key=lambda figure: (not figure.active, figure.side != "heroes"))


def life_of(figure: Figure) -> str:
    if figure.life is None:
        return ""
    return f"{figure.life}/{figure.full_life}" if figure.full_life else str(figure.life)


def fixture_name(kind: str, fixture: Fixture) -> Say:
    return Say(f"picture-{kind}", state=fixture.token or fixture.state)


def whisper_name(block: Block) -> Say:
    squares = f"{square_name(block.top_left)}–{square_name(block.bottom_right)}"
    return Say("picture-whisper", whisper=block.whisper or "", squares=squares)
