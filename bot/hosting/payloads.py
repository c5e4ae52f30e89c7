"""Discord's JSON may hold half of an emoji, where a client cut a text short. It has no UTF-8 to store."""

import json
import re
from typing import Any

import discord

_SURROGATE = re.compile(r"\\ud[89a-f]", re.IGNORECASE)


def mend_broken_text() -> None:
    """Such a half becomes U+FFFD, in the one place where discord.py reads events and answers."""
    discord.utils._from_json = _read


def _read(text: str) -> Any:
    data = json.loads(text)
    if not _SURROGATE.search(text):
        return data
    units = json.dumps(data, ensure_ascii=False).encode("utf-16", "surrogatepass")
    return json.loads(units.decode("utf-16", "replace"))
