import pytest

from bot.store.migrate import open_database
from tests.support.databases import database_in


@pytest.fixture
def url(tmp_path):
    return database_in(tmp_path)


@pytest.fixture
async def db(url):
    opened = await open_database(url)
    yield opened
    await opened.close()
