"""Small casts for the tests. Everyone has Body 3 and Mind 2 unless told otherwise."""

from tests.support.cases import Table

SIDES = {"A": "a", "B": "b", "C": "c"}


def table(*names, options=None, **sheets):
    """A name's initial is its side, so Alan and Anna are allies against Bea and Bob."""
    cast = {name: {} for name in names} | sheets
    data = {name: {"side": SIDES[name[0]], "body": 3, "mind": 2, **own} for name, own in cast.items()}
    return Table("body-mind", data, options)


def fight(*names, lethal=False, options=None, **sheets):
    """Alan against Bea, and any others. Alan has the ball."""
    played = table("Alan", "Bea", *names, options=options, **sheets)
    played.play("master", "start", first="Alan", lethal=lethal)
    return played


def exchange(played, who, target, dice, move="attack", **args):
    played.play(who, move, target=target, **args)
    played.play(target, "defend", dice=dice)


def put(played, who, key, value):
    played.play("master", "set", target=who, key=key, value=value)


def totals(played):
    return played["last.attack"], played["last.defence"]
