"""Cutting a long post into messages, each with its italics and quotes whole."""

import re
from collections.abc import Iterator

_MARK = re.compile(r"\\.|```|`[^`\n]+`|\*\*|__|~~|\|\||\*|(?<!\w)_|_(?!\w)|^>>> ", re.MULTILINE)
_BREAKS = (r"\n\n", r"\n", r"(?<=[.!?…»”])\s", r"\s")
_ROOM_FOR_MARKS = 24
_QUOTE = ">>> "
_CODE = "```"


def split_text(text: str, most: int) -> Iterator[str]:
    """Cut between paragraphs if possible, or else between lines, sentences or words."""
    while len(text) > most:
        cut = _best_cut(text, most - _ROOM_FOR_MARKS)
        page, text = text[:cut].rstrip(), text[cut:].lstrip()
        still_open = _open_marks(page, text)
        yield page + "".join(mark for mark in reversed(still_open) if mark != _QUOTE)
        text = "".join(mark + "\n" if mark == _CODE else mark for mark in still_open) + text
    if text:
        yield text


def _best_cut(text: str, most: int) -> int:
    for sign in _BREAKS:
        if found := list(re.compile(sign).finditer(text, most // 2, most)):
            return found[-1].start()
    return most


def _open_marks(page: str, rest: str) -> list[str]:
    """Those that open in `page` and close in `rest`."""
    marks: list[str] = []
    for found in _MARK.finditer(page):
        mark = found[0]
        if mark[0] == "\\" or (mark[0] == "`" and mark != _CODE) or (_CODE in marks and mark != _CODE):
            continue
        if mark in marks and mark != _QUOTE:
            marks.remove(mark)
        elif mark not in marks and (mark in (_CODE, _QUOTE) or page[found.end() : found.end() + 1].strip()):
            marks.append(mark)
    return [mark for mark in marks if mark == _QUOTE or mark in rest]
