"""A plain tactician, for whoever the bot plays. It knows no more than a hero does."""

from rules.core.prompts import Option, Prompt
from rules.dungeon import grid, puzzles
from rules.dungeon.intents import Attack, Charge, Horde, PlayWhisper, Press, Retry
from rules.dungeon.state import State

_WHISPER_WITHIN = 3
"""It keeps its whispers for when a hero and a minion are this close."""


def choose(state: State, prompt: Prompt) -> Option:
    options, delve = prompt.options, state.delve
    if delve.blow:
        return next(option for option in options if option.standing == "safer")
    if delve.puzzle and not delve.puzzle.failed:
        press = Press(who=prompt.who, rune=puzzles.solution(delve.puzzle.dark)[0])
        return next(option for option in options if option.intent == press)
    whispers = [option for option in options if isinstance(option.intent, PlayWhisper)]
    heroes, minions = delve.standing("heroes"), delve.standing("shadow")
    if whispers and any(
        grid.distance(one.at, other.at) <= _WHISPER_WITHIN for one in heroes for other in minions
    ):
        return whispers[delve.round * len(heroes) % len(whispers)]
    eager = (option for option in options if isinstance(option.intent, Attack | Charge | Horde | Retry))
    return next(eager, None) or next(option for option in options if option.plain)
