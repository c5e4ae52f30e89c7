"""Rounds, phases, and the start of a turn."""

import pytest

from tests.rules.dungeon.tables import HARMLESS_PARRY, delve, den, foe, hero, next_round
from tests.support.cases import Table


def test_heroes_choose_their_order_anew_each_round_and_act_once():
    table = delve("....", Ada=hero("a1"), Bo=hero("b1"))
    table.play("Bo", "end-turn")
    assert table.refused("Bo", "begin") == "dungeon-not-your-turn"
    next_round(table)
    assert table["awaiting"] == ["Ada", "Bo"]
    table.play("Ada", "begin")
    assert table.refused("Bo", "face", facing="n") == "dungeon-not-your-turn"
    assert table.refused("Ada", "begin") == "dungeon-already-begun"


def test_the_lord_comes_between_heroes_and_minions_who_choose_their_order():
    table = delve("....", Ada=hero("a1"), Imp=foe("c1"), Orc=foe("d1"))
    assert table.refused("Lord", "pass") == "dungeon-not-your-turn"
    table.play("Ada", "end-turn")
    assert table.refused("Orc", "begin") == "dungeon-not-your-turn"
    table.play("Lord", "pass")
    assert table["awaiting"] == ["Imp", "Orc"]
    assert table.refused("Lord", "pass") == "dungeon-not-your-turn"
    table.play("Orc", "begin")
    assert table["awaiting"] == ["Orc"]


def test_a_phase_with_nobody_in_it_is_skipped():
    table = Table("dungeon", {"Ada": hero("a1")}, map=[".."])
    table.play("master", "start")
    table.play("Ada", "end-turn")
    assert (table["round"], table["awaiting"]) == (2, ["Ada"])


def test_a_refused_move_does_not_begin_the_turn():
    table = delve("..#", Ada=hero("a1", status={"slowed": 2}), Bo=hero("b1"))
    table.refused("Ada", "move", to="c1")
    assert (table["awaiting"], table["Ada.status.slowed"]) == (["Ada", "Bo"], 2)


def test_a_figure_that_falls_in_its_own_turn_ends_it():
    table = delve("...", Ada=hero("a1", life=2), Bo=hero("b1"))
    table.play("Ada", "attack", ability="jab", target="Ada", dice=[4, 1])
    assert (table["Ada.life"], table["awaiting"]) == (0, ["Bo"])
    table.play("Bo", "move", to="a1")


def test_a_status_can_fell_a_figure_as_its_turn_begins():
    table = delve("...", Ada=hero("a1", life=2, status={"envenomed": 2}), Bo=hero("b1"))
    assert list(table.offered("Ada")) == ["End turn"]
    table.play("Ada", "move", to="c1")
    assert (table["Ada.life"], table["awaiting"]) == (0, ["Bo"])


def test_one_token_of_each_status_comes_off_and_a_status_works_while_one_is_left():
    table = delve("......", Ada=hero("a1", status={"slowed": 2, "frozen": 1, "hiccups": 3}))
    table.play("Ada", "begin")
    assert [table[f"Ada.status.{key}"] for key in ("slowed", "frozen", "hiccups")] == [1, 0, 2]
    assert table.refused("Ada", "move", to="d1") == "dungeon-too-far"
    next_round(table)
    table.play("Ada", "move", to="e1")


def test_terrain_sustains_its_status_but_never_one_that_stops_movement():
    table = delve(".m. .r.", Ada=hero("a1"), Bo=hero("a2"))
    table.play("Ada", "move", to="b1")
    table.play("Ada", "end-turn")
    table.play("Bo", "move", to="b2")
    assert table["Bo.status.frozen"] == 2
    for _ in range(3):
        next_round(table)
    assert (table["Ada.status.slowed"], table["Bo.status.frozen"]) == (1, 0)
    table.play("Ada", "move", to="c1")
    next_round(table)
    table.play("Ada", "begin")
    assert table["Ada.status.slowed"] == 0


def test_invisibility_lasts_until_an_attack_and_keeps_distant_enemies_off():
    table = delve("....", Ada=hero("a1", status={"invisible": 1}), Orc=foe("c1"))
    table.play("Ada", "end-turn")
    table.play("Lord", "pass")
    assert table.refused("Orc", "attack", ability="bolt", target="Ada") == "dungeon-unseen"
    next_round(table)
    table.play("Ada", "move", to="b1")
    assert table["Ada.status.invisible"] == 1
    table.play("Ada", "attack", ability="jab", target="Orc")
    assert table["Ada.status.invisible"] == 0


def test_a_cooldown_loses_a_token_a_turn():
    table = delve("..", {"nap": {"cooldown": 2, "heal": 1}}, Ada=hero("a1"))
    table.play("Ada", "use", ability="nap")
    next_round(table)
    assert table.refused("Ada", "use", ability="nap") == "dungeon-cooling"
    next_round(table)
    table.play("Ada", "use", ability="nap")


def test_upkeep_is_paid_each_turn_and_what_cannot_be_paid_ends():
    table = delve("..", Ada=hero("a1", will=2, abilities=["iron-guard"]))
    table.play("Ada", "use", ability="iron-guard")
    assert (table["Ada.resource.will"], table["Ada.actions"]) == (1, 2)
    next_round(table)
    table.play("Ada", "begin")
    assert table["Ada.resource.will"] == 0
    next_round(table)
    table.play("Ada", "begin")
    assert "cannot keep up Iron guard" in table.said()


@pytest.mark.parametrize(
    ("move", "ability"), [("use", "starlight"), ("use", "iron-guard"), ("dismiss", "arcane-ward")]
)
def test_declarations_come_before_the_first_action(move, ability):
    table = delve("...", Ada=hero("a1", race="elf", abilities=["iron-guard", "arcane-ward"]))
    table.play("Ada", "use", ability="arcane-ward")
    table.play("Ada", "move", to="b1")
    assert table.refused("Ada", move, ability=ability) == "dungeon-too-late-to-declare"
    next_round(table)
    table.play("Ada", move, ability=ability)
    assert table["Ada.actions"] == 2


def test_a_racial_power_works_once_a_dungeon():
    table = delve("..", Ada=hero("a1", race="goblin"))
    table.play("Ada", "use", ability="vanish")
    next_round(table)
    assert table.refused("Ada", "use", ability="vanish") == "dungeon-power-spent"
    table.play("master", "end")
    table.play("master", "start")
    table.play("Ada", "use", ability="vanish")


def test_minions_declare_no_power_and_no_defensive_ability():
    table = delve("...", Ada=hero("a1"), Orc=foe("c1", race="elf", abilities=["iron-guard"]))
    table.play("Ada", "end-turn")
    table.play("Lord", "pass")
    assert table.refused("Orc", "use", ability="starlight") == "dungeon-unknown-ability"
    assert table.refused("Orc", "use", ability="iron-guard") == "dungeon-heroes-only"


def test_a_flipped_token_costs_an_action_and_comes_back_at_the_end_of_the_turn():
    table = delve("...", {"trip": {"target": "enemy", "flip": 1}}, Ada=hero("a1"), Orc=foe("b1"))
    table.play("Ada", "use", ability="trip", target="Orc")
    table.play("Ada", "end-turn")
    table.play("Lord", "pass")
    table.play("Orc", "attack", ability="heave", target="Ada")
    table.play("Ada", "parry", dice=[1, *HARMLESS_PARRY])
    assert table.refused("Orc", "move", to="c1") == "dungeon-no-actions"
    table.play("Orc", "end-turn")
    assert table["Orc.actions"] == 2


def test_a_status_can_take_an_action():
    table = delve("..", Ada=hero("a1", status={"dazed": 2}))
    table.play("Ada", "begin")
    assert table["Ada.actions"] == 1


def test_rest_takes_both_actions_and_gives_five_points_up_to_the_attribute():
    table = delve("..", {"toil": {"cost": {"strength": 6, "will": 1}}}, Ada=hero("a1"))
    table.play("Ada", "use", ability="toil")
    assert table.refused("Ada", "rest") == "dungeon-no-actions"
    next_round(table)
    assert table["Ada.resource.strength"] == 4
    for points in ({"strength": 6}, {"strength": 6, "will": -1}, {"luck": 1}):
        assert table.refused("Ada", "rest", points=points) == "dungeon-rest-points"
    table.play("Ada", "rest", points={"Forza": 3, "will": 2})
    assert [table[f"Ada.{key}"] for key in ("resource.strength", "resource.will", "actions")] == [7, 10, 0]


def test_a_familiar_has_its_own_turn_obeys_its_owner_and_can_be_dismissed():
    table = delve("...", Ada=hero("a1", will=12, abilities=["call-wolf"]))
    table.play("Ada", "use", ability="call-wolf")
    table.play("Ada", "end-turn")
    assert table["awaiting"] == ["Wolf 1"]
    assert table.game.commander(table.state, table.find("Wolf 1")) == table.find("Ada")
    next_round(table)
    table.play("Ada", "dismiss", ability="call-wolf")
    assert table["Wolf 1.at"] == ""


def test_a_transformation_changes_abilities_until_it_is_dismissed():
    table = delve("...", Ada=hero("a1", will=12, abilities=["bear-shape"]), Orc=foe("b1"))
    assert table.refused("Ada", "attack", ability="maul", target="Orc") == "dungeon-unknown-ability"
    table.play("Ada", "use", ability="bear-shape")
    assert table.refused("Ada", "attack", ability="jab", target="Orc") == "dungeon-unknown-ability"
    assert "Attack > Maul 4d6+3 → Orc" in table.offered("Ada")
    next_round(table)
    table.play("Ada", "dismiss", ability="bear-shape")
    table.play("Ada", "attack", ability="jab", target="Orc")


def test_a_button_ends_a_turn_that_has_nothing_left_once_the_defence_is_in():
    table = delve("...", Ada=hero("a1"), Orc=foe("b1"))
    for awaited in (["Ada"], ["Lord"]):
        table.play("Ada", "attack", ability="heave", target="Orc", finish=True)
        table.play("Orc", "parry", dice=[1, *HARMLESS_PARRY])
        assert table["awaiting"] == awaited


def test_a_turn_goes_on_while_a_door_is_still_to_be_tried():
    table = delve(".....d", Ada=hero("a1", speed=2))
    table.play("Ada", "move", to="e1", run=True, finish=True)
    assert table["awaiting"] == ["Ada"]


@pytest.mark.parametrize(
    ("rows", "goal", "steps"),
    [
        ("..", 'kind = "reach", at = ["b1"]', [("move", {"to": "b1"})]),
        (".c", 'kind = "chest", at = ["b1"]', [("move", {"to": "b1"}), ("open", {"at": "b1"})]),
    ],
)
def test_the_heroes_win_by_the_goal(rows, goal, steps):
    table = den(rows, f'goal = {{ {goal}, text = "Go" }}')
    for move, args in steps:
        assert table["winner"] == ""
        table.play("Ada", move, **args)
    assert (table["winner"], table["awaiting"]) == ("heroes", [])
    assert table.game.fight(table.state).decided
    assert table.refused("Ada", "end-turn") == "dungeon-is-over"


def test_slaying_the_boss_wins_whoever_else_stands():
    posts = '[{ creature = "rat", at = "b1", boss = true }, { creature = "rat", at = "c1" }]'
    table = den("...", f'goal = {{ kind = "slay", text = "Slay" }}\nminions = {posts}')
    table.play("Ada", "attack", ability="heave", target="Grave rat 1")
    table.play("Grave rat 1", "parry", dice=[6, 6, 1, 1, 1])
    assert table["winner"] == "heroes"


@pytest.mark.parametrize("lethal", [False, True])
def test_the_lord_wins_when_no_hero_stands_and_only_a_lethal_dungeon_kills(lethal):
    table = delve("..", lethal=lethal, Ada=hero("a1", life=1))
    table.play("Ada", "attack", ability="jab", target="Ada", dice=[1, 1])
    assert table["winner"] == "shadow"
    table.play("master", "end")
    assert table.condition("Ada") == ({"dead": 1} if lethal else {})


@pytest.mark.parametrize(
    ("cast", "refusal"),
    [
        ({"Ada": {}}, "dungeon-needs-lord"),
        ({"Lord": {"lord": True}}, "dungeon-needs-hero"),
        ({"Ada": {}, "Lord": {"lord": True}, "Lady": {"lord": True}}, "dungeon-one-lord"),
        ({"Lord": {"lord": True}} | {name: {} for name in "ABCDEF"}, "dungeon-too-many-heroes"),
    ],
)
def test_a_dungeon_takes_one_lord_and_one_to_five_heroes(cast, refusal):
    assert Table("dungeon", cast).refused("master", "start") == refusal


def test_someone_who_leaves_and_comes_back_keeps_their_wounds_and_does_not_go_twice():
    table = delve("...", Ada=hero("a1"), Bo=hero("b1"))
    table.play("Ada", "attack", ability="jab", target="Ada", dice=[4, 1])
    table.play("Ada", "leave")
    table.play("Ada", "join")
    assert (table["Ada.life"], table["awaiting"]) == (15, ["Bo"])
