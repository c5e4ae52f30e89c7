"""A character's numbers."""

from typing import Literal, TypeAlias

from rules.core.values import Record, Text
from rules.darkness.traits import ATTRIBUTES

WeaponKind: TypeAlias = Literal["melee", "firearm", "thrown"]

DEFAULT_ATTRIBUTE = 2
HEALTH_OVER_STAMINA = 5


class Skill(Record, frozen=True):
    name: Text
    dots: int
    specialties: tuple[Text, ...] = ()


class Weapon(Record, frozen=True):
    name: Text
    kind: WeaponKind
    damage: int = 0
    drawn: bool = True


class Altered(Record, frozen=True):
    """One of `traits.STATES`. Only hallucinogens come in more than one `dose`."""

    name: str
    dose: int = 1


class Sheet(Record, frozen=True):
    strength: int
    dexterity: int
    stamina: int
    intelligence: int
    wits: int
    resolve: int
    presence: int
    manipulation: int
    composure: int
    willpower: int
    health: int
    armour: int = 0
    skills: tuple[Skill, ...] = ()
    merits: tuple[Text, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    states: tuple[Altered, ...] = ()

    @property
    def defence(self) -> int:
        return min(self.dexterity, self.wits)

    def rating(self, trait: str) -> int:
        """An attribute or a skill. A skill that the sheet lacks is 0."""
        if trait in ATTRIBUTES:
            dots: int = getattr(self, trait)
            return dots
        for skill in self.skills:
            if skill.name == trait:
                return skill.dots
        return 0

    def specialties(self, skill_name: str) -> tuple[Text, ...]:
        for skill in self.skills:
            if skill.name == skill_name:
                return skill.specialties
        return ()
