"""All that a master needs in order to judge one session. None of it is secret."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from bot.games import find_game
from bot.log import deeds
from bot.log.check import Report
from bot.log.fights import Bout, bouts
from bot.log.flags import KINDS, Flag, flags_in
from bot.log.replay import Step
from bot.log.table import Table
from bot.services.backend import Backend
from bot.services.characters.ledger import Sheet, added, numbers_from, read_sheets
from bot.services.characters.namesakes import named_at, namesake_warning
from bot.services.judging.checking import checked
from bot.services.reading import session_row
from bot.services.servers import server_of
from bot.store import review, verdicts
from bot.store.review import CastRow
from bot.store.sessions import SessionRow
from bot.store.verdicts import ClaimRow, VerdictRow
from rules.core.say import Arg, Char, Refusal, Say
from rules.core.sheets import Condition, SheetRules
from rules.core.values import Text, Who

DAY = 86_400
CLAIM_SECONDS = DAY
_NEAR_SECONDS = 7 * DAY
"""A change to a sheet is flagged if it comes this soon before the session or after it."""


@dataclass(frozen=True, slots=True)
class Lasting:
    """What the session has left on one sheet."""

    character: CastRow
    changes: Condition
    experience: int


@dataclass(frozen=True, slots=True)
class Dossier:
    row: SessionRow
    rules: SheetRules[Any]
    report: Report
    steps: Sequence[Step]
    """Empty if the log fails its check."""
    cast: Sequence[CastRow]
    fights: Sequence[Bout]
    lasting: Sequence[Lasting]
    flags: Sequence[Flag]
    verdicts: Sequence[VerdictRow]
    claim: ClaimRow | None

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def table(self) -> Table | None:
        return self.steps[-1].after if self.steps else None

    @property
    def version(self) -> int:
        """It rises with each entry, verdict and change to a sheet, so a button can tell it was overtaken."""
        return self.report.entries + len(self.verdicts) + sum(flag.kind == "sheet" for flag in self.flags)

    @property
    def appealed(self) -> bool:
        return bool(self.verdicts) and self.verdicts[-1].kind == "appealed"

    @property
    def heroes(self) -> list[CastRow]:
        return [each for each in self.cast if not each.npc]

    @property
    def users(self) -> list[int]:
        return list(dict.fromkeys(each.user_id for each in self.cast if each.user_id))

    def names(self) -> Mapping[Who, Arg]:
        return self.table.names() if self.table else {Who(c.who): Text(c.name) for c in self.cast if c.name}


async def read_dossier(backend: Backend, guild: int, session: int) -> Dossier:
    row, server = await session_row(backend, guild, session), await server_of(backend, guild)
    if row.practice:
        raise Refusal("review-practice")
    if row.status == "open":
        raise Refusal("review-still-open", session=str(session))
    report, steps = await checked(backend, row)
    fights, flags = await asyncio.to_thread(lambda: (bouts(steps), flags_in(steps)))
    cast = await review.cast_of(backend.db, session)
    with_sheets = {each.sheet_id: each for each in cast if each.sheet_id}
    lasting = []
    for sheet in await read_sheets(backend, server, with_sheets):
        character = with_sheets[sheet.row.id]
        rows = [each for each in sheet.history if each.session_id == session]
        tallies: dict[str, int] = {}
        for each in rows:
            tallies = added(tallies, each.data.get("changes", {}))
        lasting.append(Lasting(character, tallies, sum(each.data.get("points", 0) for each in rows)))
        flags += _sheet_flags(row, sheet, Who(character.who), steps)
        is_newly_named = _is_near(row, named_at(sheet))
        if is_newly_named and (warning := await namesake_warning(backend, server, sheet)):
            flags.append(Flag("approval", warning, (1,)))
    for other in await review.overlapping(backend.db, row, list(with_sheets)):
        name = Char(Who(with_sheets[other.sheet_id or 0].who))
        say = Say("flag-overlap", name=name, session=str(other.session_id))
        flags.append(Flag("overlap", say, (1,), other.session_id))
    given = await verdicts.of_session(backend.db, session)
    claim = (await claims_in_force(backend, [session])).get(session)
    rules = server.sheet_rules(find_game(row.game))
    flags.sort(key=lambda flag: KINDS.index(flag.kind))
    return Dossier(row, rules, report, steps, cast, fights, lasting, flags, given, claim)


async def claims_in_force(backend: Backend, sessions: Sequence[int]) -> dict[int, ClaimRow]:
    claims, since = await verdicts.claims_on(backend.db, sessions), backend.now() - CLAIM_SECONDS
    return {session: claim for session, claim in claims.items() if claim.at > since}


def _is_near(row: SessionRow, at: int) -> bool:
    return row.opened_at - _NEAR_SECONDS <= at <= (row.ended_at or row.opened_at) + _NEAR_SECONDS


def _sheet_flags(row: SessionRow, sheet: Sheet, who: Who, steps: Sequence[Step]) -> Iterator[Flag]:
    end = row.ended_at or row.opened_at
    entered = [
        step.entry.number
        for step in steps
        if isinstance(deed := step.entry.deed, deeds.Entered) and deed.member.who == who
    ]
    first_approval = next((each.id for each in sheet.history if each.kind == "numbers"), None)
    counting = [
        each
        for each in sheet.history
        if each.kind == "numbers" or (each.kind == "request" and each.id < (first_approval or each.id + 1))
    ]
    for old, new in pairwise(counting):
        if _is_near(row, new.at) and old.data["sheet"] != new.data["sheet"]:
            when = "before" if new.at <= row.opened_at else "after" if new.at >= end else "during"
            say = Say("flag-sheet-changed", name=Char(who), when=when)
            was, now = (numbers_from(sheet.game, each.data["sheet"]) for each in (old, new))
            yield Flag(
                "sheet", say, tuple(entered[:1] if when == "before" else entered[-1:]), numbers=(was, now)
            )
