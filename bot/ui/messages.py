"""Discord's messages as prose to record."""

import re

import discord

from bot.log.parts import Writing
from bot.services.actor import NO_USER, Actor
from bot.services.prose.posts import Message
from rules.core.say import Refusal

_PROSE_TYPES = (discord.MessageType.default, discord.MessageType.reply)
_MENTION = re.compile(r"<(@!?|@&|#)(\d{1,20})>")


def prose_of(message: discord.Message, own_application: int | None) -> Message | None:
    """What a person or another bot's webhook wrote. Bots' own posts and Discord's notices are not prose."""
    author, guild = message.author, message.guild
    if guild is None or message.type not in _PROSE_TYPES or not (message.content or message.attachments):
        return None
    if message.webhook_id:
        if message.application_id == own_application or message.interaction_metadata:
            return None
    elif author.bot:
        return None
    named = {str(user.id): user.display_name for user in message.mentions}
    writing = Writing(
        message.content,
        author.display_name if message.webhook_id else "",
        mentions_in(message.content, guild) | named,
        tuple(file.filename for file in message.attachments),
    )
    roles = {role.id: role.name for role in author.roles} if isinstance(author, discord.Member) else {}
    user = NO_USER if message.webhook_id else author.id
    return Message(Actor(guild.id, message.channel.id, user, author.display_name, message.id, roles), writing)


def message_id(typed: str, channel: int) -> int:
    """From a message's link, or its id."""
    found = re.fullmatch(r"<?(?:\S*/channels/\d+/(\d+)/|(\d+)-)?([1-9]\d{0,18})/?>?", typed.strip())
    if not found or int(found[1] or found[2] or channel) != channel:
        raise Refusal("since-not-here")
    return int(found[3])


def mentions_in(text: str, guild: discord.Guild | None) -> dict[str, str]:
    """The names of today, for a document that is made when some of them are gone."""
    names = {}
    for kind, number in _MENTION.findall(text) if guild else ():
        assert guild is not None
        if kind == "#":
            found = guild.get_channel_or_thread(int(number))
            name = found and found.name
        elif kind == "@&":
            name = role.name if (role := guild.get_role(int(number))) else None
        else:
            name = member.display_name if (member := guild.get_member(int(number))) else None
        if name:
            names[number] = name
    return names
