"""Declaring an attack: whether it is allowed, and with which dice."""

from msgspec.structs import replace

from rules.core.say import Char, Refusal, Say
from rules.core.values import Term, Text, Who
from rules.darkness import traits
from rules.darkness.events import Attacked, Pool
from rules.darkness.intents import Attack, AttackKind
from rules.darkness.play import fight_with
from rules.darkness.rolls import build_pool
from rules.darkness.sheet import Sheet, Weapon
from rules.darkness.state import Character, Combat, Fighter, Options, State

SKILL_OF: dict[AttackKind, Text] = {
    "brawl": traits.BRAWL,
    "grab": traits.BRAWL,
    "melee": traits.MELEE,
    "firearm": traits.FIREARMS,
    "thrown": traits.ATHLETICS,
}
RANGED = ("firearm", "thrown")

_OFF_HAND = Term("off-hand", -2)
_DRAWING = Term("drawing", -1)


def declare(state: State, intent: Attack) -> Attacked:
    """The attack as it would be made, whoever's turn it is."""
    combat = fight_with(state, intent.who)
    attacker = state.characters[intent.who]
    kind, weapons = armed_with(attacker.sheet, combat.fighters[intent.who], intent)
    if refusal := target_refusal(state, intent.who, intent.target, kind):
        raise refusal
    if intent.helpless and not intent.master:
        raise Refusal("darkness-helpless-master")
    helpless = intent.helpless or combat.is_surprised(intent.target) or not state.is_up(intent.target)
    pool_traits = (_attribute(attacker.sheet, intent, kind), SKILL_OF[kind])
    protection = _protection(state.options, state.characters[intent.target].sheet, kind, helpless)

    pools: list[Pool] = []
    for weapon in weapons or (None,):
        extra = _handling(state.options, attacker, combat, intent.target, kind, weapon)
        if pools and traits.AMBIDEXTROUS not in attacker.sheet.merits:
            extra.append(_OFF_HAND)
        declared = replace(intent, willpower=False) if pools else intent
        pools.append(build_pool(state, attacker, pool_traits, declared, extra + protection, intent.target))

    asks = kind != "firearm" and not helpless and _can_dodge(state.options, combat, intent.target)
    names = tuple([weapon.name for weapon in weapons])
    return Attacked(
        intent.who,
        intent.target,
        kind,
        tuple(pools),
        names,
        intent.willpower,
        helpless,
        asks,
        intent.modifier,
    )


def target_refusal(state: State, who: Who, target: Who, kind: AttackKind) -> Refusal | None:
    combat = fight_with(state, target)
    victim = state.characters[target]
    if target == who:
        return Refusal("darkness-not-oneself")
    if not victim.track.free:
        if victim.track.status == "dead":
            return Refusal("darkness-is-dead", who=Char(target))
        if not (combat.lethal or victim.npc):
            return Refusal("darkness-spare-the-fallen", who=Char(target))
    if kind == "grab" and (holder := combat.fighters[target].held_by):
        return Refusal("darkness-already-held", who=Char(target), holder=Char(holder))
    return None


def find_weapon(sheet: Sheet, name: Text) -> Weapon:
    for weapon in sheet.weapons:
        if weapon.name == name:
            return weapon
    if not sheet.weapons:
        raise Refusal("darkness-no-weapons")
    raise Refusal("name-unknown", typed=name, names=tuple(weapon.name for weapon in sheet.weapons))


def armed_with(sheet: Sheet, fighter: Fighter, intent: Attack) -> tuple[AttackKind, tuple[Weapon, ...]]:
    """The kind of attack and its weapons. A melee or thrown attack with none uses what is to hand."""
    named = [find_weapon(sheet, name) for name in (intent.weapon, intent.second) if name is not None]
    kind = intent.kind or (named[0].kind if named else "brawl")
    if len(named) == 2 and (named[0] == named[1] or named[0].kind != named[1].kind):
        raise Refusal("darkness-two-of-a-kind")
    if named and named[0].kind != kind:
        raise Refusal(
            "darkness-wrong-weapon", weapon=named[0].name, kind=Say(f"darkness-kind-{named[0].kind}")
        )
    if intent.weapon is None and kind not in ("brawl", "grab"):
        spare = [weapon for weapon in sheet.weapons if weapon.kind == kind and weapon not in named]
        if spare:
            named.insert(0, max(spare, key=fighter.holds))
        elif named:
            raise Refusal("darkness-two-of-a-kind")
        elif kind == "firearm":
            raise Refusal("darkness-no-firearm")
    return kind, tuple(named)


def knows_martial_arts(sheet: Sheet) -> bool:
    return bool(sheet.specialties(traits.BRAWL))


def _attribute(sheet: Sheet, intent: Attack, kind: AttackKind) -> Text:
    if kind in RANGED or intent.second is not None:
        allowed, rule = [traits.DEXTERITY], "darkness-dexterity-only"
    elif kind == "grab":
        allowed, rule = [traits.STRENGTH], "darkness-strength-only"
    elif kind == "brawl" and not knows_martial_arts(sheet):
        allowed, rule = [traits.STRENGTH], "darkness-no-martial-arts"
    else:
        allowed, rule = [traits.STRENGTH, traits.DEXTERITY], "darkness-strength-or-dexterity"
    if intent.attribute is None:
        return allowed[0]
    if intent.attribute not in allowed:
        raise Refusal(rule)
    return intent.attribute


def _handling(
    options: Options,
    attacker: Character,
    combat: Combat,
    target: Who,
    kind: AttackKind,
    weapon: Weapon | None,
) -> list[Term]:
    """The dice that come of the weapon, of aiming it and of drawing it in haste."""
    fighter = combat.fighters[attacker.who]
    terms = []
    if weapon and (kind == "firearm" or (kind == "melee" and options.melee_weapon_dice)):
        terms.append(Term("weapon", weapon.damage, weapon.name))
    if kind in RANGED and fighter.aim_at == target:
        terms.append(Term("aim", fighter.aim))
    if weapon and not fighter.holds(weapon):
        quick = traits.QUICK_DRAW in attacker.sheet.specialties(SKILL_OF[kind])
        terms += [] if quick else [_DRAWING]
    return terms


def _protection(options: Options, target: Sheet, kind: AttackKind, helpless: bool) -> list[Term]:
    defence = Term("defence", 0 if helpless else -target.defence)
    armour = Term("armour", -target.armour)
    if kind == "firearm":
        return [armour]
    if kind != "melee":
        return [defence]
    if options.melee_armour == "sum":
        return [defence, armour]
    return [armour if armour.value < defence.value else defence]


def _can_dodge(options: Options, combat: Combat, who: Who) -> bool:
    fighter = combat.fighters[who]
    if fighter.held_by:
        return False
    return fighter.dodged_in != combat.round if options.dodge == "free" else not fighter.owes_action
