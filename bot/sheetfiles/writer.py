"""Sheets written out so that they import again unchanged."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from bot.sheetfiles.fields import field_lines
from bot.sheetfiles.structured import FIELDS
from bot.voice import Voice
from rules.core.sheets import SheetRules


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def sheet(self) -> Any: ...
    @property
    def fields(self) -> Mapping[str, str]: ...


def as_json(rules: SheetRules[Any], characters: Iterable[Named]) -> bytes:
    sheets = [
        {"name": one.name, **rules.as_data(one.sheet), **({FIELDS: dict(one.fields)} if one.fields else {})}
        for one in characters
    ]
    return (json.dumps(sheets, ensure_ascii=False, indent=2) + "\n").encode()


def as_post(rules: SheetRules[Any], characters: Iterable[Named], voice: Voice) -> str:
    """Plain text, to paste on a forum."""
    blocks = []
    for one in characters:
        head = [f"{voice('import-name')}: {one.name}", *field_lines(one.fields)]
        blocks.append("\n".join(head))
        for section in rules.sections(one.sheet):
            if section.lines:
                blocks.append(
                    "\n".join([voice.plain(section.title).upper(), *map(voice.plain, section.lines)])
                )
    return "\n\n".join(blocks) + "\n"
