"""Takes a forum's BBCode, HTML and markdown off a post, and leaves tabs between a table's cells."""

import html
import re

_TAGS = (
    "a|align|article|b|big|blockquote|body|center|centre|code|colou?r|dd|div|dl|dohtml|dt|em|font|h[1-6]|head"
    "|html|i|img|indent|justify|left|list|mark|meta|ol|p|pre|quote|right|s|section|size|small|span|spoiler"
    "|strong|sub|sup|table|tbody|thead|u|ul|url|!doctype"
)
_BLOCKS = "blockquote|center|dd|div|dt|li|list|p|pre|quote|table|tr|ul"


def _tag(names: str, slash: str = "/?") -> str:
    return rf"<{slash}(?:{names})(?:[\s/][^<>]{{0,500}})?>|\[{slash}(?:{names})(?:[\s=][^\[\]]{{0,500}})?\]"


_STEPS = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"<(style|title)\b[^<]*</\1>|<!--[^<]*?-->|\[img\][^\[]*\[/img\]", ""),
        (rf"(?:{_tag('td|th', '/')})\s*(?:{_tag('td|th', '')})", "\t"),
        (rf"(?<=[^\s>\]])(?:{_tag('h[1-6]|' + _BLOCKS, '')})", "\n"),
        (rf"(?:{_tag('h[1-6]', '/')})\n?", ":\n"),
        (rf"(?:{_tag('br|hr')}|{_tag(_BLOCKS, '/')})\n?", "\n"),
        (r"(?<=.)\[\*\]", "\n"),
        (rf"{_tag(_TAGS + '|li|td|th|tr')}|\[/?\*\]", ""),
        (r"^```\w*|```$|`|\|\|(?=\w)|(?<=\w)\|\|$", ""),
        (r"!?\[([^\[\]\n]{0,200})\]\(http[^()\s]{0,500}\)", r"\1"),
        (r"^ *(?:>+ ?|-# )+", ""),
        # A markdown heading gets the colon that marks a heading in plain text.
        (r"^#{1,6} +([^:\n]{1,80})$", r"\1:"),
        (r"^#{1,6} +", ""),
        (r"(?<![*\\])(\*{1,3})(?=[\w(“\"'])([^*\n]{0,200}[^*\s\\])\1", r"\2"),
        (r"(?<![\w\\])(_{1,3})(?=[^\W_])([^_\n]{0,200}[^_\s\\])\1(?!\w)", r"\2"),
        (r"\\([^\w\s]|_)", r"\1"),
    )
]


def strip_markup(post: str) -> str:
    for pattern, replacement in _STEPS:
        post = pattern.sub(replacement, post)
    # Only entities with their semicolon: `html.unescape` alone would also change `R&notes`.
    post = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), post)
    return post.replace("\xa0", " ")
