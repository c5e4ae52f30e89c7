"""Grappling, escaping and tightening."""

import pytest

from tests.rules.body_mind.tables import exchange, fight, put, totals


def holding(*names, **sheets):
    """Alan holds Bea with 9, and she has the ball."""
    played = fight(*names, **sheets)
    exchange(played, "Alan", "Bea", [6, 1], "grapple")
    return played


def tightening(dice, **sheets):
    played = holding(**sheets)
    played.play("Bea", "pass")
    played.play("Alan", "tighten")
    played.play("Bea", "defend", dice=dice)
    return played


def test_a_grapple_is_at_minus_3_does_no_harm_and_holds_with_its_total_plus_3():
    played = holding()
    assert (totals(played), played["Bea.body"]) == ((6, 4), 3)
    assert (played["Bea.held_by"], played["Bea.hold"]) == ("Alan", 9)


@pytest.mark.parametrize(("move", "defence"), [("grapple", 7), ("attack", 4)])
def test_a_weapon_adds_3_against_a_grapple_only(move, defence):
    played = fight(Bea={"armed": True})
    exchange(played, "Alan", "Bea", [6, 1], move)
    assert (played["last.defence"], played["Bea.held_by"]) == (defence, "")


def test_a_tied_grapple_holds_nobody():
    played = fight()
    exchange(played, "Alan", "Bea", [4, 1], "grapple")
    assert played["Bea.held_by"] == ""


@pytest.mark.parametrize("move", ["attack", "grapple", "aim", "dodge"])
def test_the_held_can_only_escape_or_pass(move):
    played = holding()
    assert played.refused("Bea", move, target="Alan") == "body-mind-is-held"
    assert played.refused("Bea", "flee") == "body-mind-is-held"


def test_an_escape_must_beat_the_hold_and_failures_weigh_on_every_roll_until_free():
    played = holding(Bea={"pills": 1})
    played.play("Bea", "escape", dice=[6])
    assert (played["last.total"], played["Bea.held_by"]) == (9, "Alan")
    exchange(played, "Alan", "Bea", [1, 2], stat="mind")
    assert played["last.defence"] == 3
    played.play("Bea", "escape", dice=[6])
    assert played["last.total"] == 8
    played.play("Alan", "pass")
    played.play("Bea", "escape", pill=True, dice=[6, 3])
    assert (played["last.total"], played["Bea.held_by"]) == (10, "")
    played.play("Bea", "check", dice=[1])
    assert played["last.total"] == 4


def test_escape_tighten_and_release_need_a_hold():
    played = fight()
    assert played.refused("Alan", "escape") == "body-mind-not-held"
    assert played.refused("Alan", "tighten") == "body-mind-holds-nobody"
    assert played.refused("Alan", "release") == "body-mind-holds-nobody"


def test_letting_go_is_free_and_needs_no_turn():
    played = holding()
    played.play("Alan", "release")
    assert (played["Bea.held_by"], played["awaiting"]) == ("", ["Bea"])


@pytest.mark.parametrize(
    ("move", "args", "holder"),
    [
        ("attack", {"target": "Bea"}, "Alan"),
        ("dodge", {"target": "Bob"}, "Alan"),
        ("attack", {"target": "Bob"}, ""),
        ("attack", {"targets": ["Bea", "Bob"]}, ""),
        ("grapple", {"target": "Bob"}, ""),
        ("distract", {"target": "Bob", "ally": "Anna"}, ""),
    ],
)
def test_acting_against_someone_else_ends_the_hold(move, args, holder):
    played = holding("Bob", "Anna")
    for who in ("Bea", "Anna", "Bob"):
        played.play(who, "pass")
    played.play("Alan", move, **args)
    assert played["Bea.held_by"] == holder


@pytest.mark.parametrize("stat", ["body", "mind"])
def test_the_hold_ends_when_the_holder_is_knocked_out(stat):
    played = holding("Bob")
    put(played, "Alan", stat, 1)
    played.play("Bea", "pass")
    exchange(played, "Bob", "Alan", [6, 1], stat=stat)
    assert played["Bea.held_by"] == ""


def test_the_hold_ends_when_the_holder_flees():
    played = holding()
    played.play("Bea", "pass")
    played.play("Alan", "flee", modifier=4, dice=[6])
    assert played["Bea.held_by"] == ""


def test_a_prisoner_has_one_holder():
    played = holding("Anna")
    played.play("Bea", "pass")
    assert played.refused("Anna", "grapple", target="Bea") == "body-mind-already-held"


@pytest.mark.parametrize(("dice", "hold"), [([4, 1], 13), ([3, 6], 9)])
def test_a_tighten_is_at_plus_3_and_a_tie_changes_nothing(dice, hold):
    played = tightening(dice)
    assert (played["last.attack"], played["Bea.hold"], played["Bea.body"]) == (6 + dice[0], hold, 3)


def test_a_tighten_never_weakens_the_hold_and_keeps_the_failures():
    played = fight()
    exchange(played, "Alan", "Bea", [6, 1], "grapple", modifier=9)
    played.play("Bea", "escape", dice=[1])
    played.play("Alan", "tighten")
    played.play("Bea", "defend", dice=[1, 1])
    played.play("Bea", "escape", dice=[1])
    assert (played["Bea.hold"], played["last.total"]) == (18, 3)


def test_a_lost_tighten_frees_the_prisoner_who_may_attack_at_plus_3_for_free():
    played = tightening([1, 6])
    assert played["Bea.held_by"] == ""
    assert played.refused("Bea", "counter") == "body-mind-not-offered"
    played.play("Bea", "reverse", kind="attack")
    played.play("Alan", "defend", dice=[2, 1])
    assert (totals(played), played["Alan.body"]) == ((8, 4), 2)
    assert (played["round"], played["awaiting"]) == (2, ["Bea"])


def test_or_grapple_the_holder_at_the_usual_minus_3():
    played = tightening([1, 6])
    played.play("Bea", "reverse", kind="grapple")
    played.play("Alan", "defend", dice=[5, 1])
    assert (played["Alan.held_by"], played["Alan.hold"]) == ("Bea", 8)


def test_a_confused_prisoner_who_gets_free_has_no_reversal():
    played = holding(Bea={"body": 2, "pills": 1})
    put(played, "Bea", "mind", 0)
    played.play("Alan", "tighten")
    played.play("Bea", "defend", pill=True, dice=[1, 6, 6])
    assert (played["Bea.held_by"], played["awaiting"]) == ("", ["Alan"])
