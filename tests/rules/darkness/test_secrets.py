"""A hidden character's numbers are neither shown nor derivable."""

import pytest

from rules.core.dice import Dice
from rules.core.game import fold_events
from rules.core.say import Refusal
from rules.core.view import ALL_SEEING, PUBLIC
from tests.rules.darkness.tables import ARSENAL, dice, scene

ANNA = {"strength": 9, "dexterity": 9, "skills": {"dodge": 1}, "weapons": ARSENAL}
HIDDEN = {"npc": True, "hidden": True, "weapons": ARSENAL}
WEAK = {**HIDDEN, "strength": 1, "dexterity": 1, "wits": 1, "health": 20}
STRONG = {**HIDDEN, "strength": 7, "dexterity": 5, "wits": 4, "armour": 3, "health": 29, "willpower": 9}

START = ("master", "start", {"order": ["Anna", "Bruno"]}, 0)
PASS = ("Anna", "pass", {}, 0)
CONTEST = {"traits": ["strength"], "against": ["wits"]}
SCRIPTS = {
    "struck": [START, ("Anna", "attack", {"target": "Bruno"}, 0), ("Bruno", "take", {}, 8)],
    "missed": [
        START,
        ("Anna", "attack", {"target": "Bruno", "weapon": "knife"}, 0),
        ("Bruno", "take", {}, 2),
    ],
    "shot": [START, ("Anna", "attack", {"target": "Bruno", "weapon": "pistol"}, 8)],
    "dodging": [START, ("Anna", "attack", {"target": "Bruno"}, 0), ("Bruno", "dodge", {}, 2)],
    "dodged": [START, PASS, ("Bruno", "attack", {"target": "Anna"}, 0), ("Anna", "dodge", {}, 8)],
    "holding": [
        START,
        PASS,
        ("Bruno", "attack", {"target": "Anna", "kind": "grab", "willpower": True}, 0),
        ("Anna", "take", {}, 9),
        ("Anna", "break-free", {}, 8),
    ],
    "checking": [("Bruno", "check", {"traits": ["strength"], "task": "x", "goal": 30, "willpower": True}, 8)],
    "challenging": [
        ("Bruno", "contest", {"target": "Anna", **CONTEST, "goal": 30}, 0),
        ("Anna", "oppose", {}, 8),
    ],
    "challenged": [("Anna", "contest", {"target": "Bruno", **CONTEST}, 0), ("Bruno", "oppose", {}, 8)],
    "surprised": [("master", "start", {"surprised": ["Bruno"]}, 2)],
    "trapped": [("master", "trap", {"target": "Bruno"}, 8)],
    "ruled": [("master", "set", {"target": "Bruno", "key": "willpower", "value": 20}, 0)],
}


class Loaded(Dice):
    def __init__(self, face):
        super().__init__()
        self.face = face

    def _face(self, sides, secret):
        return self.face


def witnessed(bruno, script, master=False):
    """All that Anna's player, or a master, gets to see: events, words, open dice and buttons."""
    table, seen = scene(ANNA, bruno), []
    viewer = ALL_SEEING if master else table.viewer("Anna")
    for who, move, args, face in script:
        loaded = Loaded(face)
        table.events = table.game.decide(table.state, table.intent(who, move, args), loaded)
        table.state = fold_events(table.game, table.state, table.events)
        shown = [table.game.show(table.state, event, viewer) for event in table.events]
        seen += [
            shown,
            table.said("it", viewer),
            table.seen("it", viewer),
            loaded.thrown,
            table.prompt("Anna"),
        ]
    return seen


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_player_cannot_tell_a_weak_hidden_opponent_from_a_strong_one(name):
    script = SCRIPTS[name]
    weak = {**WEAK, "strength": 3} if name == "holding" else WEAK
    assert witnessed(weak, script) == witnessed(STRONG, script)
    assert witnessed(weak, script, master=True) != witnessed(STRONG, script, master=True)


def test_players_learn_their_own_wounds_and_whoever_plays_the_opponent_learns_all():
    table = scene({}, STRONG)
    table.play("master", "start", order=["Bruno", "Anna"])
    table.play("Bruno", "attack", target="Anna")
    table.play("Anna", "take", dice=dice(5, 2))
    assert "Anna takes 2 bashing wounds" in table.said(viewer=PUBLIC)
    assert "Strength" not in table.said(viewer=PUBLIC)
    assert "Strength 7" in table.said(viewer=table.viewer("Bruno"))
    assert table.prompt("Bruno").private


def test_odds_against_a_hidden_opponent_are_refused():
    table = scene(ANNA, STRONG)
    table.play("master", "start", order=["Anna", "Bruno"])
    attack = table.intent("Anna", "attack", {"target": "Bruno"})
    with pytest.raises(Refusal, match="darkness-odds-hidden"):
        table.game.odds(table.state, attack, table.viewer("Anna"))
    assert table.game.odds(table.state, attack, ALL_SEEING)


def test_a_hidden_opponents_skills_are_never_suggested():
    table = scene({}, {**HIDDEN, "skills": {"Necromanzia": 5}})
    table.play("Anna", "contest", target="Bruno", traits=["wits"], against=["wits + necro"])
    assert "Necromanzia" not in table.said()


def test_a_masters_secret_roll_shows_players_only_that_there_was_one():
    table = scene()
    table.play("master", "check", character="Anna", traits=["wits"], secret=True, dice=dice(2))
    assert table.said(viewer=table.viewer("Anna")) == "🎲 A secret roll for Anna."
    assert "Wits 2" in table.said()
