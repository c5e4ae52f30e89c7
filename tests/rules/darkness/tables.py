"""Tables for the tests. Every attribute that a test leaves out is 2: Defence 2, Willpower 4 and Health 7."""

from tests.support.cases import Table

ARSENAL = {
    "knife": {"kind": "melee", "damage": 1},
    "club": {"kind": "melee", "damage": 2},
    "pistol": {"kind": "firearm", "damage": 2},
    "dart": {"kind": "thrown", "damage": 3},
}


def scene(anna=None, bruno=None, carla=None, **options):
    sheets = {"Anna": anna or {}, "Bruno": {"side": "b", **(bruno or {})}}
    if carla is not None:
        sheets["Carla"] = {"side": "b", **carla}
    return Table("darkness", sheets, options)


def fight(anna=None, bruno=None, carla=None, lethal=False, **options):
    """A fight in alphabetical order, on Anna's turn."""
    table = scene(anna, bruno, carla, **options)
    order = ["Anna", "Bruno", *([] if carla is None else ["Carla"])]
    table.play("master", "start", order=order, lethal=lethal)
    return table


def dice(pool, hits=0):
    return [8] * hits + [2] * (pool - hits)


def rolls(table, pool, hits=0, who="Anna", traits=("strength",), **args):
    """A check that must roll exactly `pool` dice."""
    table.play(who, "check", traits=list(traits), dice=dice(pool, hits), **args)
    assert table["last.pool"] == pool


def strikes(table, pool, hits=0, who="Anna", target="Bruno", **args):
    """An attack that the target could dodge, and takes. It must roll exactly `pool` dice."""
    table.play(who, "attack", target=target, **args)
    table.play(target, "take", dice=dice(max(pool, 1), hits))
    assert table["last.pool"] == pool


def lands(table, pool, hits=0, who="Anna", target="Bruno", **args):
    """An attack that cannot be dodged. It must roll exactly `pool` dice."""
    table.play(who, "attack", target=target, dice=dice(max(pool, 1), hits), **args)
    assert table["last.pool"] == pool


def wound(table, name, **wounds):
    for key, value in wounds.items():
        table.play("master", "set", target=name, key=key, value=value)


def track(table, name):
    return tuple(table[f"{name}.{kind}"] for kind in ("bashing", "lethal", "aggravated", "state"))
