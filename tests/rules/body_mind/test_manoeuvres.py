"""Aiming, dodging, distracting and fleeing."""

import pytest

from tests.rules.body_mind.tables import exchange, fight, totals


def aiming():
    played = fight("Bob")
    played.play("Alan", "aim", target="Bea")
    played.play("Bea", "pass")
    played.play("Bob", "pass")
    return played


@pytest.mark.parametrize(("target", "attack"), [("Bea", 8), ("Bob", 6)])
def test_an_aim_adds_mind_to_the_next_attack_on_that_target(target, attack):
    played = aiming()
    exchange(played, "Alan", target, [3, 6])
    assert played["last.attack"] == attack


def test_any_other_action_spoils_the_aim():
    played = aiming()
    for who in ("Alan", "Bea", "Bob"):
        played.play(who, "pass")
    exchange(played, "Alan", "Bea", [3, 6])
    assert played["last.attack"] == 6


def test_in_an_area_attack_the_aim_counts_against_its_target_alone():
    played = aiming()
    played.play("Alan", "attack", targets=["Bea", "Bob"])
    played.play("Bea", "defend")
    played.play("Bob", "defend", dice=[3, 4, 4])
    assert (played["Bea.body"], played["Bob.body"]) == (2, 3)


def test_a_counterattack_neither_uses_nor_spoils_an_aim():
    played = fight()
    played.play("Alan", "aim", target="Bea")
    exchange(played, "Bea", "Alan", [1, 6])
    played.play("Alan", "counter")
    played.play("Bea", "defend", dice=[3, 3])
    assert played["last.attack"] == 6
    exchange(played, "Alan", "Bea", [3, 6])
    assert played["last.attack"] == 8


def test_a_dodge_doubles_body_against_that_opponents_first_body_attack_whenever_it_comes():
    played = fight("Bob")
    played.play("Alan", "dodge", target="Bea")
    exchange(played, "Bob", "Alan", [1, 1])
    assert played["last.defence"] == 4
    exchange(played, "Bea", "Alan", [1, 1], stat="mind")
    assert played["last.defence"] == 3
    played.play("Alan", "pass")
    exchange(played, "Bea", "Alan", [1, 1])
    assert played["last.defence"] == 7
    played.play("Bob", "pass")
    played.play("Alan", "pass")
    exchange(played, "Bea", "Alan", [1, 1])
    assert played["last.defence"] == 4


def distracted():
    played = fight("Anna", Alan={"mind": 4})
    played.play("Alan", "distract", target="Bea", ally="Anna")
    return played


def test_a_distraction_adds_the_helpers_mind_to_the_allys_next_roll_of_any_kind():
    played = distracted()
    exchange(played, "Bea", "Anna", [5, 1])
    assert totals(played) == (8, 8)
    played.play("Anna", "check", dice=[1])
    assert played["last.total"] == 4


def test_the_master_may_cancel_a_distraction():
    played = distracted()
    played.play("master", "cancel-distraction", target="Anna")
    assert played.refused("master", "cancel-distraction", target="Anna") == "body-mind-no-distraction"
    played.play("Anna", "check", dice=[1])
    assert played["last.total"] == 4


@pytest.mark.parametrize(
    ("target", "ally", "key"),
    [("Anna", "Anna", "not-an-opponent"), ("Bea", "Bea", "not-an-ally"), ("Bea", "Alan", "not-oneself")],
)
def test_a_distraction_takes_an_opponent_and_an_ally(target, ally, key):
    assert fight("Anna").refused("Alan", "distract", target=target, ally=ally) == f"body-mind-{key}"


@pytest.mark.parametrize(("die", "state"), [(6, "fled"), (5, "ok")])
def test_fleeing_is_an_action_and_body_vs_13(die, state):
    played = fight(Alan={"excellences": {"corsa": 4}})
    played.play("Alan", "flee", using=["corsa"], dice=[die])
    assert (played["Alan.state"], played["awaiting"]) == (state, ["Bea"])


def test_a_master_may_waive_the_roll_and_the_fled_are_out_of_reach():
    played = fight()
    played.play("master", "waive-flee", target="Alan")
    played.play("Alan", "flee")
    assert played["Alan.state"] == "fled"
    assert played.refused("Bea", "attack", target="Alan") == "body-mind-target-fled"
    assert played.refused("Alan", "pass") == "body-mind-is-out"
