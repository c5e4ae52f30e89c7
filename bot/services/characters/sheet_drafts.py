"""Keeping what someone typed or uploaded for a sheet, so that neither a mistake nor a restart loses it."""

from typing import Any

from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.store import sheet_drafts
from rules.core.say import Refusal


async def keep(backend: Backend, actor: Actor, data: Any) -> int:
    await sheet_drafts.keep(backend.db, actor.source, actor.guild, actor.user, backend.now(), data)
    return actor.source


async def recall(backend: Backend, actor: Actor, draft: int) -> Any:
    if (data := await sheet_drafts.read(backend.db, draft, actor.guild, actor.user)) is None:
        raise Refusal("sheet-draft-gone")
    return data


async def forget_old(backend: Backend) -> None:
    await sheet_drafts.drop_old(backend.db, backend.now())
