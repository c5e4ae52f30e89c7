"""Text files as Excel, Windows, a Mac or a phone saves them."""

import json
import re

from rules.core.say import Refusal

_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_LINE_END = re.compile(r"\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")


def decode_text(data: bytes) -> str:
    """The file's text, without a byte order mark and with `\\n` ending its lines. Refuses a binary file."""
    # JSON's detector suits any text: it goes by the byte order mark, or else by where the zero bytes fall.
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = _from_windows(data)
    if _BINARY.search(text):
        raise Refusal("file-not-text")
    return _LINE_END.sub("\n", text).replace("\ufeff", "").rstrip("\x1a")


def _from_windows(data: bytes) -> str:
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise Refusal("file-not-text") from None
