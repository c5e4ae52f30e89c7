"""The chat as text for a terminal."""

import re
import textwrap
from collections.abc import Iterator

from bot.demo.chat import Act, Chat
from bot.demo.posts import Post

_WIDTH = 96
_INDENT = "    "
_LINK = re.compile(r"\[([^]]+)\]\(https://[^)]+\)")


def transcript(chat: Chat) -> str:
    lines: list[str] = []
    channel_id = None
    for item in chat.story:
        if isinstance(item, Act):
            lines += ["", f"{item.who} › {item.what}" if item.who else f"· · · {item.what} · · ·"]
            continue
        if channel_id not in (None, item.channel_id):
            lines += ["", f"# {chat.place_of(item)}"]
        channel_id = item.channel_id
        lines += ["", f"{item.author}{' 🔒' if item.private else ''}:"]
        for line in _body(item):
            lines += textwrap.wrap(line, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT)
    return "\n".join(lines[1:])


def _body(post: Post) -> Iterator[str]:
    yield from _LINK.sub(r"\1", post.plain).splitlines()
    yield from (f"📎 {name} ({-(-len(data) // 1000)} kB)" for name, data in post.files.items())
    yield " ".join(f"[{label}]" for label in post.buttons)
    if post.choices:
        yield f"[{' | '.join(post.choices)} ▾]"
