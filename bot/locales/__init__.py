"""Messages in English and Italian: one Fluent file for each part of the bot, in each language."""

import functools
from pathlib import Path
from typing import Literal

from fluent.runtime import FluentBundle, FluentResource, resolver

# Fluent's limit guards against hostile message files. Ours are our own, and a post may be an argument.
resolver.MAX_PART_LENGTH = 1_000_000

Language = Literal["en", "it"]
LANGUAGES: tuple[Language, ...] = ("en", "it")


class MessageError(Exception):
    """A message is missing, or lacks an argument: a bug, never a user's mistake."""


def language_of(locale: object) -> Language:
    """The language for a Discord or system locale such as `it`, `it_IT` or `en-GB`."""
    return "it" if str(locale).lower().startswith("it") else "en"


def message_files(language: Language) -> list[Path]:
    return [file for folder in __path__ for file in sorted(Path(folder, language).glob("*.ftl"))]


@functools.cache
def bundle(language: Language) -> FluentBundle:
    messages = FluentBundle([language], use_isolating=False)
    for file in message_files(language):
        messages.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return messages


def message(language: Language, key: str, args: dict[str, int | str] | None = None) -> str:
    messages = bundle(language)
    try:
        pattern = messages.get_message(key).value
    except LookupError:
        pattern = None
    if pattern is None:
        raise MessageError(f"no message {key!r} in {language}")
    text, errors = messages.format_pattern(pattern, args)
    if errors:
        raise MessageError(f"{key} ({language}): {errors[0]}")
    return str(text)


def attribute(language: Language, key: str, name: str) -> str | None:
    messages = bundle(language)
    pattern = messages.get_message(key).attributes.get(name)
    return str(messages.format_pattern(pattern)[0]) if pattern else None
