"""What the bot needs to be allowed in a channel."""

from collections.abc import Sequence

import discord

from rules.core.say import Say

SENDING = ("view_channel", "send_messages")
POSTING = (*SENDING, "embed_links", "attach_files")
RECORDING = ("view_channel", "read_message_history")
INVITED = discord.Permissions(
    **dict.fromkeys([*POSTING, *RECORDING], True),
    send_messages_in_threads=True,
    manage_webhooks=True,
    create_public_threads=True,
)
"""What the invite link asks for."""


def missing_permissions(channel: object, needed: Sequence[str]) -> tuple[Say, ...]:
    """By the names that Discord's settings give them. None for a channel that is not in the cache."""
    if not isinstance(channel, discord.abc.GuildChannel) and getattr(channel, "parent", None) is None:
        return ()
    assert isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    allowed = channel.permissions_for(channel.guild.me)
    if isinstance(channel, discord.Thread):
        needed = ["send_messages_in_threads" if name == "send_messages" else name for name in needed]
    return tuple(Say(f"permission-{name.replace('_', '-')}") for name in needed if not getattr(allowed, name))


def admin_roles(guild: discord.Guild | None) -> list[int]:
    roles = (role for role in (guild.roles if guild else ()) if not role.managed and not role.is_default())
    return [role.id for role in roles if role.permissions.manage_guild or role.permissions.administrator]
