"""Moves, facing, and what interrupts a move."""

import pytest

from tests.rules.dungeon.tables import HARMLESS_PARRY, delve, foe, hero


@pytest.mark.parametrize(
    ("sheet", "furthest", "beyond"),
    [
        ({}, "e1", "f1"),
        ({"race": "goblin"}, "g1", "h1"),
        ({"speed": 5, "status": {"slowed": 2}}, "c1", "d1"),
        ({"speed": 5, "status": {"overloaded": 2}}, "c1", "d1"),
        ({"speed": 5, "status": {"slowed": 2, "overloaded": 2}}, "c1", "d1"),
        ({"speed": 1, "status": {"slowed": 2}}, "b1", "c1"),
    ],
)
def test_a_move_goes_up_to_speed_which_is_halved_once(sheet, furthest, beyond):
    table = delve("........", Ada=hero("a1", **sheet))
    assert table.refused("Ada", "move", to=beyond) == "dungeon-too-far"
    table.play("Ada", "move", to=furthest)
    assert table["Ada.actions"] == 1


@pytest.mark.parametrize("status", ["paralysed", "petrified", "frozen"])
def test_some_statuses_stop_movement(status):
    table = delve("..", Ada=hero("a1", status={status: 2}))
    assert table.refused("Ada", "move", to="b1") == "dungeon-cannot-move"


def test_a_diagonal_is_one_step():
    table = delve("... ... ...", Ada=hero("a1", speed=2))
    table.play("Ada", "move", to="C 3")
    assert (table["Ada.at"], table["Ada.facing"]) == ("c3", "se")


def test_rough_ground_costs_two_and_the_cheapest_way_is_found():
    assert delve(".~~.", Ada=hero("a1")).refused("Ada", "move", to="d1") == "dungeon-too-far"
    delve(".~~. ....", Ada=hero("a1", speed=3)).play("Ada", "move", to="d1")


def test_a_whole_move_always_buys_one_step():
    table = delve(".~~", Ada=hero("a1", speed=1))
    table.play("Ada", "move", to="b1")
    assert table["Ada.actions"] == 1


@pytest.mark.parametrize("corner", "#dDP")
def test_no_diagonal_passes_a_corner(corner):
    table = delve(f".{corner} ..", Ada=hero("a1", speed=1))
    assert table.refused("Ada", "move", to="b2") == "dungeon-too-far"


@pytest.mark.parametrize("barrier", "#dDP")
def test_obstacles_and_closed_doors_bar_the_way(barrier):
    assert delve(f".{barrier}.", Ada=hero("a1")).refused("Ada", "move", to="c1") == "dungeon-no-way"


def test_one_passes_allies_but_not_enemies_and_ends_on_nobody():
    table = delve(".....", Ada=hero("a1"), Bo=hero("b1"), Orc=foe("d1"))
    assert table.refused("Ada", "move", to="b1") == "dungeon-square-taken"
    assert table.refused("Ada", "move", to="e1") == "dungeon-no-way"
    table.play("Ada", "move", to="c1")


@pytest.mark.parametrize("square", ["z9", "a0", "", "4c", "a" * 150])
def test_a_square_must_be_on_the_map(square):
    assert delve("..", Ada=hero("a1")).refused("Ada", "move", to=square) == "dungeon-no-square"


def test_what_is_left_of_a_move_is_spent_before_a_new_action():
    table = delve(".........", Ada=hero("a1"))
    for to, actions in (("b1", 1), ("d1", 1), ("g1", 0), ("i1", 0)):
        table.play("Ada", "move", to=to)
        assert table["Ada.actions"] == actions
    assert table.refused("Ada", "move", to="h1") == "dungeon-no-actions"


def test_a_move_survives_an_ability_but_not_combat():
    table = delve(".... ....", {"hum": {}}, Ada=hero("a1"), Bo=hero("a2"), Orc=foe("c2"))
    table.play("Ada", "move", to="b1")
    table.play("Ada", "use", ability="hum")
    table.play("Ada", "move", to="d1")
    table.play("Ada", "end-turn")
    table.play("Bo", "move", to="b2")
    table.play("Bo", "attack", ability="jab", target="Orc")
    table.play("Orc", "parry", dice=HARMLESS_PARRY)
    assert table.refused("Bo", "move", to="a2") == "dungeon-no-actions"


def test_turning_is_free_and_only_in_ones_own_turn():
    table = delve("...", Ada=hero("a1"), Bo=hero("c1"))
    table.play("Ada", "face", facing="nord-ovest")
    assert (table["Ada.facing"], table["Ada.actions"]) == ("nw", 2)
    assert table.refused("Ada", "face", facing="sideways") == "dungeon-no-direction"
    assert table.refused("Bo", "face", facing="n") == "dungeon-not-your-turn"
    table.play("Ada", "move", to="b1", facing="w")
    assert table["Ada.facing"] == "w"


def test_a_push_keeps_the_facing_and_stops_at_an_obstacle():
    table = delve(
        "....#.", {"shove": {"target": "enemy", "push": 5}}, Ada=hero("a1"), Orc=foe("b1", facing="nw")
    )
    table.play("Ada", "use", ability="shove", target="Orc")
    assert (table["Orc.at"], table["Orc.facing"]) == ("d1", "nw")


def test_the_move_menu_leads_to_landmarks_with_their_cost():
    offered = delve("..c......d", Ada=hero("a1")).offered("Ada")
    assert [path for path in offered if path.startswith("Move")] == [
        "Move > Chest c1: reach c1 (1 action)",
        "Move > Door j1: as far as e1 (1 action)",
        "Move > Door j1: reach i1 (2 actions)",
        "Move > Another square…",
    ]
