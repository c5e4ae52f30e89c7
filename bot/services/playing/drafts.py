"""One command's work on one session. All of it is committed together, or none of it."""

import asyncio
from collections.abc import Sequence
from types import TracebackType
from typing import Any

from bot.log import deeds
from bot.log.deeds import Seat
from bot.log.entry import canonical
from bot.log.replay import Step
from bot.log.scribe import Scribe
from bot.log.table import Table
from bot.services.actor import Actor
from bot.services.backend import Backend, Session
from bot.services.characters.ledger import Sheet
from bot.services.outbox import Notice
from bot.services.playing import waiting
from bot.services.reading import load, open_here
from bot.services.servers import note_open, server_of
from bot.services.settings import Server
from bot.store import sessions
from bot.store.database import Change
from rules.core.names import fold
from rules.core.say import Refusal, Say

_OFF_THE_CARD = (deeds.Arrived, deeds.Posted, deeds.Edited, deeds.Deleted, deeds.Threw)
"""Entries that change nothing in whose turn it is."""


class Draft:
    """`async with Draft(backend, actor) as draft:` locks the session, and commits unless something is raised.

    With no `session`, it is the one that is open in the actor's channel.
    """

    session: Session
    server: Server
    scribe: Scribe

    def __init__(self, backend: Backend, actor: Actor, session: int | None = None) -> None:
        self.backend = backend
        self.actor = actor
        self.now = backend.now()
        self.changes: list[Change] = []
        self.sheets: dict[int, Sheet] = {}
        """The sheets that were read under the ledger's lock."""
        self.remarks: list[Say] = []
        """For the actor alone."""
        self.with_card = True
        """Whether the table gets a card of what has happened."""
        self.with_receipt = True
        """Off where one source rightly leads to several commands, as a post and its edits do."""
        self._session_id = session
        self._owed: list[tuple[str, int | None, dict[str, Any]]] = []
        self._locks: list[asyncio.Lock] = []

    async def __aenter__(self) -> "Draft":
        session = self._session_id or await open_here(self.backend, self.actor)
        await self._lock(self.backend.session_locks[session])
        try:
            self.server = await server_of(self.backend, self.actor.guild)
            self.session = await load(self.backend, self.actor.guild, session)
        except BaseException:
            self._unlock()
            raise
        self.scribe = Scribe(
            self.session.table, self.session.codec, self.session.seeds, at=self.now, source=self.actor.source
        )
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        try:
            if error is None and (self.steps or self.changes or self._owed):
                await self._commit()
        finally:
            self._unlock()

    @property
    def table(self) -> Table:
        return self.scribe.table

    @property
    def steps(self) -> list[Step]:
        return self.scribe.steps

    @property
    def seat(self) -> Seat:
        """The actor's, given now if they have none."""
        return self.scribe.seat(self.actor.user, self.actor.name)

    @property
    def master(self) -> bool:
        return self.server.is_master(self.actor)

    @property
    def neutral(self) -> bool:
        """Whether the actor is a master who has played no player character here."""
        return self.master and not self.table.has_played(self.actor.user)

    def require_open(self, *, even_paused: bool = False) -> None:
        """The session goes on, and the actor is allowed to play."""
        self.server.require_unbarred(self.actor, self.now)
        if self.table.phase == "ended":
            raise Refusal("session-ended")
        if self.table.phase == "paused" and not even_paused:
            raise Refusal("session-paused")

    def require_participant(self) -> None:
        if not self.master and not self.table.played_by(self.table.seat(self.actor.user)):
            raise Refusal("not-in-session")

    def require_unheld(self) -> None:
        if self.table.hold and not self.neutral:
            raise Refusal("play-held")

    async def lock_ledger(self) -> None:
        if len(self._locks) == 1:
            await self._lock(self.backend.ledger_locks[self.actor.guild])

    def notify(self, kind: str, *, channel: int | None = None, **data: Any) -> None:
        """Owe a further card, after the table's own."""
        self._owed.append((kind, channel, data))

    async def _lock(self, lock: asyncio.Lock) -> None:
        await lock.acquire()
        self._locks.append(lock)

    def _unlock(self) -> None:
        while self._locks:
            self._locks.pop().release()

    async def _commit(self) -> None:
        session, steps, table = self.session, self.steps, self.table
        changes = [*entry_rows(session.id, steps), *self.changes]
        if self.with_receipt:
            changes.append(sessions.add_receipt(self.actor.source, session.id, _own_entry(steps)))
        if any(not isinstance(step.entry.deed, _OFF_THE_CARD) for step in steps):
            if not waiting.same_wait(session.table, table):
                changes.append(self._wait_row())
            if self.with_card:
                self._owed.insert(0, ("play", None, {}))
        owed = [self._notice(*each) for each in self._owed]
        try:
            await self.backend.outbox.commit(changes, owed)
        except BaseException:
            # A lost connection leaves it unknown whether the commit went through, so ask the store next time.
            self.backend.sessions.drop(session.id)
            raise
        was_over, session.table, session.seeds = session.table.phase == "ended", table, self.scribe.seeds
        if was_over != (table.phase == "ended"):
            await note_open(self.backend, session.guild, session.channel, session.id if was_over else None)

    def _wait_row(self) -> Change:
        if users := waiting.awaited_users(self.table):
            due = waiting.reminder_time(self.server.settings, self.now)
            return sessions.set_wait(self.session.id, users, self.now, due)
        return sessions.set_wait(self.session.id, (), None, None)

    def _notice(self, kind: str, channel: int | None, data: dict[str, Any]) -> Notice:
        session, steps = self.session, self.steps
        # Anyone can read the options of a command that was answered in public.
        discreet = any("secret" in step.entry.parts and step.after.phase != "ended" for step in steps)
        return Notice(
            session.guild,
            channel or session.channel,
            self.backend.outbox.next_serial(),
            kind,
            session.id,
            self.table.number + 1 - len(steps),
            self.table.number,
            data,
            steps,
            0 if discreet else self.actor.source,
        )


def entry_rows(session: int, steps: Sequence[Step]) -> list[Change]:
    rows = []
    for step in steps:
        entry = step.entry
        owner = step.after.user(entry.body.by) if entry.parts else None
        words = fold(writing.text) if entry.parts and (writing := entry.writing) else None
        rows.append(
            sessions.add_entry(session, entry.number, entry.stored, canonical(entry.parts), owner, words)
        )
    return rows


def _own_entry(steps: Sequence[Step]) -> int | None:
    return next((step.entry.number for step in steps if not isinstance(step.entry.deed, deeds.Arrived)), None)
