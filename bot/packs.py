"""Pack files: the ones that ship in `bot/content`, and those that a server uploads."""

import functools
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rules.core.game import AnyGame

CONTENT = Path(__file__).with_name("content")


def read_pack(game: AnyGame, file: bytes, earlier: Sequence[Any]) -> Any:
    """A checked pack, or a `Refusal` that gives the line and the reason."""
    assert game.packs is not None
    return game.packs.read(tomllib.loads(file.decode()), earlier)


@functools.cache
def shipped_packs(game: AnyGame) -> tuple[Any, ...]:
    packs: list[Any] = []
    for path in sorted((CONTENT / game.id).glob("*.toml")):
        packs.append(read_pack(game, path.read_bytes(), packs))
    return tuple(packs)
