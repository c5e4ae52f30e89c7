"""Channels that are deleted, or whose permissions change."""

import contextlib

import discord

from bot.client import Arbitro
from bot.services.outbox import Notice
from bot.services.servers import server_of
from bot.ui.cards import Card
from bot.ui.delivery.alarms import ALARM
from bot.ui.delivery.courier import draws
from bot.ui.delivery.obstacles import UNDELIVERED, Obstacle, obstacle_of
from bot.ui.permissions import POSTING, admin_roles, missing_permissions
from rules.core.say import Refusal


class Watch:
    def __init__(self, bot: Arbitro) -> None:
        self.bot = bot

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._gone(channel.guild.id, channel.id)
        # Its threads go with it, and no event says so.
        with contextlib.suppress(Refusal):
            for place in list((await server_of(self.bot.backend, channel.guild.id)).open_sessions):
                known = self.bot.get_channel(place)
                if known is None or getattr(known, "parent_id", None) == channel.id:
                    await self._look_for(channel.guild.id, place)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._gone(event.guild_id, event.thread_id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self.bot.courier.wake_in(channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self.bot.courier.wake_in(role.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self.bot.courier.wake_in(event.guild_id)

    async def _look_for(self, guild: int, channel: int) -> None:
        try:
            await self.bot.fetch_channel(channel)
        except UNDELIVERED as error:
            if obstacle_of(error) is Obstacle.GONE:
                await self._gone(guild, channel)

    async def _gone(self, guild: int, channel: int) -> None:
        # If the database fails, the session's next reminder or the next start finds the channel gone.
        with contextlib.suppress(Refusal):
            await self.bot.courier.alarms.channel_gone(guild, channel)


@draws(ALARM)
async def draw_alarm(bot: Arbitro, notice: Notice) -> Card:
    voice, channel, guild = (
        await bot.public_voice(notice.guild),
        notice.data["in"],
        bot.get_guild(notice.guild),
    )
    roles = admin_roles(guild)
    if notice.data["about"] == "table-gone":
        text = voice("alarm-table-gone", session=str(notice.data["session"]))
        roles = await bot.master_roles(notice.guild) or roles
    elif notice.data["about"] == "desk-gone":
        text = voice("alarm-desk-gone")
    elif missing := missing_permissions(bot.get_channel(channel), POSTING):
        text = voice("alarm-permissions", channel=f"<#{channel}>", permissions=missing)
    else:
        text = voice("alarm-barred", channel=f"<#{channel}>")
    # A role notifies nobody unless it is mentionable.
    heard = [role for role in roles if guild and getattr(guild.get_role(role), "mentionable", False)]
    return Card(text, roles=heard, users=[guild.owner_id] if guild and guild.owner_id and not heard else [])


def setup(bot: Arbitro) -> None:
    bot.listen_with(Watch(bot))
