"""A hidden character's numbers are neither shown nor derivable."""

import pytest

from rules.core.say import Refusal
from rules.core.view import ALL_SEEING, PUBLIC
from tests.rules.body_mind.tables import exchange, put, table

HIDDEN = {"npc": True, "hidden": True}
WEAK = {**HIDDEN, "body": 7, "mind": 3, "excellences": {"artigli": 1}, "pills": 1}
STRONG = {**HIDDEN, "body": 9, "mind": 5, "body_die": 10, "themes": {"fame": 4}, "trauma": {"mind": "grave"}}


def known_to_alan(sheet, script):
    """All that Alan's player is shown while `script` is played against this hidden Bea."""
    played = table("Alan", "Bob", Bea=sheet)
    viewer, known = played.viewer("Alan"), []
    for who, move, args in script:
        before = played.state
        claims = played.game.claims(
            before, played.intent(who, move, {k: args[k] for k in args.keys() - {"dice"}})
        )
        events = played.play(who, move, **args)
        known += [played.game.show(played.state, event, viewer) for event in events]
        known += [played.said(viewer=viewer), played.seen(viewer=viewer), claims]
        known += [p.question if p.private else p for p in played.game.prompts(played.state)]
    return [thing for thing in known if thing is not None]


def test_two_hidden_opponents_with_the_same_outcomes_look_the_same():
    def script(trait, pill, modifier_dice):
        return [
            ("master", "start", {"first": "Alan"}),
            ("Alan", "attack", {"target": "Bea", "modifier": 9}),
            ("Bea", "defend", {"using": [trait], "dice": [6, 1]}),
            ("Bea", "grapple", {"target": "Alan", "using": [trait], "pill": pill}),
            ("Alan", "defend", {"dice": [*modifier_dice, 1]}),
            ("Bob", "pass", {}),
            ("Alan", "escape", {"dice": [1]}),
            ("Bea", "distract", {"target": "Alan", "ally": "Bob"}),
            ("Bob", "check", {"vs": 1, "dice": [2]}),
            ("master", "set", {"target": "Bea", "key": "body", "value": -3 if pill else 0}),
            ("master", "end", {}),
        ]

    weak = known_to_alan(WEAK, script("artigli", True, [6, 6]))
    assert weak == known_to_alan(STRONG, script("fame", False, [3]))


def test_a_tie_looks_like_any_miss():
    def script(die):
        attack = ("Alan", "attack", {"target": "Bea"})
        return [("master", "start", {"first": "Alan"}), attack, ("Bea", "defend", {"dice": [6, die]})]

    assert known_to_alan(WEAK, script(2)) == known_to_alan(WEAK, script(4))


def test_players_see_their_own_roll_and_wounds_and_masters_see_all():
    played = table("Alan", Bea=WEAK)
    played.play("master", "start", first="Bea")
    exchange(played, "Bea", "Alan", [4, 1])
    assert played.said(viewer=PUBLIC).splitlines() == [
        "🎲 Bea, attack: rolled in secret",
        "🎲 Alan, defence: Body 3 + die 1 = 4",
        "🩸 Bea hits: Alan loses 2 Body.",
    ]
    assert "11 against 4: margin 7" in played.said(viewer=played.viewer("Bea"))
    assert played.said(viewer=played.viewer("Bea")) == played.said(viewer=ALL_SEEING)
    put(played, "Bea", "body", 5)
    assert "Bea: wounded" in played.seen(viewer=PUBLIC)
    assert "Body 5/7" in played.seen()


def test_odds_against_a_hidden_opponent_are_refused():
    played = table("Alan", Bea=WEAK)
    attack = played.intent("Alan", "attack", {"target": "Bea"})
    with pytest.raises(Refusal) as caught:
        played.game.odds(played.state, attack, played.viewer("Alan"))
    assert caught.value.say.key == "body-mind-odds-hidden"
    assert played.game.odds(played.state, attack, ALL_SEEING)
