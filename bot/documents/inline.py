"""Discord's markup within a line, read into spans.

Discord does not follow CommonMark: `__` underlines, `**bold **` is bold, and emphasis runs over blank lines.
"""

import itertools
import re
from collections.abc import Iterator
from urllib.parse import quote

from bot.documents.model import Mark, Span, Spans
from bot.documents.tags import TAG, Tags

_DEEPEST = 8
_SHRUG = r"¯\_(ツ)_/¯"
_OPENER = re.compile(r"[\\`<\[*_~|¯]|https?://")
_ESCAPE = re.compile(r"\\([^0-9A-Za-z\s])")
_CODE = re.compile(r"(``?)(?!`)(.+?)(?<!`)\1(?!`)", re.DOTALL)
_ADDRESS = r"https?://(?:[^\s<>()]|\([^\s<>()]*\))+"
_MASKED_LINK = re.compile(rf"\[(?P<label>[^\[\]\n]+)\]\(<?(?P<address>{_ADDRESS})>?(?: \"[^\"\n]*\")?\)")
_BARE_LINK = re.compile(rf"<({_ADDRESS})>|({_ADDRESS}(?<![.,:;!?\"'\]»”]))")
_EMPHASES = tuple(
    (re.compile(pattern, re.DOTALL), mark)
    for pattern, mark in (
        (r"\*(?=\S)((?:\*\*|\\.|\s+(?:\\.|[^\s*\\]|\*\*)|[^\s*\\])+?)\*(?!\*)", Mark.ITALIC),
        (r"(?<![^\W_])_((?:__|\\.|[^\\_])+?)_(?!\w)", Mark.ITALIC),
        (r"\*\*((?:\\.|[^\\])+?)\*\*(?!\*)", Mark.BOLD),
        (r"__((?:\\.|[^\\])+?)__(?!_)", Mark.UNDERLINE),
        (r"~~((?:\\.|[^\\])+?)~~", Mark.STRIKE),
        (r"\|\|((?:\\.|[^\\])+?)\|\|", Mark.SPOILER),
    )
)


def read_spans(markup: str, tags: Tags) -> Spans:
    runs = itertools.groupby(_spans(markup, tags, Mark.NONE, 0), lambda span: (span.marks, span.link))
    joined = (Span("".join(span.text for span in run), marks, link) for (marks, link), run in runs)
    return tuple(span for span in joined if span.text)


def _spans(markup: str, tags: Tags, marks: Mark, depth: int) -> Iterator[Span]:
    at = 0
    while depth < _DEEPEST and (opener := _OPENER.search(markup, at)):
        if opener.start() > at:
            yield Span(markup[at : opener.start()], marks)
        spans, at = _opened(markup, opener.start(), tags, marks, depth)
        yield from spans
    if at < len(markup):
        yield Span(markup[at:], marks)


def _opened(markup: str, at: int, tags: Tags, marks: Mark, depth: int) -> tuple[list[Span], int]:
    """What the sign at `at` opens, and where that ends. A sign that opens nothing is text."""
    if markup.startswith(_SHRUG, at):
        return [Span(_SHRUG, marks)], at + len(_SHRUG)
    if found := _ESCAPE.match(markup, at):
        return [Span(found[1], marks)], found.end()
    if found := _CODE.match(markup, at):
        return [Span(found[2], marks | Mark.CODE)], found.end()
    if found := TAG.match(markup, at):
        return [Span(tags.words(found), marks)], found.end()
    if found := _BARE_LINK.match(markup, at):
        address = found[1] or found[2]
        return [Span(address, marks, _encoded(address))], found.end()
    if found := _MASKED_LINK.match(markup, at):
        label = _spans(found["label"], tags, marks, depth + 1)
        return [Span(span.text, span.marks, _encoded(found["address"])) for span in label], found.end()
    # As in Discord, the emphasis that reaches furthest wins.
    emphases = [(found, mark) for pattern, mark in _EMPHASES if (found := pattern.match(markup, at))]
    if emphases:
        found, mark = max(emphases, key=lambda emphasis: emphasis[0].end())
        return list(_spans(found[1], tags, marks | mark, depth + 1)), found.end()
    return [Span(markup[at], marks)], at + 1


def _encoded(address: str) -> str:
    return quote(address, safe="%/:?#@!$&*+,;=", errors="replace")
