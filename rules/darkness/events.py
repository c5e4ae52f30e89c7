"""What can happen in Darkness. An event that is `veiled` is a copy without a hidden character's numbers."""

from typing import Literal, TypeAlias

from rules.core.values import Event, Record, Term, Text, Who
from rules.darkness.health import Harm, Status, Track
from rules.darkness.intents import AttackKind, Waiver

Why: TypeAlias = Literal[
    "check",
    "degeneration",
    "morality",
    "contest",
    "oppose",
    "attack",
    "second",
    "dodge",
    "break-free",
    "surprise",
    "trap",
]
Grade: TypeAlias = Literal["critical-failure", "failure", "minimal", "normal", "good", "exceptional"]


class Pool(Record, frozen=True, omit_defaults=True):
    """Dice that are yet to be rolled."""

    terms: tuple[Term, ...]
    threshold: int
    against: Who | None = None
    """The character whose numbers take dice away."""

    @property
    def size(self) -> int:
        return sum([term.value for term in self.terms])


class Rolled(Event, frozen=True, tag="rolled/1"):
    who: Who
    why: Why
    pool: Pool
    faces: tuple[int, ...]
    added: tuple[int, ...]
    """The dice that 10s added."""
    successes: int
    """What remains after the triptych."""
    grade: Grade
    triptych: int = 0
    """How many 1s, if there were three or more."""
    secret: bool = False
    veiled: bool = False


class Spent(Event, frozen=True, tag="spent/1"):
    """A point of Willpower."""

    who: Who
    left: int
    resisting: bool = False
    veiled: bool = False


class Progressed(Event, frozen=True, tag="progressed/1"):
    """An extended action as it now stands."""

    who: Who
    task: Text | None
    traits: tuple[Text, ...]
    goal: int
    total: int
    done: bool = False
    veiled: bool = False


class Challenged(Event, frozen=True, tag="challenged/1"):
    who: Who
    target: Who
    traits: tuple[Text, ...]
    against: tuple[Text, ...]
    pool: Pool | None
    """Left out only when veiled."""
    goal: int | None = None
    mental: bool = False
    irresistible: bool = False
    willpower: bool = False
    modifier: int = 0


class ChallengeDropped(Event, frozen=True, tag="challenge-dropped/1"):
    who: Who
    target: Who
    how: Literal["declined", "withdrawn", "lapsed"]


class Contested(Event, frozen=True, tag="contested/1"):
    """An exchange's result. In an extended contest the scores are running totals."""

    who: Who
    target: Who
    score: int
    target_score: int
    winner: Who | None = None
    goal: int | None = None
    veiled: bool = False


class InitiativeRolled(Event, frozen=True, tag="initiative-rolled/1"):
    who: Who
    face: int
    dexterity: int
    composure: int


class RolledOff(Event, frozen=True, tag="roll-off/1"):
    tied: tuple[Who, ...]
    faces: tuple[int, ...]


class FightStarted(Event, frozen=True, tag="fight-started/1"):
    fighters: tuple[Who, ...]
    sides: tuple[str, ...]
    lethal: bool = False


class Ordered(Event, frozen=True, tag="ordered/1"):
    order: tuple[Who, ...]
    how: Literal["agreed", "rolled", "joined", "ruled"]
    acted: tuple[Who, ...] = ()
    """Those who have had this round's turn, wherever they now stand."""


class Joined(Event, frozen=True, tag="joined/1"):
    who: Who
    side: str


class Left(Event, frozen=True, tag="left/1"):
    who: Who


class FightEnded(Event, frozen=True, tag="fight-ended/1"):
    rounds: int


class Surprised(Event, frozen=True, tag="surprised/1"):
    who: Who
    reacts: bool


class TurnBegan(Event, frozen=True, tag="turn-began/1"):
    who: Who | None
    """Nobody, when nobody can act."""
    round: int


class Passed(Event, frozen=True, tag="passed/1"):
    """An action that goes unused."""

    who: Who
    why: Literal["choice", "dodged", "surprised", "skipped"]


class Attacked(Event, frozen=True, tag="attacked/1"):
    who: Who
    target: Who
    kind: AttackKind
    pools: tuple[Pool, ...]
    """One for each roll; none when veiled."""
    weapons: tuple[Text, ...] = ()
    willpower: bool = False
    helpless: bool = False
    asks: bool = False
    """The target may dodge, so the dice wait for their answer."""
    modifier: int = 0


class Answered(Event, frozen=True, tag="answered/1"):
    who: Who
    how: Literal["take", "dodge", "free-dodge"]


class AttackLapsed(Event, frozen=True, tag="attack-lapsed/1"):
    who: Who


class Struck(Event, frozen=True, tag="struck/1"):
    """How an attack ended: `net` is what the dodge left of the `successes`."""

    who: Who
    target: Who
    harm: Harm
    successes: tuple[int, ...]
    net: int
    dodged: int | None = None
    track: Track | None = None
    """The target's, if they were wounded."""
    falls: Status | None = None
    spared: bool = False
    """Wounds were withheld because the fight is not lethal."""
    veiled: bool = False


class Grabbed(Event, frozen=True, tag="grabbed/1"):
    who: Who
    target: Who


class HoldEnded(Event, frozen=True, tag="hold-ended/1"):
    who: Who
    target: Who
    broken: bool = False


class Drew(Event, frozen=True, tag="drew/1"):
    who: Who
    weapon: Text


class Aimed(Event, frozen=True, tag="aimed/1"):
    who: Who
    target: Who
    bonus: int


class Trapped(Event, frozen=True, tag="trapped/1"):
    who: Who
    escapes: bool


class ValueSet(Event, frozen=True, tag="value-set/1"):
    who: Who
    key: str
    before: int
    track: Track
    willpower: int


class Waived(Event, frozen=True, tag="waived/1"):
    who: Who
    rule: Waiver
