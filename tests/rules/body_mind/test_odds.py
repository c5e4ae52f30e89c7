"""Exact odds, against playing every throw of the dice and against icepool."""

import itertools
from collections import Counter
from fractions import Fraction

import icepool
import pytest

from rules.core.say import Refusal
from rules.core.view import ALL_SEEING
from tests.rules.body_mind.tables import exchange, fight, put

ALAN = {"excellences": {"pugni": 3}, "pills": 1, "body_die": 4}


def charts(played, who, move, **args):
    return played.game.odds(played.state, played.intent(who, move, args), ALL_SEEING)


def read(played, chart):
    return {played.voice("en").plain(label): chance for label, chance in chart.outcomes}


def enumerated(played, sides, move, outcome):
    """Make `move` with every throw of dice with these sides."""
    start, counts = played.state, Counter()
    for dice in itertools.product(*(range(1, count + 1) for count in sides)):
        played.state = start
        played.step(*move, dice)
        counts[outcome()] += 1
    return {name: Fraction(count, counts.total()) for name, count in counts.items()}


def attack_outcome(played):
    if played.state.combat.offer:
        return "Counterattack"
    return {0: "Miss", 1: "1 wound"}.get(played["last.wounds"], f"{played['last.wounds']} wounds")


@pytest.mark.parametrize("args", [{}, {"using": ["pugni"], "pill": True}, {"modifier": -5}, {"modifier": 18}])
def test_an_attacks_odds_are_those_of_playing_it(args):
    played = fight(Alan=ALAN, Bea={"trauma": {"body": "superficial"}})
    expected = read(played, charts(played, "Alan", "attack", target="Bea", **args)[0])
    played.play("Alan", "attack", target="Bea", **args)
    sides = [4, 4, 6] if "pill" in args else [4, 6]
    assert expected == enumerated(played, sides, ("Bea", "defend", {}), lambda: attack_outcome(played))


def test_a_defender_gets_the_odds_with_and_without_a_pill():
    played = fight(Bea=ALAN)
    played.play("Alan", "attack", target="Bea")
    _, with_pill = charts(played, "Bea", "defend")
    move = ("Bea", "defend", {"pill": True})
    assert read(played, with_pill) == enumerated(played, [6, 4, 4], move, lambda: attack_outcome(played))


def test_the_odds_of_a_grapple_an_escape_and_a_tighten():
    played = fight(Bea={"body": 4})
    (grapple,) = charts(played, "Alan", "grapple", target="Bea")
    assert read(played, grapple) == {"Miss": Fraction(35, 36), "Held": Fraction(1, 36)}
    exchange(played, "Alan", "Bea", [6, 1], "grapple")
    assert read(played, charts(played, "Bea", "escape")[0])["Success"] == Fraction(1, 6)
    (tighten,) = charts(played, "Alan", "tighten")
    assert read(played, tighten) == {
        "Breaks free": Fraction(6, 36),
        "Tie": Fraction(4, 36),
        "Hold wins": Fraction(26, 36),
    }


def test_an_area_attack_has_a_chart_for_each_target():
    played = fight("Bob", lethal=True)
    put(played, "Bob", "body", 0)
    bea, bob = charts(played, "Alan", "attack", targets=["Bea", "Bob"])
    assert read(played, bea) == {"Miss": Fraction(21, 36), "1 wound": Fraction(15, 36)}
    assert read(played, bob) == {
        "1 wound": Fraction(2, 6),
        "2 wounds": Fraction(3, 6),
        "3 wounds": Fraction(1, 6),
    }


@pytest.mark.parametrize(
    ("typed", "attack", "defence"),
    [
        ("6 vs 3", icepool.d6 + 6, icepool.d6 + 3),
        ("2D20+4 contro d8 − 1", 2 @ icepool.d20 + 4, icepool.d8 - 1),
        ("1+d10 vs 2d6", icepool.d10 + 1, 2 @ icepool.d6),
    ],
)
def test_a_typed_exchange_agrees_with_icepool(typed, attack, defence):
    def outcome(ours, theirs):
        if ours <= theirs:
            return "Counterattack" if theirs > ours and theirs >= 2 * ours else "Miss"
        extra = sum(ours - theirs >= step for step in (6, 9, 14, 22))
        return f"{1 + extra} wounds" if extra else "1 wound"

    oracle = icepool.map(outcome, attack, defence)
    played = fight()
    (chart,) = played.game.quick_odds(played.state, None, typed)
    assert read(played, chart) == {name: oracle.probability(name) for name in oracle.outcomes()}


def test_other_text_is_left_to_the_dice_notation_and_a_huge_die_is_refused():
    played = fight()
    assert not played.game.quick_odds(played.state, None, "2d6+3")
    with pytest.raises(Refusal):
        played.game.quick_odds(played.state, None, "d999 vs 3")
