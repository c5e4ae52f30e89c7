"""Two tables that differ only in a secret must look the same."""

import pytest

from rules.core.say import Refusal
from rules.core.view import ALL_SEEING
from tests.rules.zoom.tables import KAI, LUMI, VEX, roll, scene, story


def sight(table, viewer):
    """All that reaches one viewer after a move."""
    events = [table.game.show(table.state, event, viewer) for event in table.events]
    prompts = [
        prompt if viewer.knows(prompt.who) or not prompt.private else prompt.question
        for prompt in table.game.prompts(table.state)
    ]
    return events, prompts, table.said(viewer=viewer), table.seen(viewer=viewer)


def committed(count):
    table = scene(story(Kai=KAI, Lumi=LUMI, Vex=VEX))
    table.play("Kai", "commit", count=count)
    return table


@pytest.mark.parametrize("count", [2, 3, 4, 5])
@pytest.mark.parametrize("names", [(), ("Lumi",), ("Vex",)])
def test_a_commitment_shows_to_nobody_else(count, names):
    def all_of(table):
        game, state, viewer = table.game, table.state, table.viewer(*names)
        shot = table.intent("Vex", "guns-blazing", {"target": "Kai"})
        own = table.intent("Kai", "commit", {"count": 3})
        odds = [game.odds(state, intent, viewer) for intent in (shot, own)]
        traits = [game.trait(state, table.find("Kai"), word) for word in ("riserva", "difesa")]
        return sight(table, viewer), odds, traits, game.autoplay(state, table.prompt("Vex"))

    assert all_of(committed(count)) == all_of(committed(1))


def test_a_player_sees_their_own_commitment_and_the_masters_status_does_not():
    table = committed(2)
    assert "2 to act" in table.seen(viewer=table.viewer("Kai"))
    assert table.seen(viewer=ALL_SEEING) == committed(4).seen(viewer=ALL_SEEING)


def test_after_the_reveal_everyone_sees_a_commitment():
    table = committed(2)
    (event,) = table.events
    table.play("Lumi", "commit", count=1)
    table.play("Vex", "commit", count=1, dice=[1, 2, 3, 4])
    assert table.game.show(table.state, event, table.viewer()) == event


def test_a_hidden_opponents_numbers_leave_no_trace():
    def played(**numbers):
        table = story({"skill_adds_to_actions": True}, Kai=KAI, Vex={**VEX, "hidden": True, **numbers})
        roll(scene(table), Kai=[10], Vex=[11, 12])
        sights = [sight(table, table.viewer("Kai"))]
        for who, move, args in [
            ("Kai", "guns-blazing", {"target": "Vex", "dice": [3]}),
            ("Vex", "pay", {"with_": "body"}),
            ("Vex", "attempt", {"difficulty": 3}),
            ("master", "set", {"target": "Vex", "key": "ghost", "value": numbers["ghost"] - 1}),
            ("master", "end", {}),
            ("master", "regain", {"target": "Vex", "resource": "ghost", "amount": 9}),
        ]:
            table.play(who, move, **args)
            sights.append(sight(table, table.viewer("Kai")))
        return sights

    assert played(skill=1, body=2, ghost=2, harm_limit=5) == played(skill=4, body=6, ghost=5, harm_limit=9)


def test_odds_against_a_hidden_opponent_are_for_the_master():
    table = story(Kai=KAI, Vex={**VEX, "hidden": True})
    shot = table.intent("Kai", "guns-blazing", {"target": "Vex"})
    assert table.game.odds(table.state, shot, ALL_SEEING)
    with pytest.raises(Refusal, match="zoom-odds-hidden"):
        table.game.odds(table.state, shot, table.viewer("Kai"))
