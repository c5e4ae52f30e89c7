"""Checking a stored log. It is read each time, and only the work on the very same bytes is saved."""

import asyncio
import hashlib
from collections.abc import Sequence

import msgspec

from bot.log.check import Report, check_log
from bot.log.entry import restore
from bot.log.replay import Step, replay
from bot.services.backend import Backend
from bot.store import sessions
from bot.store.sessions import SessionRow
from rules.core.say import Say


async def checked(backend: Backend, row: SessionRow) -> tuple[Report, Sequence[Step]]:
    """There are no steps for a log that fails."""
    rows = [(body, parts) for body, parts in await sessions.read_entries(backend.db, row.id)]
    key = int.from_bytes(hashlib.sha256(msgspec.msgpack.encode((row.fingerprint, rows))).digest())
    report, steps = backend.reports.get(key), backend.replays.get(key)
    if report is None or steps is None:
        report, steps = await asyncio.to_thread(_read, rows, row.fingerprint, report)
        backend.reports.put(key, report)
        backend.replays.put(key, steps)
    return report, steps


def _read(
    rows: Sequence[tuple[bytes, bytes]], fingerprint: str | None, report: Report | None
) -> tuple[Report, list[Step]]:
    try:
        entries = [restore(body, parts) for body, parts in rows]
    except msgspec.DecodeError:
        return Report(Say("review-unreadable")), []
    report = report or check_log(entries, fingerprint)
    return report, list(replay(entries)) if report.passed else []
