"""What Discord may have against the way the bot is set up in its developer portal."""

import contextlib
from collections.abc import Iterator

import discord

from bot.ui.delivery.obstacles import UNDELIVERED
from bot.ui.permissions import INVITED
from rules.core.say import Refusal
from rules.core.values import Text

_BAD_TOKEN = 4004
_BAD_SHARDS = (4010, 4011)


class DiscordUnreachable(Refusal):
    def __init__(self, error: Exception) -> None:
        reason = getattr(error, "status", None) or getattr(error, "code", None) or type(error).__name__
        super().__init__("discord-unreachable", reason=Text(reason))


@contextlib.contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Refusal("token-refused") from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal("intent-missing") from None
    except discord.ConnectionClosed as error:
        if error.code == _BAD_TOKEN:
            raise Refusal("token-refused") from None
        if error.code in _BAD_SHARDS:
            raise Refusal("shards-refused") from None
        raise DiscordUnreachable(error) from None
    except (*UNDELIVERED, discord.GatewayNotFound) as error:
        raise DiscordUnreachable(error) from None


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITED, scopes=("bot", "applications.commands"))
