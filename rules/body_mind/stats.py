"""The two characteristics."""

from typing import Generic, Literal, TypeVar

from rules.core.values import Record

T = TypeVar("T")

Stat = Literal["body", "mind"]
STATS: tuple[Stat, ...] = ("body", "mind")


def other(stat: Stat) -> Stat:
    return "mind" if stat == "body" else "body"


class ByStat(Record, Generic[T], frozen=True):
    """One value for Body and one for Mind."""

    body: T
    mind: T

    def of(self, stat: Stat) -> T:
        return self.body if stat == "body" else self.mind

    def put(self, stat: Stat, value: T) -> "ByStat[T]":
        return ByStat(value, self.mind) if stat == "body" else ByStat(self.body, value)
