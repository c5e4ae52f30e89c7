"""The odds, against every way in which the dice can fall."""

from fractions import Fraction

import pytest

from rules.core.dice import DiceError, GivenDice
from rules.core.say import Refusal
from rules.core.view import PUBLIC
from rules.dungeon import odds
from tests.rules.dungeon.tables import delve, foe, hero


def enumerated(table, intent):
    """The chance of each loss of life, from the rules themselves on every way the dice can fall."""
    losses, waiting = {}, [()]
    while waiting:
        faces = waiting.pop()
        try:
            events = table.game.decide(table.state, intent, GivenDice(faces))
        except DiceError:
            waiting += [(*faces, face) for face in range(1, 7)]
            continue
        lost = sum(getattr(event, "lost", 0) for event in events)
        losses[lost] = losses.get(lost, 0) + Fraction(1, 6 ** len(faces))
    return losses


def attacked(card, **orc):
    table = delve("....", {"hit": {"dice": 1, **card}}, Ada=hero("a1", strength=11), Orc=foe("b1", **orc))
    table.play("Ada", "attack", ability="hit", target="Orc")
    return table, table.state.delve.blow, table.state.delve.figures[table.find("Orc")]


@pytest.mark.parametrize(
    ("card", "orc"),
    [
        ({"bonus": 4, "crit": 5}, {"armour": 1, "shield": True, "life": 9}),
        ({"dice": 2, "damage": "elemental"}, {"armour": 3, "status": {"hexed": 1}}),
    ],
)
def test_a_parry(card, orc):
    table, blow, target = attacked(card, **orc)
    assert odds.parrying(table.state, blow, target) == enumerated(table, table.intent("Orc", "parry", {}))


@pytest.mark.parametrize("area", [0, 1])
def test_a_dodge(area):
    table, blow, target = attacked({"damage": "arcane", "area": area}, armour=1, dexterity=12)
    assert odds.dodging(table.state, blow, target, "c1") == enumerated(
        table, table.intent("Orc", "dodge", {})
    )


def test_parry_and_dodge_are_charted_side_by_side():
    table, _, target = attacked({"bonus": 4}, life=5)
    parry, dodge = table.game.quick_odds(table.state, target.who, "Parata")
    voice = table.voice("en")
    assert voice.plain(parry.title).startswith("Orc parries")
    # Of the 1296 ways, those in which 10 + 2d6 beats 11 + 2d6; any hit takes all 5 life.
    wins = Fraction(435, 1296)
    assert [(voice.plain(label), chance) for label, chance in dodge.outcomes] == [
        ("Unharmed", wins),
        ("Falls", 1 - wins),
    ]


@pytest.mark.parametrize(("dexterity", "move"), [(5, "Parry"), (19, "Dodge")])
def test_the_safer_standing_defence_follows_the_odds(dexterity, move):
    table, _, _ = attacked({"bonus": 6}, dexterity=dexterity)
    assert type(table.offered("Orc")["Whichever is safer"].intent).__name__ == move


@pytest.mark.parametrize(("move", "ways"), [("smash", 861), ("puzzle", 1090)])
def test_a_test_against_the_lord(move, ways):
    table = delve(".P", Ada=hero("a1", strength=12, intelligence=12))
    (chances,) = table.game.odds(table.state, table.intent("Ada", move, {"at": "b1"}), PUBLIC)
    assert chances.outcomes[0][1] == Fraction(ways, 1296)


def test_odds_that_rest_on_hidden_numbers_are_refused():
    table, _, _ = attacked({}, hidden=True, npc=True)
    with pytest.raises(Refusal, match="odds-hidden"):
        table.game.odds(table.state, table.intent("Orc", "parry", {}), table.viewer("Ada"))
