"""A measured figure, and the bound that it is held to."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    key: str
    value: float
    detail: str
    least: float | None = None
    most: float | None = None

    @property
    def holds(self) -> bool:
        return (self.least is None or self.value >= self.least) and (
            self.most is None or self.value <= self.most
        )


def best_times(*jobs: Callable[[], object], rounds: int) -> list[float]:
    """Each job's least processor time. They take turns, so that a busy moment does not fall on one alone."""
    times = [[_timed(job) for job in jobs] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def _timed(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start
