"""The words of the slash commands, which come from the message files like any others.

    cmd-session-start = Start recording a session here          (English)
        .title = What to call it
    cmd-session-start = inizia | Apri una giocata qui           (Italian: the name comes first)
        .title = titolo | Come chiamarla

An option without an attribute takes the message `cmd-option-NAME`. A choice is labelled by the attribute
`.OPTION-VALUE`, or else by the message whose key is the choice's name.
"""

from collections.abc import Mapping
from typing import Any

from bot.command_list import SUBCOMMAND_TYPES
from bot.locales import Language, attribute, message


def worded(command: Mapping[str, Any], parent: str = "cmd") -> dict[str, Any]:
    """A command, group or subcommand as Discord takes it, in both languages."""
    key = f"{parent}-{command['name'].lower().replace(' ', '-')}"
    if parent == "cmd" and command["type"] != 1:
        return {**command, "name_localizations": {"it": message("it", key)}}
    options = [
        worded(part, key) if part["type"] in SUBCOMMAND_TYPES else _option(part, key)
        for part in command.get("options", ())
    ]
    return {**command, **_described(message("en", key), message("it", key)), "options": options}


def _option(option: Mapping[str, Any], key: str) -> dict[str, Any]:
    name = option["name"].replace("_", "-")

    def text(language: Language) -> str:
        return attribute(language, key, name) or message(language, f"cmd-option-{name}")

    def label(language: Language, choice: Mapping[str, Any]) -> str:
        return attribute(language, key, f"{name}-{choice['value']}") or message(language, choice["name"])

    result = {**option, **_described(text("en"), text("it"))}
    if "choices" in option:
        result["choices"] = [
            {**choice, "name": label("en", choice), "name_localizations": {"it": label("it", choice)}}
            for choice in option["choices"]
        ]
    return result


def _described(english: str, italian: str) -> dict[str, Any]:
    name, description = italian.split(" | ", 1)
    return {
        "description": english,
        "name_localizations": {"it": name},
        "description_localizations": {"it": description},
    }
