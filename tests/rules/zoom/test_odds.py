"""Exact odds, against icepool and against playing every face."""

from fractions import Fraction

import icepool
import pytest

from rules.core.say import Refusal
from rules.core.view import ALL_SEEING
from tests.rules.zoom.tables import scene, story


def asked(table, typed):
    return table.game.quick_odds(table.state, table.find("Kai"), typed)


def chances(chart):
    return [chance for _, chance in chart.outcomes]


@pytest.mark.parametrize("sides", [6, 12])
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("against", [0, 4, 7, 12, 16])
def test_a_commitment_agrees_with_icepool(sides, count, against):
    successes, lowest, defence = asked(story({"die": sides}), f"{count} vs {against}")
    die, reserve = icepool.d(sides), 5 - count
    won = count @ (die + reserve > against).if_else(1, 0)
    assert chances(successes) == [won.probability(number) for number in range(count + 1)]
    assert chances(lowest) == [die.lowest(count).probability(face) for face in range(1, sides + 1)]
    assert chances(defence)[0] == die.probability(">", 2 + reserve)


def test_a_large_die_is_charted_in_bands():
    _, lowest, _ = asked(story({"die": 100}), "2")
    assert lowest.outcomes[0] == ("1–9", icepool.d100.lowest(2).probability("<=", 9))
    assert sum(chances(lowest)) == 1


def test_a_snap_agrees_with_playing_every_face():
    hits = 0
    for face in range(1, 13):
        table = story()
        table.play("Kai", "attempt", difficulty=8, modifier=1, pay="ghost", dice=[face])
        hits += table["last.hit"]
    table = story()
    intent = table.intent("Kai", "attempt", {"difficulty": 8, "modifier": 1})
    (chart,) = table.game.odds(table.state, intent, ALL_SEEING)
    assert chances(chart)[0] == Fraction(hits, 12) == Fraction(5, 12)


def test_a_commitment_is_asked_in_either_language_and_defaults_to_the_scenes_difficulty():
    table = scene(None, "hack")
    assert (
        asked(table, "Impegno 2 dadi contro difficoltà 8") == asked(table, "2 dice vs 8") == asked(table, "2")
    )
    assert asked(table, "2d6") == []
    with pytest.raises(Refusal, match="zoom-commit-range"):
        asked(table, "6")
