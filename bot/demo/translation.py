"""Commands in a person's language. Discord's app shows translated names, and sends the bot the English."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.demo.limits import Payload


def as_shown(part: Payload, locale: str) -> dict[str, Any]:
    """A command, or one of its options or choices."""
    shown = dict(part)
    for field in ("name", "description"):
        if translated := (part.get(f"{field}_localizations") or {}).get(locale):
            shown[field] = translated
    for inner in ("options", "choices"):
        if part.get(inner):
            shown[inner] = [as_shown(one, locale) for one in part[inner]]
    return shown


def as_sent(typed: Payload, declared: Sequence[Payload], locale: str) -> dict[str, Any]:
    """An interaction's command or option, from the names that `as_shown` gave to the bot's own."""
    original = next(one for one in declared if as_shown(one, locale)["name"] == typed["name"])
    sent = {**typed, "name": original["name"]}
    if typed.get("options"):
        sent["options"] = [as_sent(one, original["options"], locale) for one in typed["options"]]
    return sent


def as_typed(command: str, options: Mapping[str, str], declared: Sequence[Payload], locale: str) -> str:
    """A command line for a transcript, from the bot's own names."""

    def named(name: str, among: Sequence[Payload]) -> dict[str, Any]:
        return next((dict(one) for one in among if one["name"] == name), {"name": name})

    words = []
    for word in command.split():
        part = named(word, declared)
        words.append(as_shown(part, locale)["name"])
        declared = part.get("options", ())
    words += [f"{as_shown(named(name, declared), locale)['name']}:{value}" for name, value in options.items()]
    return "/" + " ".join(words)
