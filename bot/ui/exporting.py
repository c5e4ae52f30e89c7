"""Handing documents to whoever asks for them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.documents.records import Order
from bot.services import exports, search
from bot.ui.cards import Attachment, Card
from bot.ui.exchange import Exchange
from bot.ui.suggestions import Suggested
from rules.core.names import echo
from rules.core.say import Refusal, Say

_NUMBERS = re.compile(r"#?([0-9]{1,9})(?:-#?([0-9]{1,9}))?")

_MOST_RECENT = 100


async def send_sessions(ex: Exchange, numbers: Sequence[int], order: Order, title: str = "") -> None:
    """Privately, and one file a message, since Discord also limits a message's files together."""
    await ex.defer()
    order = replace(order, limit=ex.interaction.filesize_limit)
    files, order = await exports.files_for(ex.backend, ex.actor, numbers, ex.voice.language, order, title)
    lines = [Say("export-masters-copy" if order.master else "export-players-copy")]
    if order.format == "jsonl":
        lines.append(Say("export-log", cut=int(len(files) > len(numbers))))
    else:
        lines += [Say("export-story")] * (order.edition == "story")
        lines += [Say("export-parts", count=len(files))] * (len(files) > 1)
    text = "\n".join(map(ex.voice.markdown, lines))
    for at, file in enumerate(files):
        await ex.reply(Card("" if at else text, files=[Attachment(file.name, file.data)]))


def read_numbers(typed: str) -> list[int]:
    """Such as `3, 5-8`, in the order given."""
    numbers: dict[int, None] = {}
    for piece in re.split(r"[\s,;]+", re.sub(r"\s*[-–—]\s*", "-", typed).strip(" ,;")):
        found = _NUMBERS.fullmatch(piece)
        if not found:
            raise Refusal("export-bad-numbers", typed=echo(typed))
        first, last = sorted((int(found[1]), int(found[2] or found[1])))
        # One past the limit is enough for the service to refuse it.
        numbers |= dict.fromkeys(range(first, last + 1)[: exports.MOST_SESSIONS + 1])
    return list(numbers)


async def recent_sessions(ex: Exchange) -> Suggested:
    return [
        (f"{each.id} · " + (each.title or ex.voice.plain(Say(f"{each.game}-name"))), str(each.id))
        for each in await search.find(ex.backend, ex.actor, _MOST_RECENT)
    ]
