"""Content that a server adds to a game, as data."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from rules.core.say import Arg, Refusal
from rules.core.values import Record

PackT = TypeVar("PackT", bound=Record)

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a pack."""


class PackRefusal(Refusal):
    def __init__(self, place: Place, key: str, /, **args: Arg) -> None:
        super().__init__(key, **args)
        self.place = place


class PackRules(ABC, Generic[PackT]):
    """A pack is copied whole into each log that uses it. It holds plain `str` and `Local`, never `Text`."""

    type: type[PackT]
    secret: ClassVar[bool] = False
    """Packs hold things that players must not see, so their copy of the log leaves them out."""

    @abstractmethod
    def read(self, data: Mapping[str, Any], earlier: Sequence[PackT]) -> PackT:
        """Check a parsed file, which may build on `earlier` packs. Raises `PackRefusal`."""
