"""Simple scripted heroes for Dungeon: they fight what they can reach, and otherwise head for the goal."""

from bot.packs import shipped_packs
from rules.core.dice import SeededDice
from rules.core.game import fold_events
from rules.core.sheets import Member
from rules.core.values import Who
from rules.dungeon import GAME
from rules.dungeon.intents import Start
from rules.dungeon.prompts import prompt_for

LAST_ROUND = 60


def play(dungeon, seed, heroes=4):
    """The state in which the bot's own tactician leaves a dungeon, playing both sides."""
    packs = shipped_packs(GAME)
    state = GAME.new(GAME.options_type())
    for pack in packs:
        state = GAME.add_pack(state, pack)
    *ready, lord = GAME.sheets(packs).ready_made()
    party = [ready[(seed + at) % len(ready)] for at in range(heroes)]
    for number, made in enumerate([*party, lord], 1):
        state = GAME.enter(state, Member(Who(number), made.sheet.side), made.sheet, {})
    intent, number = Start(dungeon=dungeon), 0
    while True:
        number += 1
        dice = SeededDice(b"open", b"secret", number, f"{dungeon} {seed}")
        state = fold_events(GAME, state, GAME.decide(state, intent, dice))
        if state.delve.winner or state.delve.round > LAST_ROUND:
            return state
        intent = GAME.autoplay(state, prompt_for(state, GAME.awaited(state)[0])).intent
