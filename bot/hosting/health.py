"""A file that the running bot touches for as long as it can do its job."""

import time
from pathlib import Path

BEAT_SECONDS = 15
_STALE_SECONDS = 4 * BEAT_SECONDS


def is_healthy(file: Path) -> bool:
    try:
        return time.time() - file.stat().st_mtime < _STALE_SECONDS
    except OSError:
        return False


def report(file: Path, *, healthy: bool) -> None:
    if healthy:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    else:
        file.unlink(missing_ok=True)
