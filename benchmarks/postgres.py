"""Moves a second on PostgreSQL, with one process and with two."""

import asyncio
import sys
import time
from asyncio.subprocess import PIPE

from benchmarks.commands import SESSIONS, moves_a_second, open_duels
from benchmarks.duels import backend_on, use_sources_from
from benchmarks.figures import Figure

_MOVES_EACH = 20


async def postgres_figures(url: str) -> list[Figure]:
    """`url` is a scratch database, which is left with the sessions in it."""
    one, two = await _together(url, 1), await _together(url, 2)
    return [
        Figure("postgres_one_process", one, "moves a second"),
        Figure("postgres_two_vs_one", two / one, f"{two:.0f} moves a second"),
    ]


async def _together(url: str, count: int) -> float:
    """The sessions are shared out, and all processes start moving at once."""
    processes = []
    for _ in range(count):
        command = (sys.executable, "-m", __name__, url, str(SESSIONS // count))
        process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        assert process.stdout is not None
        await process.stdout.readline()
        processes.append(process)
    answers = await asyncio.gather(*(process.communicate(b"go\n") for process in processes))
    return count * min(float(rate) for rate, _ in answers)


async def _serve(url: str, sessions: int) -> None:
    # The clock gives each process, and each run, channels and ids of its own.
    first = time.time_ns() // 1_000
    use_sources_from(first * 1_000)
    async with backend_on(url) as backend:
        duels = await open_duels(backend, sessions, first)
        print("ready", flush=True)
        sys.stdin.readline()
        print(await moves_a_second(duels, _MOVES_EACH))


if __name__ == "__main__":
    asyncio.run(_serve(sys.argv[1], int(sys.argv[2])))
