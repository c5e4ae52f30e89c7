"""What a game stores can be hashed, erased and read again."""

import re

from msgspec import inspect

from rules.core.values import Text

UNSTORABLE = (inspect.FloatType, inspect.SetType, inspect.FrozenSetType, inspect.AnyType)


def parts(*kinds):
    """Every type within these, with the field that leads to it."""
    waiting = [(info, "") for info in inspect.multi_type_info(kinds)]
    met = set()
    while waiting:
        info, place = waiting.pop()
        if id(info) in met:
            continue
        met.add(id(info))
        yield info, place
        waiting += [
            (field.type, f"{info.cls.__name__}.{field.name}") for field in getattr(info, "fields", ())
        ]
        inner = [getattr(info, name, None) for name in ("type", "item_type", "key_type", "value_type")]
        inner += [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
        waiting += [(part, place) for part in inner if part is not None]


def is_text(info):
    return isinstance(info, inspect.CustomType) and issubclass(info.cls, Text)


def stored(game):
    state = type(game.new(game.options_type()))
    packs = [game.packs.type] if game.packs else []
    return parts(state, game.sheet_type, game.options_type, *game.intents, *game.events, *packs)


def test_no_text_is_a_key(game):
    dicts = [(info, place) for info, place in stored(game) if isinstance(info, inspect.DictType)]
    assert [place for info, place in dicts if is_text(info.key_type)] == []


def test_nothing_is_a_float_a_set_or_untyped(game):
    assert [place for info, place in stored(game) if isinstance(info, UNSTORABLE)] == []


def test_a_pack_holds_no_text(game):
    packs = [game.packs.type] if game.packs else []
    assert [place for info, place in parts(*packs) if is_text(info)] == []


def test_events_have_a_name_and_a_version(game):
    tags = [kind.__struct_config__.tag for kind in game.events]
    assert len(set(tags)) == len(tags)
    assert [tag for tag in tags if not re.fullmatch(r"[a-z][a-z-]*/\d+", tag)] == []
