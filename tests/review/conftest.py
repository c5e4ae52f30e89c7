import pytest

from bot.services import exports
from tests.support.duels import seat_duel


@pytest.fixture
async def duel(server):
    return await seat_duel(server)


@pytest.fixture(autouse=True)
def documents_in_this_process(monkeypatch):
    """The same documents, without a process started for each of the many sessions that end here."""

    async def run_here(job, /, *args):
        return job(*args)

    monkeypatch.setattr(exports, "run_apart", run_here)
