"""What the rules take on a player's word."""

from collections.abc import Iterator

from rules.core.intents import Intent
from rules.core.prompts import Claim
from rules.core.say import Char, Say, signed
from rules.core.values import Who
from rules.darkness import traits
from rules.darkness.attacks import armed_with
from rules.darkness.intents import Attack, Check, Contest, Rolling, Start
from rules.darkness.play import the_fight
from rules.darkness.state import State


def claims(state: State, intent: Intent) -> Iterator[Claim]:
    if isinstance(intent, Start) and intent.surprised:
        yield Claim(Say("darkness-claim-surprise", who=tuple(map(Char, intent.surprised))), intent.surprised)
    if isinstance(intent, Start) and intent.order and not intent.master:
        yield Claim(Say("darkness-claim-order", order=tuple(map(Char, intent.order))), intent.order)
    if not isinstance(intent, Rolling) or (isinstance(intent, Check) and intent.secret):
        return
    who = Char(intent.roller if isinstance(intent, Check) else intent.who)
    # A master's word needs nobody's leave, though the review still lists it.
    other: tuple[Who, ...] = ()
    if isinstance(intent, Attack | Contest) and not intent.master:
        other = (intent.target,)
    if intent.modifier:
        yield Claim(modifier_claim(who, intent.modifier), other)
    if intent.specialty not in (None, traits.QUICK_DRAW):
        yield Claim(Say("darkness-claim-specialty", who=who, name=traits.label(intent.specialty or "")))
    if isinstance(intent, Contest) and intent.irresistible:
        yield Claim(Say("darkness-claim-irresistible", who=who), other)
    if isinstance(intent, Attack):
        sheet, fighter = state.characters[intent.who].sheet, the_fight(state).fighters[intent.who]
        kind, weapons = armed_with(sheet, fighter, intent)
        if kind == "brawl" and intent.attribute == traits.DEXTERITY:
            yield Claim(Say("darkness-claim-martial-arts", who=who))
        if kind in ("melee", "thrown") and not weapons:
            yield Claim(Say("darkness-claim-improvised", who=who), other)


def modifier_claim(who: Char, modifier: int) -> Say:
    return Say("darkness-claim-modifier", who=who, modifier=signed(modifier))
