import pytest

from tests.support.duels import seat_duel


@pytest.fixture
async def duel(server):
    return await seat_duel(server)
