"""Which interactions are let in: not a flood from one person, and none while the bot is stopping."""

import asyncio
import contextlib
from dataclasses import dataclass
from typing import Any

import discord

from bot.locales import language_of
from bot.services.memory import Recent
from bot.ui.delivery.obstacles import UNDELIVERED
from bot.ui.exchange import Interaction
from bot.voice import Voice
from rules.core.say import Say

_SUGGESTIONS_PER_COMMAND = 5
"""They come with every key that is typed, and have an allowance of their own."""


@dataclass(frozen=True, slots=True)
class Pace:
    """What one person may do: so many commands at once, and then one every so many seconds."""

    burst: int = 20
    seconds: float = 1.0


class Allowances:
    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._rested_at: Recent[float] = Recent(100_000)
        """By user, when they will have their whole burst again."""

    def take(self, user: int, now: float) -> bool:
        rested_at = max(self._rested_at.get(user) or now, now) + self._pace.seconds
        if rested_at - now > self._pace.burst * self._pace.seconds:
            return False
        self._rested_at.put(user, rested_at)
        return True


class Door:
    def __init__(self, pace: Pace | None) -> None:
        more = _SUGGESTIONS_PER_COMMAND
        self._commands = Allowances(pace) if pace else None
        self._suggestions = Allowances(Pace(pace.burst * more, pace.seconds / more)) if pace else None
        self._inside: set[asyncio.Task[Any]] = set()
        self.is_shut = False

    async def admit(self, interaction: Interaction) -> bool:
        """Call it from the task that will handle the interaction. One that is kept out is told why."""
        is_typing = interaction.type is discord.InteractionType.autocomplete
        allowances = self._suggestions if is_typing else self._commands
        if self.is_shut:
            reason = Say("bot-stopping")
        elif allowances and not allowances.take(interaction.user.id, discord.utils.utcnow().timestamp()):
            reason = Say("too-fast")
        else:
            if task := asyncio.current_task():
                self._inside.add(task)
                task.add_done_callback(self._inside.discard)
            return True
        with contextlib.suppress(*UNDELIVERED):
            if is_typing:
                await interaction.response.autocomplete([])
            else:
                text = Voice(language_of(interaction.locale)).markdown(reason)
                await interaction.response.send_message(text, ephemeral=True)
        return False

    async def shut(self) -> None:
        """Returns when those who were let in have had their answer."""
        self.is_shut = True
        if self._inside:
            await asyncio.wait(self._inside)
