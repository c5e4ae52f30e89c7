"""What the bot needs to be allowed in a channel."""

from collections.abc import Sequence

import discord

from rules.core.say import Say

POSTING = ("view_channel", "send_messages", "embed_links", "attach_files")
RECORDING = ("view_channel", "read_message_history")
INVITED = discord.Permissions(
    **dict.fromkeys([*POSTING, *RECORDING], True),
    send_messages_in_threads=True,
    manage_webhooks=True,
    create_public_threads=True,
)
"""What the invite link asks for."""


def missing_permissions(
    channel: discord.abc.GuildChannel | discord.Thread, needed: Sequence[str]
) -> tuple[Say, ...]:
    """By the names that Discord's settings give them."""
    allowed = channel.permissions_for(channel.guild.me)
    if isinstance(channel, discord.Thread):
        needed = ["send_messages_in_threads" if name == "send_messages" else name for name in needed]
    return tuple(Say(f"permission-{name.replace('_', '-')}") for name in needed if not getattr(allowed, name))
