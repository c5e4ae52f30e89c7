"""One interaction, from its arrival to its answer."""

import asyncio
import contextlib
import logging
from collections.abc import Iterable, Mapping
from types import TracebackType
from typing import TYPE_CHECKING, Any, TypeAlias

import discord

from bot.locales import language_of
from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.services.servers import server_of
from bot.services.settings import Server
from bot.store.database import Unreadable, has_committed
from bot.ui import forms
from bot.ui.cards import Card, as_edit
from bot.ui.delivery.obstacles import UNDELIVERED
from bot.voice import Voice
from rules.core.say import Arg, Refusal, Say
from rules.core.values import Who

if TYPE_CHECKING:
    from bot.client import Arbitro

Interaction: TypeAlias = "discord.Interaction[Arbitro]"

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 2.0
"""Discord gives up after three."""


class Exchange:
    """`async with Exchange(interaction) as ex:` sees that it is answered, in time, whatever happens.

    A `Refusal` becomes a private message. A card that a service owes to the channel becomes the answer.
    """

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.backend: Backend = self.bot.backend
        self.voice = Voice(language_of(interaction.locale))
        self._answering = asyncio.Lock()
        self._told = False
        """Whether the person has been given anything to read."""
        self._thinking = False
        """Whether a private "thinking…" stands in for the answer."""
        self._warned = False
        self._late: asyncio.Task[None] | None = None

    async def __aenter__(self) -> "Exchange":
        self._timer = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._defer_late)
        has_committed.set(False)
        self.bot.courier.exchanges[self.interaction.id] = self
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> bool:
        try:
            if error is None:
                await self._finish()
            elif isinstance(error, Unreadable) and has_committed.get():
                await self.reply(Say("recorded-not-shown"))
            elif isinstance(error, Refusal):
                await self.reply(self.voice_for(self._names()).markdown(error.say))
            elif isinstance(error, Exception):
                await self.reply(Say("bot-fault"))
        except UNDELIVERED as failure:
            log.warning("An answer was not delivered", exc_info=failure)
        finally:
            self._timer.cancel()
            self.bot.courier.exchanges.pop(self.interaction.id, None)
        return isinstance(error, Refusal)

    @property
    def actor(self) -> Actor:
        interaction, user = self.interaction, self.interaction.user
        if interaction.guild_id is None or interaction.channel_id is None:
            raise Refusal("servers-only")
        return actor_of(
            user, interaction.guild_id, interaction.channel_id, interaction.id, interaction.permissions
        )

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        return list(self._data.get("values", ()))

    @property
    def answers(self) -> dict[str, Any]:
        """What was written in a form, by field."""
        return dict(forms.answers_in(self._data.get("components", ())))

    async def server(self) -> Server:
        return await server_of(self.backend, self.actor.guild)

    async def is_master(self) -> bool:
        return (await self.server()).is_master(self.actor)

    def voice_for(self, names: Mapping[Who, Arg]) -> Voice:
        return Voice(self.voice.language, names)

    async def reply(self, answer: Card | Say | str, *, public: bool = False) -> None:
        """A new message, for this person alone unless it is `public`."""
        async with self._answering:
            messages = self._card(answer).messages()
            if self._thinking:
                # It cannot be made public, and the next message would take its place.
                first = self._card(Say("done")).messages()[0] if public else messages.pop(0)
                await self.interaction.edit_original_response(**as_edit(first))
                self._thinking = False
            for message in messages:
                if self.interaction.response.is_done():
                    await self.interaction.followup.send(ephemeral=not public, **message)
                else:
                    await self.interaction.response.send_message(ephemeral=not public, **message)
            self._told = True

    async def show(self, answer: Card | Say | str) -> None:
        """Like `reply`, but a private message that was pressed turns into it, to keep the screen clear."""
        message, *more = self._card(answer).messages()
        if more or not self._from_private:
            await self.reply(answer)
        else:
            await self._edit(message)

    async def amend(self, card: Card) -> None:
        """Bring the pressed message up to date, even a public one. Of a long card, that is the last page."""
        await self._edit(card.messages()[-1])

    async def _edit(self, message: dict[str, Any]) -> None:
        async with self._answering:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**as_edit(message))
            else:
                await self.interaction.response.edit_message(**as_edit(message))
            self._told = True

    async def open_form(self, title: str, custom_id: str, fields: Iterable[forms.Field]) -> None:
        async with self._answering:
            if self.interaction.response.is_done():
                raise Refusal("form-too-late")
            await self.interaction.response.send_modal(forms.modal(title, custom_id, fields))
            self._told = True

    async def defer(self) -> None:
        """Say that the answer will take a while. It is done anyway when time runs short."""
        async with self._answering:
            if not self.interaction.response.is_done():
                thinking = self.interaction.message is None
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
                self._thinking = thinking

    async def vanish(self) -> None:
        """Answer with nothing, and take away the private message that was pressed."""
        if self._told:
            return
        await self.defer()
        self._told, self._thinking = True, False
        if self._from_private or self.interaction.message is None:
            await self.interaction.delete_original_response()

    async def posted(self) -> None:
        """Wait for the cards that the channel is owed."""
        is_through = await self.bot.courier.flush(self.interaction.channel_id or 0)
        if not is_through and has_committed.get() and not self._warned:
            self._warned = True
            await self.reply(Say("card-not-posted"))

    async def carry(self, message: dict[str, Any], *, replacing: int | None, amend: bool) -> int | None:
        """Post a card as the answer, and give its id; `None` if the answer cannot be public.

        If the message `replacing` is the one that was pressed, it is dealt with too.
        """
        async with self._answering:
            response = self.interaction.response
            if response.is_done() or self._from_private:
                return None
            if self.pressed is None or self.pressed != replacing:
                posted = (await response.send_message(**message)).message_id
            elif amend:
                await response.edit_message(**as_edit(message))
                posted = replacing
            else:
                await response.edit_message(view=None, allowed_mentions=discord.AllowedMentions.none())
                posted = (await self.interaction.followup.send(wait=True, **message)).id
            self._told = True
            return posted

    @property
    def pressed(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def _data(self) -> dict[str, Any]:
        return dict(self.interaction.data or {})

    @property
    def _from_private(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    def _card(self, answer: Card | Say | str) -> Card:
        return answer if isinstance(answer, Card) else Card(self.voice.markdown(answer))

    def _names(self) -> Mapping[Who, Arg]:
        server = self.backend.servers.get(self.interaction.guild_id or 0)
        number = server.open_sessions.get(self.interaction.channel_id or 0) if server else None
        session = self.backend.sessions.get(number or 0)
        return session.table.names() if session else {}

    def _defer_late(self) -> None:
        async def defer() -> None:
            with contextlib.suppress(*UNDELIVERED):
                await self.defer()

        self._late = asyncio.create_task(defer())

    async def _finish(self) -> None:
        await self.posted()
        if self._told:
            return
        if self.interaction.message is None:
            await self.reply(Say("done"))
            return
        await self.vanish()


def actor_of(
    user: discord.User | discord.Member,
    guild: int,
    channel: int,
    source: int,
    permissions: discord.Permissions,
) -> Actor:
    roles = {role.id: role.name for role in user.roles} if isinstance(user, discord.Member) else {}
    is_admin = permissions.manage_guild or permissions.administrator
    return Actor(guild, channel, user.id, user.display_name, source, roles, is_admin)
