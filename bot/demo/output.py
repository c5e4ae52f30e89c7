"""The folder that `--auto` fills. It replaces only what an earlier run left there, unchanged since."""

import contextlib
import hashlib
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from rules.core.say import Refusal
from rules.core.values import Text

_RECEIPT = ".arbitro-demo"
"""The SHA-256 of each file that the demo wrote."""


@contextlib.contextmanager
def explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("demo-out-unwritable", folder=Text(folder), reason=Text(error.strerror)) from None


def make_room(folder: Path, names: Iterable[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    receipt = folder / _RECEIPT
    ours = receipt.read_text(encoding="ascii", errors="replace").split() if receipt.exists() else []
    for name in names:
        # A write-ahead log holds changes that the database's own file does not show yet.
        for file in (folder / name, folder / f"{name}-wal"):
            if file.is_symlink() or (file.exists() and not (file.is_file() and _digest(file) in ours)):
                raise Refusal("demo-out-taken", file=Text(file))


def fill(folder: Path, files: list[Path]) -> None:
    make_room(folder, [file.name for file in files])
    (folder / _RECEIPT).write_text("".join(f"{_digest(file)}\n" for file in files), encoding="ascii")
    for file in files:
        shutil.copyfile(file, folder / file.name)


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
