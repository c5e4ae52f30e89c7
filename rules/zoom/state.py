"""The table at one moment, and what can be read off it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.core.sheets import Member
from rules.core.values import MASTER, Record, Term, Text, Who
from rules.zoom.content import Pack, Resource
from rules.zoom.sheet import Sheet

Level: TypeAlias = Literal["montage", "story", "tactical"]
Cause: TypeAlias = Literal["hit", "miss", "cost", "barrage", "snap", "reaction", "drain", "spend"]
"""Why someone pays or is harmed. The first four may be put to them as a question."""

DICE = 5
USUAL_COMMITMENT = 3
COVER = 2


class Options(Record, frozen=True):
    die: Annotated[int, Meta(ge=2, le=100)] = 12
    skill_adds_to_actions: bool = False


class Actor(Record, frozen=True):
    member: Member
    sheet: Sheet
    body: int
    ghost: int
    harm: int
    side: str
    dead: bool = False
    fighting: bool = False
    harm_before_fight: int = 0
    stance: Text | None = None
    committed: int = 0
    """Secret until the reveal, which is why `reserve` stays 0 until then."""
    dice: tuple[int, ...] = ()
    reserve: int = 0
    cover: bool = False
    guard: int = 0
    """Defence that actions have added, until the scene ends."""
    defence_modifier: int = 0

    @property
    def who(self) -> Who:
        return self.member.who

    @property
    def out(self) -> bool:
        return self.dead or self.harm >= self.sheet.harm_limit

    @property
    def asymmetric(self) -> bool:
        return self.sheet.role == "asymmetric"

    @property
    def player(self) -> bool:
        return not self.member.npc and self.sheet.role == "character"

    @property
    def defence(self) -> tuple[Term, ...]:
        terms = {
            "base": 1,
            "skill": self.sheet.skill,
            "cover": COVER if self.cover else 0,
            "guard": self.guard,
            "modifier": self.defence_modifier,
            "reserve": self.reserve,
        }
        return tuple(Term(key, value) for key, value in terms.items() if value)

    def has(self, resource: Resource) -> int:
        amount: int = getattr(self, resource)
        return amount

    def can_pay(self, resource: Resource, amount: int = 1) -> bool:
        return resource == "harm" or self.has(resource) >= amount


class Choice(Record, frozen=True, omit_defaults=True):
    """One way to settle a debt."""

    resource: Resource
    amount: int = 1
    harm_left: int = 0
    reaction: str = ""


class Debt(Record, frozen=True, omit_defaults=True):
    who: Who
    cause: Cause
    choices: tuple[Choice, ...]
    """The last is the plainest: the Harm, where that is among them."""


class Progress(Record, frozen=True):
    side: str
    points: int


class Conflict(Record, frozen=True):
    """A run of tactical scenes, which the session calls a fight."""

    lethal: bool = False
    round: int = 0
    kind: str = ""
    goal: int = 0
    difficulty: int | None = None
    progress: tuple[Progress, ...] = ()
    winner: str | None = None
    first: Who | None = None
    """Who was named to take the tied face."""

    def points(self, side: str) -> int:
        return next((progress.points for progress in self.progress if progress.side == side), 0)


class Last(Record, frozen=True):
    result: int
    hit: bool
    location: str = ""


class State(Record, frozen=True):
    options: Options
    content: Pack = Pack()
    actors: tuple[Actor, ...] = ()
    """In sheet order."""
    level: Level = "story"
    conflict: Conflict | None = None
    scenes: int = 0
    revealed: int = 0
    """The number of the latest scene whose commitments are out."""
    debts: tuple[Debt, ...] = ()
    last: Last | None = None

    def find(self, who: Who) -> Actor | None:
        return next((actor for actor in self.actors if actor.member.who == who), None)

    def __getitem__(self, who: Who) -> Actor:
        actor = self.find(who)
        if actor is None:
            raise KeyError(who)
        return actor

    @property
    def present(self) -> list[Actor]:
        """In a fight the fighters; otherwise everyone."""
        return [actor for actor in self.actors if actor.fighting or not self.conflict]

    @property
    def standing(self) -> list[Actor]:
        return [actor for actor in self.present if not actor.out]

    def opponents(self, actor: Actor) -> list[Actor]:
        return [other for other in self.standing if other.side != actor.side]

    @property
    def opposed(self) -> bool:
        return len({actor.side for actor in self.standing}) > 1

    @property
    def decided(self) -> bool:
        return not self.opposed or bool(self.conflict and self.conflict.winner is not None)

    @property
    def committing(self) -> bool:
        return self.conflict is not None and self.conflict.winner is None and self.revealed < self.scenes

    @property
    def uncommitted(self) -> list[Actor]:
        if not self.committing:
            return []
        return [actor for actor in self.standing if not actor.committed and not actor.asymmetric]

    @property
    def lowest(self) -> list[Actor]:
        """Whoever takes the next die. More than one means a tie that is still to settle."""
        face = min((actor.dice[0] for actor in self.actors if actor.dice), default=0)
        holders = [actor for actor in self.actors if actor.dice and actor.dice[0] == face]
        named = [actor for actor in holders if self.conflict and actor.who == self.conflict.first]
        return named or holders

    @property
    def awaited(self) -> list[Who]:
        if self.debts:
            return [self.debts[0].who]
        if self.conflict is None:
            return []
        if self.committing:
            return [actor.who for actor in self.uncommitted]
        lowest = self.lowest
        if len(lowest) == 1:
            return [lowest[0].who]
        return [actor.who for actor in lowest if actor.player] or [MASTER]
