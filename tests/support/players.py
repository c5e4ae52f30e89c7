"""A random player. It knows no game: it reads `prompts`, as the buttons do."""

import msgspec
from msgspec import inspect

from rules.core.dice import SeededDice
from rules.core.intents import Needs
from rules.core.parsing import intent_type, move_name, parse_intent, to_data
from rules.core.say import Refusal
from rules.core.values import MASTER

PLAYERS_WORD = "Zqx"
"""Starts all text that a random player types, so that a test can look for it."""


def choose_intent(game, state, rng):
    """A move that `decide` accepts, mostly an awaited and likely one; `None` if nobody can move."""
    prompts = [prompt for prompt in game.prompts(state) if prompt.options]
    awaited = [prompt for prompt in prompts if prompt.question]
    if not awaited or rng.random() < 0.05:
        # The master's own moves would mostly cut the fight short.
        awaited += [prompt for prompt in prompts if prompt.who != MASTER]
    rng.shuffle(awaited)
    for prompt in awaited:
        if intent := choose_answer(game, state, prompt, rng):
            return intent
    return None


def choose_answer(game, state, prompt, rng):
    """One of a prompt's options, with its form filled in."""
    options = list(prompt.options)
    while options:
        option = _tap(options, rng)
        required = any(ask.required for ask in option.asks)
        for _ in range(4 if required else bool(option.asks)):
            if intent := _filled(game, state, option, rng):
                return intent
        if not required:
            return option.intent
        options.remove(option)
    return None


def _tap(options, rng):
    """Choose by the first label, or a move with forty targets would crowd out all others."""
    menus = {}
    for option in options:
        menus.setdefault(option.path[0], []).append(option)
    weights = [4 if menu[0].likely and not menu[0].plain else 1 for menu in menus.values()]
    return rng.choice(rng.choices(list(menus.values()), weights)[0])


def _filled(game, state, option, rng):
    args = to_data(option.intent)
    move = args.pop("move")
    args |= {ask.arg: _answer(ask, rng) for ask in option.asks if ask.required or rng.random() < 0.4}
    try:
        intent = parse_intent(game, state, move, args, find=_no_names)
    except Refusal as refusal:
        assert refusal.say.key != "argument-unknown", f"{option} asks for what its move does not take"
        return None
    return intent if accepts(game, state, intent) else None


def _no_names(name):
    raise Refusal("name-none", typed=name)


def _answer(ask, rng):
    values = [value for _, value in ask.choices]
    match ask.kind:
        case "text":
            return f"{PLAYERS_WORD} {rng.randrange(3)}"
        case "number":
            return rng.choice([-2, -1, 0, 1, 1, 2, 2, 3, 5, 8])
        case "flag":
            return rng.random() < 0.5
        case "one":
            return rng.choice(values)
        case "many":
            return rng.sample(values, rng.randint(1, min(3, len(values))))
    raise AssertionError(f"no such kind of field: {ask.kind}")


def accepts(game, state, intent):
    dice = SeededDice(b"trial", b"secret trial", 0, "")
    try:
        game.decide(state, intent, dice)
    except Refusal:
        assert not dice.used, f"{intent} was refused after dice were rolled"
        return False
    return True


def shared_move(game, move, **args):
    """One of the moves of `rules.core.intents`, in this game's own class."""
    kind = intent_type(game, move)
    return kind(master=kind.needs is not Needs.OWNER, **args)


def interruption(game, state, members, rng, move=None):
    """A move that no prompt offers, such as leaving or a master's ruling. The rules may refuse it."""
    member = rng.choice(members)
    fight = game.fight(state)
    fighters = list(fight.fighters) if fight else []
    move = move or rng.choice(["join", "join", "leave", "skip", "skip", "reorder", "set", "set", "end"])
    match move:
        case "join":
            member = rng.choice([other for other in members if other.who not in fighters] or members)
            return shared_move(game, move, who=member.who, side=rng.choice(["", member.side]))
        case "leave":
            return shared_move(game, move, who=member.who)
        case "skip":
            return shared_move(game, move, target=rng.choice([None, member.who]))
        case "reorder":
            return shared_move(game, move, order=tuple(rng.sample(fighters, len(fighters))))
        case "set":
            key = rng.choice([*game.settable(state, member.who)] or ["nothing"])
            return shared_move(game, move, target=member.who, key=key, value=rng.randint(-1, 6))
    return shared_move(game, move)


def starts(game, state, members, rng):
    """Ways to start a fight, in the order in which to try them: plainly, or as the master is offered."""
    fighters = members[:-1] if len(members) > 2 and rng.random() < 0.3 else members
    common = {"fighters": tuple(member.who for member in fighters), "lethal": rng.random() < 0.5}
    found = [shared_move(game, "start", **common)]
    for prompt in game.prompts(state):
        offered = [option.intent for option in prompt.options if move_name(type(option.intent)) == "start"]
        found += [msgspec.structs.replace(intent, **common) for intent in offered]
    rng.shuffle(found)
    return found


def house_rules(game, rng):
    """The defaults, with about a third of them changed."""
    fields = inspect.type_info(game.options_type).fields
    chosen = {field.encode_name: _setting(field, rng) for field in fields if rng.random() < 0.35}
    return msgspec.convert(chosen, game.options_type)


def _setting(field, rng):
    kind = field.type.type if isinstance(field.type, inspect.Metadata) else field.type
    match kind:
        case inspect.BoolType():
            return not field.default
        case inspect.LiteralType(values=values):
            return rng.choice(values)
        case inspect.EnumType(cls=members):
            return rng.choice(list(members)).value
        case inspect.IntType(ge=int(least), le=int(most)):
            return rng.choice([least, most, rng.randint(least, most)])
    raise AssertionError(f"house rule {field.name} is not a flag, a choice or a number with `ge` and `le`")
