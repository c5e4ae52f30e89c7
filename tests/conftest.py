import pytest

from tests.support.bots import serve
from tests.support.databases import drop_databases


@pytest.fixture(autouse=True)
def _no_database_left():
    yield
    drop_databases()


@pytest.fixture
async def server(tmp_path):
    """An English server with the real bot on it."""
    async with serve(tmp_path) as running:
        yield running
