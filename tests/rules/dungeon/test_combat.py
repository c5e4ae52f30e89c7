"""Attacks, weapons, defences and damage."""

import itertools

import pytest

from rules.dungeon.grid import Grid, locate, symbols
from tests.rules.dungeon.tables import HARMLESS_PARRY, delve, den, foe, hero

ARMS = {"Katana": {"hands": 1}, "Axe": {"hands": 1}, "Maul": {"hands": 2}}


def duel(abilities=None, ada=None, **orc):
    return delve("... ...", abilities, Ada=hero("a1", **ada or {}), Orc=foe("b1", **orc))


def swing(table, ability="cut", **args):
    table.play("Ada", "attack", ability=ability, target="Orc", **args)
    table.play("Orc", "parry", dice=HARMLESS_PARRY)
    return table["Ada.actions"]


def test_one_action_holds_two_attacks_at_one_target_or_several():
    table = delve(".. ..", Ada=hero("a1"), Orc=foe("b1"), Imp=foe("a2"))
    assert swing(table, "jab") == 1
    table.play("Ada", "attack", ability="jab", target="Imp")
    table.play("Imp", "parry", dice=HARMLESS_PARRY)
    assert table["Ada.actions"] == 1
    assert [swing(table, "jab"), swing(table, "jab")] == [0, 0]
    assert table.refused("Ada", "attack", ability="jab", target="Orc") == "dungeon-no-actions"


def test_an_ability_that_does_not_fit_what_is_left_takes_a_new_action():
    table = duel()
    swing(table, "jab")
    table.play("Ada", "attack", ability="heave", target="Orc")
    assert table["Ada.actions"] == 0


def test_the_second_attack_must_follow_at_once():
    table = duel()
    swing(table, "jab")
    table.play("Ada", "move", to="a2")
    assert table.refused("Ada", "attack", ability="jab", target="Orc") == "dungeon-no-actions"


@pytest.mark.parametrize(
    ("first", "second", "actions"),
    [
        ({"weapon": "Maul"}, {"ability": "jab"}, 0),
        ({"ability": "cross", "weapon": ["Katana", "Axe"]}, {"ability": "jab"}, 0),
        ({"weapon": "Katana", "holding": ["Katana", "Axe"]}, {"weapon": "axe"}, 1),
        ({"weapon": "Katana", "holding": ["Katana", "Axe"]}, {"weapon": "Katana"}, 0),
        ({"weapon": "Katana"}, {"weapon": "Axe"}, 0),
        ({"weapon": "Katana"}, {"ability": "jab"}, 0),
        ({"ability": "jab"}, {"ability": "jab"}, 1),
    ],
)
def test_weapons_decide_how_many_attacks_an_action_has(first, second, actions):
    table = duel(ada={"weapons": ARMS})
    assert [swing(table, **first), swing(table, **second)] == [1, actions]


@pytest.mark.parametrize(
    ("shield", "args", "refusal"),
    [
        (True, {"weapon": "Maul"}, "shield-takes-a-hand"),
        (True, {"weapon": "Axe", "holding": ["Axe", "Katana"]}, "shield-takes-a-hand"),
        (False, {"ability": "cross", "weapon": ["Maul", "Axe"]}, "two-hands"),
        (False, {"ability": "cross", "weapon": ["Axe", "Axe"]}, "no-such-weapon"),
        (False, {"ability": "cross", "weapon": "Axe"}, "weapon-count"),
        (False, {}, "weapon-count"),
        (False, {"weapon": "Bow"}, "no-such-weapon"),
        (False, {"weapon": "Axe", "holding": "Katana"}, "not-held"),
        (False, {"ability": "heave", "holding": "Axe"}, "one-attack-only"),
    ],
)
def test_weapons_must_be_owned_held_and_fit_two_hands(shield, args, refusal):
    table = duel(ada={"weapons": ARMS, "shield": shield})
    assert (
        table.refused("Ada", "attack", **{"ability": "cut", "target": "Orc", **args}) == f"dungeon-{refusal}"
    )


def test_without_the_weapons_key_weapon_rules_do_not_apply():
    table = duel()
    assert [swing(table, "cross"), swing(table, "cut")] == [1, 1]


def test_the_best_weapons_can_be_left_to_the_rules():
    table = duel(ada={"items": ["dagger", "sword"]})
    for weapon in ("Sword", "Dagger"):
        table.play("Ada", "attack", ability="cut", target="Orc", best_weapons=True)
        assert f"({weapon})" in table.said()
        table.play("Orc", "parry", dice=HARMLESS_PARRY)
    assert table["Ada.actions"] == 1


def test_a_shield_that_is_put_away_frees_a_hand_and_blocks_nothing():
    table = duel(ada={"weapons": ARMS, "shield": True})
    table.play("Ada", "shield", on=False)
    swing(table, weapon="Maul")
    assert table.refused("Ada", "shield", on=True) == "dungeon-too-late-to-declare"


def test_an_ability_needs_its_attribute_and_its_resource_and_spending_leaves_the_attribute():
    table = duel({"big": {"requires": 11, "dice": 1}, "dear": {"requires": 10, "cost": 6, "dice": 1}})
    assert table.refused("Ada", "attack", ability="big", target="Orc") == "dungeon-requires"
    table.play("Ada", "attack", ability="dear", target="Orc")
    assert table["Ada.resource.strength"] == 4
    table.play("Orc", "dodge", to="c1", dice=[3, 3, 3, 3, 1, 1])
    assert table["Orc.at"] == "b1"
    assert table.refused("Ada", "attack", ability="dear", target="Orc") == "dungeon-cannot-pay"


def test_range_counts_a_diagonal_as_one():
    table = delve("..... ..... ..... .....", Ada=hero("a1"), Orc=foe("d4"), Imp=foe("e1"))
    assert table.refused("Ada", "attack", ability="bolt", target="Imp") == "dungeon-out-of-range"
    assert table.refused("Ada", "attack", ability="jab", target="Orc") == "dungeon-out-of-range"
    assert table.refused("Ada", "attack", ability="bolt", target="Lord") == "dungeon-lord-has-no-square"
    table.play("Ada", "attack", ability="bolt", target="Orc")


def test_a_closed_door_blocks_sight_and_a_figure_does_not():
    table = delve(".d..", Ada=hero("a1"), Imp=foe("c1"), Orc=foe("d1"))
    assert table.refused("Ada", "attack", ability="bolt", target="Orc") == "dungeon-out-of-sight"
    table.play("Ada", "open", at="b1")
    table.play("Ada", "attack", ability="bolt", target="Orc")


def test_sight_agrees_with_points_taken_along_the_line():
    rows = ("......", "..#...", "....#.", ".#....", "......")
    drawn, floor = symbols(rows), Grid(rows, (), frozenset())
    walls = [locate(at) for at in drawn if drawn[at] == "#"]
    for one, other in itertools.combinations([at for at in drawn if drawn[at] == "."], 2):
        (x, y), (end_x, end_y) = locate(one), locate(other)
        points = [(x * 120 + (end_x - x) * t, y * 120 + (end_y - y) * t) for t in range(121)]
        inside = any(abs(px - wx * 120) < 60 > abs(py - wy * 120) for px, py in points for wx, wy in walls)
        assert floor.sees(one, other) == floor.sees(other, one) == (not inside), (one, other)


def test_play_waits_for_the_defence():
    table = duel()
    table.play("Ada", "attack", ability="jab", target="Orc")
    assert table.refused("Ada", "end-turn") == "dungeon-defence-first"
    assert table.refused("Ada", "parry") == "dungeon-defence-first"


@pytest.mark.parametrize(
    ("damage", "dice", "lost"),
    [
        ("physical", [5, 5, 5, 1, 2, 1], 10 + 3 - 3 - 1 - 2),
        ("physical", [5, 5, 6, 1, 2, 1], 20 + 3 - 3 - 1 - 2),
        ("arcane", [5, 5, 1, 2, 1], 10 + 3 - 3 - 1 - 2),
        ("elemental", [5, 5, 1, 2, 1], 10 + 3 - 3 - 1),
        ("physical", [1, 1, 1, 6, 6, 6], 0),
    ],
)
def test_parry_block_armour_and_criticals(damage, dice, lost):
    table = duel({"hit": {"dice": 2, "bonus": 3, "damage": damage}}, armour=2, shield=True)
    table.play("Ada", "attack", ability="hit", target="Orc")
    table.play("Orc", "parry", dice=dice)
    assert (table["last.damage"], table["Orc.life"]) == (lost, 20 - lost)


def test_an_ability_can_set_its_critical_and_the_card_shows_the_sum():
    table = duel({"keen": {"dice": 1, "bonus": 2, "crit": 4}}, armour=1)
    table.play("Ada", "attack", ability="keen", target="Orc")
    table.play("Orc", "parry", dice=[5, 4, 1, 2])
    assert "dice 5 + critical 5 + bonus 2 − parry 3 − armour 1 = 8" in table.said()


def test_equipment_and_statuses_change_the_damage():
    table = duel(items=["tower-shield", "mail", "leather"], strength=20, status={"hexed": 1})
    table.play("Ada", "attack", ability="heave", target="Orc")
    table.play("Orc", "parry", dice=[6, 6, 1, 1, 1, 1])
    assert table["last.damage"] == 12 + 3 + 2 - 2 - 1 - 2 - 2


def test_a_dodge_pits_dexterity_against_the_primary_attribute_and_a_tie_is_hit_unparried():
    table = duel(ada={"intelligence": 13}, dexterity=11, armour=1, shield=True, facing="w")
    table.play("Ada", "attack", ability="bolt", target="Orc")
    table.play("Orc", "dodge", to="c2", dice=[2, 2, 3, 3, 4, 4])
    assert (table["Orc.at"], table["last.damage"]) == ("b1", 7)
    table.play("Ada", "attack", ability="bolt", target="Orc")
    assert table.refused("Orc", "dodge", to="a1") == "dungeon-dodge-where"
    table.play("Orc", "dodge", to="c2", dice=[2, 2, 3, 4])
    assert (table["Orc.at"], table["Orc.facing"], table["last.damage"]) == ("c2", "w", 0)


@pytest.mark.parametrize(("rows", "status"), [("..#", {}), ("...", {"frozen": 1})])
def test_there_is_no_dodge_without_a_free_square_or_movement(rows, status):
    table = delve(rows, Ada=hero("a1"), Orc=foe("b1", status=status))
    table.play("Ada", "attack", ability="jab", target="Orc")
    assert table.refused("Orc", "dodge", to="c1") == "dungeon-no-dodge"
    standing = {option.standing: type(option.intent).__name__ for option in table.prompt("Orc").options}
    assert standing == {"parry": "Parry", "dodge": "Parry", "safer": "Parry"}


def area():
    table = delve(
        "..... ..... .....", Ada=hero("b2"), Orc=foe("c2"), Bo=hero("c1"), Imp=foe("d2"), Far=foe("e3")
    )
    table.play("Ada", "attack", ability="blast", target="Orc")
    return table


def test_everyone_in_an_area_but_the_attacker_answers_with_rolls_of_their_own():
    table = area()
    assert table["awaiting"] == ["Orc"]
    assert table.refused("Bo", "parry") == "dungeon-defence-first"
    table.play("Orc", "parry", dice=[6, 6, 1, 1])
    assert table["awaiting"] == ["Bo"]
    table.play("Bo", "dodge", to="d1", dice=[1, 1, 6, 6, 2, 3])
    table.play("Imp", "dodge", to="e2", dice=[1, 1, 6, 6])
    assert [table[f"{name}.life"] for name in ("Ada", "Orc", "Bo", "Imp", "Far")] == [20, 10, 15, 20, 20]
    assert table["Bo.at"] == "d1"


def test_in_a_dungeon_an_area_is_asked_together_and_rolled_in_sheet_order():
    table = den(
        "..... ..... .....",
        'goal = { kind = "reach", at = ["e3"], text = "leave" }',
        **{name: {} for name in ("Ada", "Orc", "Bo", "Imp")},
    )
    for name, square in {"Orc": "c2", "Bo": "c1", "Imp": "d2"}.items():
        table.play("master", "place", target=name, at=square)
    table.play("Ada", "attack", ability="blast", target="Orc")
    assert table["awaiting"] == ["Bo", "Imp", "Orc"]
    table.play("Imp", "dodge")
    table.play("Bo", "parry")
    assert table["awaiting"] == ["Orc"]
    table.play("Orc", "parry", dice=[6, 6, 1, 1, 3, 3, 1, 1, 1, 1, 6, 6])
    assert [table[f"{name}.life"] for name in ("Orc", "Bo", "Imp")] == [10, 16, 20]
    assert table["Imp.at"].startswith("e"), "the default square is out of the area"


def test_a_standing_dodge_parries_when_no_square_is_out_of_the_area():
    offered = area().offered("Orc")
    assert "Dodge" not in offered
    assert offered["No dodge gets clear: parry"].standing == "dodge"


def test_a_named_weapon_is_used_and_the_other_hand_keeps_its_attack():
    table = duel(ada={"items": ["dagger", "sword"]})
    assert [swing(table, weapon=weapon, best_weapons=True) for weapon in ("Pugnale", "Spada")] == [1, 1]


def test_an_attack_on_oneself_allows_no_defence():
    table = duel(ada={"shield": True, "armour": 1})
    table.play("Ada", "attack", ability="jab", target="Ada", dice=[3, 6])
    assert (table["Ada.life"], table["awaiting"]) == (14, ["Ada"])


def test_an_attacks_status_needs_some_damage():
    table = duel({"sting": {"dice": 1, "status": {"slowed": 2}}})
    swing(table, "sting")
    assert table["Orc.status.slowed"] == 0
    table.play("Ada", "attack", ability="sting", target="Orc")
    table.play("Orc", "parry", dice=[6, 1, 1, 1])
    assert table["Orc.status.slowed"] == 2


def test_healing_takes_an_action_and_stops_at_full_life():
    table = duel(ada={"abilities": ["mend"]})
    table.play("Ada", "attack", ability="jab", target="Ada", dice=[2, 1])
    assert table.refused("Ada", "use", ability="mend", target="Orc") == "dungeon-wrong-target"
    table.play("Ada", "use", ability="Guarigione")
    assert [table[f"Ada.{key}"] for key in ("life", "actions", "resource.intelligence")] == [20, 0, 7]
