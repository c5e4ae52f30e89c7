"""How an opponent that the bot plays chooses. It goes by its own sheet and what anyone can see."""

from rules.core.prompts import Option, Prompt
from rules.darkness.attacks import declare
from rules.darkness.intents import Attack, BreakFree, Dodge, Rolling
from rules.darkness.secrets import OPPONENTS_TERMS
from rules.darkness.state import State


def autoplay(state: State, prompt: Prompt) -> Option:
    """Break free, else hit a standing foe with the most dice; dodge only when it is free. No Willpower."""
    ready = [option for option in prompt.options if not option.asks]
    return max([option for option in ready if option.likely] or ready, key=lambda o: _appeal(state, o))


def _appeal(state: State, option: Option) -> int:
    intent, combat = option.intent, state.combat
    if isinstance(intent, Rolling) and intent.willpower:
        return -1
    if isinstance(intent, BreakFree) or (isinstance(intent, Dodge) and state.options.dodge == "free"):
        return 2
    if isinstance(intent, Attack) and intent.kind != "grab" and combat:
        if not (combat.are_foes(intent.who, intent.target) and state.is_up(intent.target)):
            return -1
        terms = [term for pool in declare(state, intent).pools for term in pool.terms]
        return 2 + max(0, sum(term.value for term in terms if term.key not in OPPONENTS_TERMS))
    return int(option.plain)
