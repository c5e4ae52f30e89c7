"""What goes into a roll."""

import pytest

from tests.rules.body_mind.tables import exchange, fight, put, table, totals

SKILLED = {"excellences": {"Pugni": 3, "Pistola": 2}, "themes": {"Onore, sempre": 1}, "pills": 2}


def test_a_roll_adds_the_characteristic_the_named_traits_the_die_and_the_modifier():
    played = table(Alan=SKILLED)
    played.play("Alan", "check", using=["Pugni", "Onore, sempre"], modifier=-2, dice=[4])
    assert played["last.total"] == 9
    assert "Corpo 3 + Pugni 3 + Onore, sempre 1 − modificatore 2 + dado 4 = 9" in played.said("it")


def test_each_characteristic_has_its_own_die():
    played = table(Alan={"mind_die": 10})
    (body,) = played.play("Alan", "check", dice=[6])
    (mind,) = played.play("Alan", "check", stat="mind", dice=[10])
    assert (body.sides, mind.sides, played["last.total"]) == (6, 10, 12)
    assert "die (d10) 10" in played.said()


@pytest.mark.parametrize("typed", [["PUGNI", "pis"], ["pugni, pistola"], ["pugni+Pistola;"]])
def test_traits_are_named_as_people_type(typed):
    played = table(Alan=SKILLED)
    played.play("Alan", "check", using=typed, dice=[1])
    assert played["last.total"] == 9


def test_a_name_with_a_comma_is_one_trait_within_a_list():
    played = table(Alan=SKILLED)
    played.play("Alan", "check", using=["onore, sempre, pugni"], dice=[1])
    assert played["last.total"] == 8


def test_a_ready_made_trait_answers_to_both_its_names_and_reads_in_the_readers_language():
    played = table(Alan={"excellences": {"Bare knuckles": 3}})
    played.play("Alan", "check", using=["mani nude"], dice=[1])
    assert "A mani nude 3" in played.said("it")
    assert "Bare knuckles 3" in played.said("en")


@pytest.mark.parametrize(
    ("args", "key"),
    [
        ({"using": ["Pugni", "pugni"]}, "body-mind-trait-twice"),
        ({"using": ["Spada"]}, "body-mind-no-such-trait"),
        ({"using": ["p"]}, "name-ambiguous"),
        ({"modifier": 31}, "body-mind-modifier-too-large"),
        ({"stat": "soul"}, "argument-bad"),
    ],
)
def test_a_bad_declaration_is_refused(args, key):
    assert table(Alan=SKILLED).refused("Alan", "check", **args) == key


def test_a_pill_adds_a_second_die_and_is_spent():
    played = table(Alan={"pills": 1, "body_die": 8})
    played.play("Alan", "check", pill=True, dice=[7, 8])
    assert (played["last.total"], played["Alan.pills"]) == (18, 0)
    assert played.condition("Alan") == {"pills-spent": 1}
    assert played.refused("Alan", "check", pill=True) == "body-mind-no-pills"


def test_a_house_rule_makes_a_pill_a_fixed_number():
    played = table(Alan={"pills": 1}, options={"pill_bonus": 4})
    played.play("Alan", "check", pill=True, dice=[2])
    assert (played["last.total"], played["Alan.pills"]) == (9, 0)


def test_the_defender_names_traits_and_a_pill_too():
    played = fight(Alan=SKILLED, Bea=SKILLED)
    played.play("Alan", "attack", target="Bea", pill=True)
    played.play("Bea", "defend", using=["Pugni"], pill=True, dice=[6, 5, 1, 2])
    assert totals(played) == (14, 9)
    assert played["Alan.pills"] == played["Bea.pills"] == 1


def test_wounds_lower_the_roll_but_not_the_die_or_the_pills():
    played = fight(Bea={"pills": 2, "body_die": 8})
    exchange(played, "Alan", "Bea", [2, 1])
    played.play("Bea", "check", dice=[8])
    assert (played["last.total"], played["Bea.pills"]) == (10, 2)


@pytest.mark.parametrize(("die", "said"), [(4, "succeeds"), (3, "fails")])
def test_vs_13_succeeds_on_13(die, said):
    played = table(Alan={"body": 9})
    played.play("Alan", "check", vs=13, dice=[die])
    assert said in played.said()


def test_a_roll_on_ones_own_is_no_action():
    played = fight()
    played.play("Alan", "check", dice=[1])
    assert played["awaiting"] == ["Alan"]


def test_a_free_roll_reads_current_values_and_traits():
    played = fight(Alan=SKILLED)
    put(played, "Alan", "body", 2)
    rated = [played.game.trait(played.state, 1, name) for name in ("corpo", "MIND", "pugni", "spada")]
    assert rated == [2, 2, 3, None]
