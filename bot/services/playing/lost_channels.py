"""What must happen when a channel is deleted."""

from bot.log.deeds import NOBODY
from bot.services import setup
from bot.services.actor import the_bot
from bot.services.backend import Backend
from bot.services.playing import motions, sessions
from bot.services.playing.drafts import Draft
from bot.services.playing.upkeep import catch_up
from bot.services.servers import server_of


async def end_session(backend: Backend, guild: int, channel: int) -> int | None:
    """Nobody else could end it, or free its fighters. Gives its number if it goes to review."""
    session = (await server_of(backend, guild)).open_sessions.get(channel)
    if session is None:
        return None
    async with Draft(backend, the_bot(guild, channel, backend.now()), session) as draft:
        if draft.table.phase == "ended":
            return None
        draft.with_receipt = False
        await catch_up(draft)
        motions.drop(draft)
        sessions.finish(draft, NOBODY)
    return None if draft.table.practice else session


async def forget_review_channel(backend: Backend, guild: int, channel: int) -> bool:
    """Whether it was the one. Reviews then go to each session's own channel."""
    async with backend.ledger_locks[guild]:
        if (await server_of(backend, guild)).settings.review_channel != channel:
            return False
        await setup.store(backend, guild, {"review_channel": None})
        return True
