"""`arbitro sheet`: the sheets in a file, as JSON."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal_voice
from bot.games import DEFAULT_GAME, find_game
from bot.packs import shipped_packs
from bot.sheetfiles import LARGEST_FILE, read_file
from bot.sheetfiles.writer import as_json
from rules.core.names import echo
from rules.core.say import Refusal, Say
from rules.core.values import Text


def command(
    file: Annotated[Path, typer.Argument(help="A forum post, text, JSON, TOML, CSV or xlsx file.")],
    game: Annotated[str, typer.Option(help="The game that the sheets are for.")] = DEFAULT_GAME,
) -> None:
    """Print the sheets in a file as a JSON list, with notes on standard error."""
    chosen = find_game(game.lower())
    rules = chosen.sheets(shipped_packs(chosen))
    found = read_file(rules, _content(file))
    if faulty := [reading for reading in found.readings if reading.errors]:
        raise Refusal("import-faulty", count=len(faulty), first=faulty[0].errors[0])
    notes = [*found.notes]
    for reading in found.readings:
        notes += [Say("import-about", name=Text(reading.name), note=note) for note in reading.notes]
    voice = terminal_voice()
    for note in notes:
        print(voice.plain(note), file=sys.stderr)
    sys.stdout.buffer.write(as_json(rules, found.readings))


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal("import-cannot-open", file=echo(file.name), reason=Text(error.strerror)) from None
