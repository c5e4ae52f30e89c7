"""A sheet is the fold of its ledger.

| row | data |
|---|---|
| `request` | `sheet`: numbers that wait for a master |
| `numbers` | `sheet`: numbers that count; `cost` in experience |
| `refusal` | drops the request |
| `effects` | `changes` to the tallies, made by a session |
| `rest` | `changes` to the tallies, made between sessions |
| `experience` | `points` |

The rows of an annulled session are left out.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from bot.games import find_game
from bot.services.backend import Backend
from bot.services.settings import Server
from bot.store import sheets
from bot.store.sheets import LedgerRow, SheetRow
from rules.core.game import AnyGame
from rules.core.parsing import to_text
from rules.core.say import Refusal
from rules.core.sheets import DEAD, Condition


@dataclass(frozen=True, slots=True)
class Sheet:
    row: SheetRow
    game: AnyGame
    numbers: Any
    """What the character plays with: the approved numbers or, until there are any, those asked for."""
    approved: bool
    requested: Any | None
    condition: Condition
    pending: bool
    """Some of the condition comes from a session that is not validated yet."""
    experience: int
    history: Sequence[LedgerRow]

    @property
    def dead(self) -> bool:
        return bool(self.condition.get(DEAD))


async def read_sheet(backend: Backend, server: Server, sheet: int) -> Sheet:
    found = await read_sheets(backend, server, [sheet]) if 0 < sheet < 2**31 else ()
    if not found:
        raise Refusal("sheet-gone")
    return found[0]


async def read_sheets(backend: Backend, server: Server, ids: Collection[int]) -> list[Sheet]:
    return await fold_rows(backend, server, await sheets.by_id(backend.db, server.id, ids)) if ids else []


async def fold_rows(backend: Backend, server: Server, rows: Sequence[SheetRow]) -> list[Sheet]:
    histories: dict[int, list[LedgerRow]] = {row.id: [] for row in rows}
    for entry in await sheets.ledger_rows(backend.db, list(histories)):
        histories[entry.sheet_id].append(entry)
    return [fold_sheet(server, row, histories[row.id], backend.now()) for row in rows]


def fold_sheet(server: Server, row: SheetRow, history: Sequence[LedgerRow], now: int) -> Sheet:
    game = find_game(row.game)
    rules, recovery = server.sheet_rules(game), _Recovery(game.recovery(server.options(game)))
    numbers = requested = None
    approved, pending, experience = False, False, 0
    condition: Condition = {}
    for entry in history:
        if entry.session_status == "annulled":
            continue
        condition = recovery.until(entry.at, condition)
        match entry.kind:
            case "request" | "numbers":
                sheet = msgspec.convert(entry.data["sheet"], game.sheet_type, dec_hook=to_text)
                if numbers is None:
                    condition = rules.fresh(sheet)
                if entry.kind == "numbers" or not approved:
                    numbers = sheet
                requested = sheet if entry.kind == "request" else None
                approved = approved or entry.kind == "numbers"
                experience -= entry.data.get("cost", 0)
            case "refusal":
                requested = None
            case "effects" | "rest":
                condition = added(condition, entry.data["changes"])
                pending = pending or entry.session_status not in (None, "validated")
            case "experience":
                experience += entry.data["points"]
        condition = recovery.until(entry.at, rules.settle(numbers, condition))
    condition = rules.settle(numbers, recovery.until(now, condition))
    approved = approved or (not server.settings.approval and not row.npc)
    return Sheet(row, game, numbers, approved, requested, condition, pending, experience, history)


def added(condition: Condition, changes: Condition, times: int = 1) -> dict[str, int]:
    keys = dict.fromkeys([*condition, *changes])
    return {key: total for key in keys if (total := condition.get(key, 0) + times * changes.get(key, 0))}


def difference(before: Condition, after: Condition) -> dict[str, int]:
    return added(after, before, times=-1)


class _Recovery:
    """Healing in real time. Each tally's clock starts when the tally does."""

    def __init__(self, periods: Mapping[str, int]) -> None:
        self._periods = periods
        self._since: dict[str, int] = {}

    def until(self, now: int, condition: Condition) -> Condition:
        healed = {}
        for key, period in self._periods.items():
            if condition.get(key, 0) <= 0 or condition.get(DEAD):
                self._since.pop(key, None)
                continue
            since = self._since.get(key, now)
            healed[key] = min(condition[key], max(0, now - since) // period)
            self._since[key] = since + healed[key] * period
        return difference(healed, condition) if healed else condition
