"""Sources of dice. Rules never roll any other way."""

import hashlib
import hmac
import struct
from abc import ABC, abstractmethod
from collections.abc import Iterable

from rules.core.say import Say

SCHEME = "hmac-sha256/1"
MOST_DICE = 5_000
"""Per move, added dice included. Rules refuse far smaller pools before they roll."""

Throw = tuple[int, int]
"""One die: its sides, then its face."""

_WORDS_OF_A_BLOCK = struct.Struct(">8I")


class DiceError(Exception):
    """A source of dice cannot give what was asked of it."""

    def __init__(self, say: Say) -> None:
        super().__init__(say)
        self.say = say


class Dice(ABC):
    """Rolls dice and remembers them. Roll in `secret` whatever would give away a hidden number."""

    def __init__(self) -> None:
        self.thrown: list[Throw] = []
        self.thrown_in_secret: list[Throw] = []

    @abstractmethod
    def _face(self, sides: int, secret: bool) -> int: ...

    def _faces(self, count: int, sides: int, secret: bool) -> list[int]:
        return [self._face(sides, secret) for _ in range(count)]

    def roll(self, sides: int, *, secret: bool = False) -> int:
        return self.rolls(1, sides, secret=secret)[0]

    def rolls(self, count: int, sides: int, *, secret: bool = False) -> tuple[int, ...]:
        thrown = self.thrown_in_secret if secret else self.thrown
        if len(thrown) + count > MOST_DICE:
            raise DiceError(Say("dice-endless", most=MOST_DICE))
        faces = self._faces(count, sides, secret)
        for face in faces:
            thrown.append((sides, face))
        return tuple(faces)

    @property
    def used(self) -> bool:
        return bool(self.thrown or self.thrown_in_secret)


class GivenDice(Dice):
    """Faces that were rolled elsewhere, taken in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        super().__init__()
        self._given = list(faces)
        self._taken = 0

    def _face(self, sides: int, secret: bool) -> int:
        if self._taken == len(self._given):
            raise DiceError(Say("dice-too-few", given=len(self._given), sides=str(sides)))
        face = self._given[self._taken]
        if not 1 <= face <= sides:
            raise DiceError(Say("dice-bad-face", sides=str(sides), face=str(face)))
        self._taken += 1
        return face

    def finish(self) -> None:
        if self._taken < len(self._given):
            raise DiceError(Say("dice-too-many", given=len(self._given), rolled=self._taken))


class Stream:
    """The faces that one seed gives to one log entry."""

    __slots__ = ("_counter", "_prefix", "_seed", "_words")

    def __init__(self, seed: bytes, entry: int, source: str) -> None:
        self._seed = seed
        self._prefix = f"{entry}:{source}:"
        self._counter = 0
        self._words: list[int] = []

    def face(self, sides: int) -> int:
        return self.faces(1, sides)[0]

    def faces(self, count: int, sides: int) -> list[int]:
        # Words past the last whole multiple of `sides` are skipped, so no face is favoured.
        limit = 2**32 - 2**32 % sides
        faces: list[int] = []
        words = self._words
        while len(faces) < count:
            if not words:
                block = hmac.digest(self._seed, f"{self._prefix}{self._counter}".encode(), "sha256")
                self._counter += 1
                words += _WORDS_OF_A_BLOCK.unpack(block)[::-1]
            word = words.pop()
            if word < limit:
                faces.append(word % sides + 1)
        return faces


class SeededDice(Dice):
    """Dice that anyone can work out again once the seeds are revealed."""

    def __init__(self, seed: bytes, secret_seed: bytes, entry: int, source: str) -> None:
        super().__init__()
        self._open = Stream(seed, entry, source)
        self._secret = Stream(secret_seed, entry, source)

    def _face(self, sides: int, secret: bool) -> int:
        return self._faces(1, sides, secret)[0]

    def _faces(self, count: int, sides: int, secret: bool) -> list[int]:
        return (self._secret if secret else self._open).faces(count, sides)


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()
