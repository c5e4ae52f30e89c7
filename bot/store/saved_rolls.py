"""The rolls that a character keeps under a name."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.schema import saved_rolls, sheets


async def of_owner(db: Database, guild: int, owner: int) -> Sequence[Any]:
    query = saved_rolls.select().join(sheets)
    owned = (sheets.c.guild_id == guild, sheets.c.owner_id == owner)
    return await db.rows(query.where(*owned).order_by(saved_rolls.c.name))


async def replace(db: Database, sheet: int, old_name: str | None, new: tuple[str, str] | None) -> None:
    async def write(connection: AsyncConnection) -> None:
        await connection.execute(
            saved_rolls.delete().where(saved_rolls.c.sheet_id == sheet, saved_rolls.c.name == old_name)
        )
        if new:
            await connection.execute(
                saved_rolls.insert().values(sheet_id=sheet, name=new[0], expression=new[1])
            )

    await db.transact(write)
