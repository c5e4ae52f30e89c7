"""Why a card cannot be posted, and when to try again."""

import enum
from collections import deque
from dataclasses import dataclass

import aiohttp
import discord

from bot.ui.permissions import SENDING, missing_permissions

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)

_UNKNOWN_CHANNEL = 10003
_CLOSED_THREAD = (50083, 160005)
_FILTERED = (200000, 200001, 240000)

_FIRST_WAIT_SECONDS = 30
_LONGEST_WAIT_SECONDS = 1800
_REST_SECONDS = 15
# Discord bans an address that gets 10,000 answers of 401, 403 or 429 in ten minutes.
_INVALID = (401, 403, 429)
_WINDOW_SECONDS = 600
_MOST_INVALID = 500


class Obstacle(enum.Enum):
    GONE = enum.auto()
    BARRED = enum.auto()
    """The channel takes no posts from the bot until someone there allows it."""
    REFUSED = enum.auto()
    """This card will never be taken."""
    PASSING = enum.auto()


def obstacle_of(error: Exception) -> Obstacle:
    if not isinstance(error, discord.HTTPException):
        return Obstacle.PASSING
    if error.code == _UNKNOWN_CHANNEL:
        return Obstacle.GONE
    if error.code in _FILTERED:
        return Obstacle.REFUSED
    if error.status == 403 or error.code in _CLOSED_THREAD:
        return Obstacle.BARRED
    return Obstacle.REFUSED if error.status in (400, 413) else Obstacle.PASSING


def is_shut(channel: object) -> bool:
    """Whether a post would be refused, as far as can be told without asking Discord."""
    if isinstance(channel, discord.Thread):
        if channel.parent is None:
            return False
        if channel.locked and not channel.permissions_for(channel.guild.me).manage_threads:
            return True
    return bool(missing_permissions(channel, SENDING))


@dataclass(slots=True)
class _Setback:
    failures: int = 0
    at: int = 0
    was_invalid: bool = False


class Backoff:
    """For each channel whose last post failed, the wait doubles."""

    def __init__(self) -> None:
        self._setbacks: dict[int, _Setback] = {}
        self._invalid: deque[int] = deque(maxlen=_MOST_INVALID)

    def fail(self, channel: int, error: Exception, now: int) -> None:
        is_invalid = getattr(error, "status", None) in _INVALID
        self._setbacks[channel] = _Setback(self.failures(channel) + 1, now, is_invalid)
        if is_invalid:
            self._invalid.append(now)

    def clear(self, channel: int) -> None:
        self._setbacks.pop(channel, None)

    def failures(self, channel: int) -> int:
        return setback.failures if (setback := self._setbacks.get(channel)) else 0

    def allows(self, channel: int, now: int, *, hopeful: bool) -> bool:
        """It is `hopeful` when someone is playing there, or permissions have changed."""
        if (setback := self._setbacks.get(channel)) is None:
            return True
        if not setback.was_invalid:
            return hopeful or now >= self._due(setback)
        if len(self._invalid) == _MOST_INVALID and now < self._invalid[0] + _WINDOW_SECONDS:
            return False
        return now >= (setback.at + _REST_SECONDS if hopeful else self._due(setback))

    @staticmethod
    def _due(setback: _Setback) -> int:
        return setback.at + min(_FIRST_WAIT_SECONDS << min(setback.failures - 1, 16), _LONGEST_WAIT_SECONDS)
