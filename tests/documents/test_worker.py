import os

import pytest

from bot.documents.worker import WorkerError, run_apart
from bot.games import find_game
from rules.core.say import Refusal


async def test_a_job_runs_in_another_process():
    assert await run_apart(os.getppid) == os.getpid()


async def test_a_refusal_comes_back_whole():
    with pytest.raises(Refusal) as refused:
        await run_apart(find_game, "chess")
    assert (refused.value.say.key, refused.value.say.args["game"]) == ("game-unknown", "chess")


async def test_a_bug_is_reported_with_its_traceback():
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        await run_apart(divmod, 1, 0)
