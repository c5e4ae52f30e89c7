"""What people typed or uploaded for a sheet, kept until they save it or it grows old."""

from typing import Any

from bot.store.database import Change, Database
from bot.store.schema import sheet_drafts

KEPT_SECONDS = 7 * 24 * 3600


async def keep(db: Database, source: int, guild: int, user: int, at: int, data: Any) -> None:
    row = {"source": source, "guild_id": guild, "user_id": user, "at": at, "data": data}
    await db.commit([Change(sheet_drafts.insert(), row)])


async def read(db: Database, source: int, guild: int, user: int) -> Any | None:
    own = sheet_drafts.select().where(sheet_drafts.c.guild_id == guild, sheet_drafts.c.user_id == user)
    rows = await db.rows(own.where(sheet_drafts.c.source == source))
    return rows[0].data if rows else None


def drop(source: int) -> Change:
    return Change(sheet_drafts.delete().where(sheet_drafts.c.source == source), {})


async def drop_old(db: Database, now: int) -> None:
    await db.commit([Change(sheet_drafts.delete().where(sheet_drafts.c.at < now - KEPT_SECONDS), {})])
