"""Making sheets, and changing their numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.services.characters.ledger import Sheet
from bot.services.characters.sheet_access import judges, require_at_rest, require_keeper
from bot.services.characters.sheet_work import Work, working, working_on
from bot.sheetfiles.limits import LONGEST_NAME
from bot.sheetfiles.phrases import tidy
from bot.store import sheets
from bot.store.database import Change
from bot.store.sheets import SheetRow
from rules.core.game import AnyGame
from rules.core.names import fold
from rules.core.parsing import to_data
from rules.core.say import Refusal
from rules.core.values import Text

Kind: TypeAlias = Literal["own", "npc", "hidden", "unclaimed"]
"""Whose a new sheet is: the actor's character, an opponent, or a character for a player to claim."""
KINDS: tuple[Kind, ...] = ("own", "npc", "hidden", "unclaimed")
MASTERS_KINDS: tuple[Kind, ...] = ("hidden", "unclaimed")

MOST_FOR_PLAYER = 25
MOST_FOR_MASTER = 2000
"""Sheets in play in one game. The unclaimed ones are counted apart, as one master's."""


@dataclass(frozen=True, slots=True)
class NewSheet:
    name: str
    numbers: Any
    fields: Mapping[str, str] = field(default_factory=dict)


async def create(
    backend: Backend,
    actor: Actor,
    game: AnyGame,
    name: str,
    numbers: Any,
    *,
    npc: bool = False,
    hidden: bool = False,
    announce: bool = False,
) -> int:
    """With `announce`, the masters get a card if the sheet needs their approval.

    It takes no receipt, so the same interaction can go on to join a session. The name rules out a repeat.
    """
    kind: Kind = "hidden" if hidden else "npc" if npc else "own"
    async with working(backend, actor) as work:
        return (await admit(work, game, kind, [NewSheet(name, numbers)], announce=announce))[0]


async def admit(
    work: Work, game: AnyGame, kind: Kind, new: Sequence[NewSheet], *, announce: bool
) -> list[int]:
    """Add sheets, and commit them with the rest of the work."""
    actor, backend = work.actor, work.backend
    if kind in MASTERS_KINDS:
        work.server.require_master(actor)
    owner, npc = None if kind == "unclaimed" else actor.user, kind in ("npc", "hidden")
    names = [clean_name(each.name) for each in new]
    await require_place(work, game.id, owner, names, npc=npc)
    counts = kind == "unclaimed" or _counts_at_once(work, npc=npc)

    def changes(ids: list[int]) -> list[Change]:
        for sheet, each in zip(ids, new, strict=True):
            put_numbers(work, sheet, each.numbers, counts=counts, announce=announce)
            if each.fields:
                work.record(sheet, "fields", fields=list(each.fields.items()))
        return [*work.changes, *(notice.row() for notice in work.owed)]

    row = {
        "guild_id": actor.guild,
        "game": game.id,
        "owner_id": owner,
        "npc": npc,
        "hidden": kind == "hidden",
    }
    ids = await sheets.create(backend.db, [{**row, "name": name} for name in names], changes)
    backend.outbox.push(work.owed)
    return ids


async def revise(backend: Backend, actor: Actor, sheet_id: int, name: str, numbers: Any) -> None:
    async with working_on(backend, actor, sheet_id) as (work, sheet):
        require_keeper(work.server, actor, sheet.row)
        await rename(work, sheet.row, name)
        change_numbers(work, sheet, numbers)


def change_numbers(work: Work, sheet: Sheet, numbers: Any) -> None:
    """A judge's count at once. A player who goes back to the approved ones withdraws their request."""
    row = sheet.row
    is_judge = judges(work.server, work.actor, row)
    counts = is_judge or _counts_at_once(work, npc=row.npc)
    if sheet.approved and numbers == sheet.numbers:
        if sheet.request and not is_judge:
            work.record(
                row.id, "refusal" if work.server.settings.approval else "numbers", sheet=to_data(numbers)
            )
    elif counts or numbers != sheet.requested:
        require_at_rest(row)
        put_numbers(work, row.id, numbers, counts=counts, announce=True)


def put_numbers(work: Work, sheet: int, numbers: Any, *, counts: bool, announce: bool) -> None:
    if counts:
        work.record(sheet, "numbers", sheet=to_data(numbers))
        return
    work.record(
        sheet, "request", sheet=to_data(numbers), source=work.actor.source, channel=work.actor.channel
    )
    if announce:
        work.notify("sheet-request", work.masters_channel, sheet=sheet, source=work.actor.source)


async def rename(work: Work, row: SheetRow, typed: str) -> None:
    if (name := clean_name(typed)) == row.name:
        return
    await require_place(work, row.game, row.owner_id, [name], npc=row.npc, replacing=row.id)
    work.update(row.id, name=name)
    work.record(row.id, "rename", was=row.name)


def clean_name(typed: str) -> str:
    name = tidy(typed)
    if not fold(name) or len(name) > LONGEST_NAME:
        raise Refusal("sheet-bad-name", most=LONGEST_NAME)
    return name


async def require_place(
    work: Work, game: str, owner: int | None, names: Sequence[str], *, npc: bool, replacing: int = 0
) -> None:
    """The owner has room for sheets of these names, and has none called so already."""
    rows = await sheets.owned(work.backend.db, work.actor.guild, game, owner)
    others = [row for row in rows if row.id != replacing]
    taken = {fold(row.name) for row in others if row.npc == npc}
    for name in names:
        if fold(name) in taken:
            raise Refusal("sheet-name-taken", name=Text(name))
        taken.add(fold(name))
    most = MOST_FOR_MASTER if work.server.is_master(work.actor) else MOST_FOR_PLAYER
    if len(others) + len(names) > max(most, len(rows)):
        raise Refusal("sheet-too-many", most=most)


def _counts_at_once(work: Work, *, npc: bool) -> bool:
    """For the actor's own sheet. The server's list of opponents always takes a master."""
    settings, is_master = work.server.settings, work.server.is_master(work.actor)
    return is_master if npc else not settings.approval or (is_master and settings.self_validation)
