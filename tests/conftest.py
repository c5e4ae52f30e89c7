import pytest

from tests.support.bots import serve


@pytest.fixture
async def server(tmp_path):
    """An English server with the real bot on it."""
    async with serve(tmp_path) as running:
        yield running
