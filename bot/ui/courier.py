"""Posting the outbox's cards, in order, until Discord has them."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import aiohttp
import discord

from bot.services.memory import Recent
from bot.services.outbox import NEVER_POSTED, Notice
from bot.store import notices
from bot.store.database import NotRecorded
from bot.ui.cards import Card
from rules.core.say import Refusal

if TYPE_CHECKING:
    from bot.client import Arbitro
    from bot.ui.exchange import Exchange

Drawing: TypeAlias = Callable[["Arbitro", Notice], Awaitable[Card | None]]
DrawingT = TypeVar("DrawingT", bound=Drawing)

log = logging.getLogger(__name__)

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
_CURRENT_KINDS = ("play", "recap", "reminder", "resumed")
_drawings: dict[str, Drawing] = {}


def draws(kind: str) -> Callable[[DrawingT], DrawingT]:
    """Name the function that turns notices of a kind into cards. Stored notices keep their kind for ever."""

    def register(drawing: DrawingT) -> DrawingT:
        _drawings[kind] = drawing
        return drawing

    return register


class Courier:
    def __init__(self, bot: "Arbitro") -> None:
        self._bot = bot
        self._outbox = bot.backend.outbox
        self._outbox.on_push = self.wake
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._current: Recent[int] = Recent(10_000)
        """By session, the message that shows whose turn it is."""
        self.exchanges: dict[int, Exchange] = {}
        """The interactions that are being handled, whose answer a card can be."""

    def wake(self, channel: int) -> None:
        if channel not in self._rounds and self._bot.is_ready():
            self._rounds[channel] = asyncio.create_task(self._deliver_all(channel))

    def wake_all(self) -> None:
        for channel in list(self._outbox.queues):
            self.wake(channel)

    async def flush(self, channel: int, *, seconds: float | None = None) -> bool:
        """Wait for a delivery that is under way. False if it failed."""
        if channel not in self._rounds:
            return True
        await asyncio.wait([self._rounds[channel]], timeout=seconds)
        return channel in self._rounds or channel not in self._outbox.queues

    async def drain(self) -> None:
        while self._rounds:
            await asyncio.wait(self._rounds.values())

    def stop(self) -> None:
        self._outbox.on_push = lambda channel: None
        for delivery in self._rounds.values():
            delivery.cancel()

    async def _deliver_all(self, channel: int) -> None:
        try:
            while queue := self._outbox.queues.get(channel):
                notice = queue[0]
                await self._outbox.done(notice, await self._deliver(notice))
        except UNDELIVERED as error:
            log.warning(
                "Channel %s is owed a card: %s", channel, getattr(error, "status", type(error).__name__)
            )
        except Refusal:
            log.warning("Channel %s is owed a card, and the database failed", channel)
        finally:
            del self._rounds[channel]

    async def _deliver(self, notice: Notice) -> int:
        try:
            card = await _drawings[notice.kind](self._bot, notice)
            return await self._post(notice, card) if card else NEVER_POSTED
        except discord.NotFound:
            return NEVER_POSTED
        except (*UNDELIVERED, NotRecorded):
            raise
        except Exception:
            # One card that cannot be drawn must not hold up those behind it.
            await self._bot.on_error("card", notice.kind)
            return NEVER_POSTED

    async def _post(self, notice: Notice, card: Card) -> int:
        if card.speaker:
            # The card of any rolls in it is no answer to /say, which would show the whole text again.
            self.exchanges.pop(notice.source, None)
            return await self._bot.voices.speak(notice.channel, card.speaker, card.text)
        earlier = await self._current_card(notice) if card.current else None
        channel = self._bot.get_partial_messageable(notice.channel, guild_id=notice.guild)
        ex = self.exchanges.get(notice.source)
        if ex and ex.interaction.channel_id != notice.channel:
            ex = None
        posted, pages = NEVER_POSTED, card.messages()
        for page, message in enumerate(pages):
            carried = await self._carry(ex, message, earlier, card.amends) if ex and page == 0 else None
            if carried and ex and ex.pressed == earlier:
                earlier = None
            # Discord drops a second message with the same nonce, as a restart may send.
            nonce = f"{notice.serial}.{page}"
            posted = carried or (await channel.send(nonce=nonce, **card.messages()[page])).id
        if card.current and notice.session:
            self._current.put(notice.session, posted)
        if earlier:
            with contextlib.suppress(*UNDELIVERED):
                quiet = discord.AllowedMentions.none()
                await channel.get_partial_message(earlier).edit(view=None, allowed_mentions=quiet)
        return posted

    async def _carry(
        self, ex: "Exchange", message: dict[str, Any], earlier: int | None, amend: bool
    ) -> int | None:
        try:
            return await ex.carry(message, replacing=earlier, amend=amend)
        except UNDELIVERED:
            return None

    async def _current_card(self, notice: Notice) -> int | None:
        session = notice.session or 0
        if known := self._current.get(session):
            return known
        return await notices.latest_message(self._bot.backend.db, session, _CURRENT_KINDS)
