"""Long work in a process of its own. In a thread it would still hold the GIL, and slow every command."""

import asyncio
import gc
import importlib
import os
import pickle
import sys
import weakref
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from bot.documents.records import Order
from rules.core.say import Refusal, Say

P = ParamSpec("P")
T = TypeVar("T")

_SHORT = 300
AT_ONCE = 2
"""A long PDF takes hundreds of megabytes, so further jobs wait."""

_turns: weakref.WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = weakref.WeakKeyDictionary()


class WorkerError(Exception):
    """The job raised something other than a `Refusal`, or its process died."""


async def run_export(size: int, order: Order, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """`size` counts entries or sheets. A short document is done in a thread before a process could start."""
    if size <= _SHORT and order.format != "pdf":
        return await asyncio.to_thread(job, *args, **kwargs)
    return await run_apart(job, *args, **kwargs)


async def run_apart(job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a module's function on data that can be pickled. Cancelling the call ends the process."""
    async with _turns.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(AT_ONCE)):
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe, stderr=pipe
        )
        try:
            # The packages' paths go first, so that the worker finds a game that was added to them.
            answer, complaint = await process.communicate(
                pickle.dumps(_paths()) + pickle.dumps((job, args, kwargs))
            )
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
    if process.returncode:
        raise WorkerError(f"exit status {process.returncode}\n{complaint.decode(errors='replace')}")
    result: T
    refused, result = pickle.loads(answer)
    if refused:
        raise Refusal(refused.key, **refused.args)
    return result


def _paths() -> dict[str, list[str]]:
    return {
        name: list(sys.modules[name].__path__) for name in ("rules", "bot.locales") if name in sys.modules
    }


def _work() -> None:
    # The process ends with its one job, and collecting would make a long log cost more than its share.
    gc.disable()
    if hasattr(os, "nice"):
        os.nice(10)
    for name, path in pickle.load(sys.stdin.buffer).items():
        importlib.import_module(name).__path__[:] = path
    job, args, kwargs = pickle.load(sys.stdin.buffer)
    answer: tuple[Say | None, object]
    try:
        answer = None, job(*args, **kwargs)
    except Refusal as refusal:
        answer = refusal.say, None
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _work()
