"""Every case in tests/cases holds."""

from pathlib import Path

import pytest

from bot.referee.cases import read_cases
from bot.referee.report import tell

CASES = [
    pytest.param(case, id=f"{path.stem}: {case.name}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml"))
    for case in read_cases(path.read_bytes())
]


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("language", ["en", "it"])
def test_the_case_holds(case, language):
    lines = []
    assert tell([case], language, lines.append), "\n".join(lines)
