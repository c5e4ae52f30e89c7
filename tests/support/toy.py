"""Just enough of a game to try the shared code that only stores and parses one."""

from types import SimpleNamespace

from rules.core.intents import End, Intent
from rules.core.values import Event, Text, Who


class Shout(Intent, frozen=True, kw_only=True, tag="shout"):
    targets: tuple[Who, ...]
    friend: Who | None = None
    words: Text | None = None
    volume: int = 1


class Shouted(Event, frozen=True, tag="shouted/2"):
    words: Text
    volume: int = 1


def _with_volume(old):
    return {"event": "shouted/2", "words": old["words"], "volume": 3 if old["loud"] else 1}


TOY = SimpleNamespace(
    intents=(Shout, End),
    events=(Shouted,),
    upgrades={"shouted/1": _with_volume},
    keywords=frozenset({"help"}),
    resolve=lambda state, intent: intent,
)
