"""Commands in a person's language. Discord's app shows translated names, and sends the bot the English."""

from collections.abc import Sequence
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
