"""Writing the file that `--out` names."""

import os
import shutil
import tempfile
from pathlib import Path

from bot.store.migrate import belongs_to_database
from rules.core.say import Refusal
from rules.core.values import Text

_DEVICES = (Path("/dev"), Path("/dev/fd"))


def write_file(out: Path, data: bytes) -> None:
    """A file that is there already stays as it was unless the new one is written whole."""
    try:
        if out.exists() and (out.parent in _DEVICES or not out.is_file()):
            # Such as /dev/stdout, which cannot be replaced.
            out.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(out)), data)
    except OSError as error:
        raise Refusal("export-unwritable", file=Text(out), reason=Text(error.strerror)) from None


def _replace(file: Path, data: bytes) -> None:
    if belongs_to_database(file):
        raise Refusal("export-over-database")
    if not file.parent.exists():
        file.parent.mkdir(parents=True)
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".arbitro-") as scratch:
        partial = Path(scratch, file.name)
        partial.write_bytes(data)
        if os.path.lexists(file):
            # Opening it raises if it is protected, which a rename would pay no heed to.
            file.open("ab").close()
            shutil.copymode(file, partial)
        partial.replace(file)
