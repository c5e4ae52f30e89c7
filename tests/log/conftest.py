import pytest

from tests.log.forgery import as_json
from tests.support.logs import Log


@pytest.fixture
def log():
    """An ended session with a little of everything."""
    log = Log()
    log.post("Piove. «Chi va là?» \N{LINE SEPARATOR}\N{GRINNING FACE}\n\x00\\")
    log.throw("4d6kh3+1", comment="fortuna")
    log.throw("10d10", comment="agguato", secret=True)
    log.start()
    log.play(25)
    log.post("Basta così.", 2)
    log.end()
    return log


@pytest.fixture
def lines(log):
    return as_json(log.entries)
