"""Characters and opponents to play at once. Their own words are ones that both languages use."""

from typing import Any

from rules.core.say import Local
from rules.core.sheets import ReadyMade
from rules.darkness.building import build
from rules.darkness.sheet import Sheet
from rules.darkness.traits import ATTRIBUTES


def _made(name: Local, about: Local, attributes: str, *, npc: bool = False, **rest: Any) -> ReadyMade[Sheet]:
    """`attributes` has a digit for each, in the sheet's order: physical, mental, social."""
    dots = dict(zip(ATTRIBUTES, map(int, attributes.replace(" ", "")), strict=True))
    return ReadyMade(name, about, build(dots | rest), npc)


READY_MADE = (
    _made(
        Local("Marta Ferri"),
        Local(
            "A former boxer who works the door of a club that never closes.",
            "Ex pugile, fa la buttafuori in un locale che non chiude mai.",
        ),
        "433 222 212",
        skills={"brawl": 3, "athletics": 2, "dodge": 2, "intimidation": 3, "streetwise": 2},
        specialties={"brawl": ["kickboxing"]},
    ),
    _made(
        Local("Dario Neri"),
        Local(
            "An inspector, suspended for asking the wrong questions.",
            "Ispettore sospeso per aver fatto le domande sbagliate.",
        ),
        "232 333 222",
        skills={"firearms": 3, "brawl": 2, "dodge": 2, "investigation": 3, "sixth sense": 2},
        specialties={"firearms": ["quick draw"]},
        weapons={"Beretta": {"kind": "firearm", "damage": 2, "drawn": False}},
    ),
    _made(
        Local("Livia Sarti"),
        Local(
            "A thief of relics, with a blade up each sleeve.",
            "Ladra di reliquie, con una lama in ogni manica.",
        ),
        "242 232 232",
        skills={"melee": 2, "dodge": 3, "athletics": 2, "stealth": 3, "larceny": 3},
        specialties={"athletics": ["parkour"]},
        merits=["ambidextrous"],
        weapons={"Stiletto": {"kind": "melee", "damage": 1}, "Karambit": {"kind": "melee", "damage": 1}},
    ),
    _made(
        Local("Elia Morandi"),
        Local(
            "An antiquarian and hypnotist. People rarely remember having said yes.",
            "Antiquario e ipnotista. Di rado ci si ricorda di avergli detto di sì.",
        ),
        "222 323 343",
        skills={"occult": 3, "persuasion": 3, "subterfuge": 3, "melee": 2, "dodge": 1},
        weapons={"Kris": {"kind": "melee", "damage": 1, "drawn": False}},
    ),
    _made(
        Local("Thug", "Teppista"),
        Local("Loud, drunk and easy to hire.", "Rumoroso, ubriaco e facile da assoldare."),
        "322 121 211",
        npc=True,
        skills={"brawl": 2, "intimidation": 1},
        states=["alcohol"],
    ),
    _made(
        Local("Cultist", "Cultista"),
        Local("Smiles, prays, and does not let go of the blade.", "Sorride, prega e non molla la lama."),
        "222 223 222",
        npc=True,
        skills={"melee": 2, "occult": 2, "dodge": 1},
        weapons={"Machete": {"kind": "melee", "damage": 2}},
    ),
    _made(
        Local("Hired gun", "Sicario"),
        Local("Half now, half afterwards.", "Metà subito, metà a lavoro finito."),
        "232 232 123",
        npc=True,
        armour=1,
        skills={"firearms": 3, "brawl": 1, "dodge": 2, "stealth": 2},
        weapons={"Revolver": {"kind": "firearm", "damage": 2, "drawn": False}},
    ),
    _made(
        Local("Crypt ghoul", "Ghoul della cripta"),
        Local(
            "It was the sexton once. Bring a friend.", "Un tempo era il sagrestano. Meglio andarci in due."
        ),
        "524 132 311",
        npc=True,
        armour=2,
        skills={"brawl": 3, "athletics": 2, "sixth sense": 2},
    ),
)
