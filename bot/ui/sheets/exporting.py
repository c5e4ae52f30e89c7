"""Handing out sheets as files."""

import asyncio
from collections.abc import Callable, Sequence

from bot.documents.records import Format, Order
from bot.services.characters import sheet_access, sheet_exports
from bot.services.characters.sheet_access import SHELVES
from bot.ui.actions import action
from bot.ui.cards import Attachment, Button, Card
from bot.ui.exchange import Exchange
from rules.core.say import Refusal

DOCUMENTS: dict[Format, str] = {"docx": "Word", "pdf": "PDF", "html": "HTML", "md": "Markdown"}


@action("sheet-export")
async def export(ex: Exchange, sheet: int, format: str = "") -> None:
    await sheet_access.kept(ex.backend, ex.actor, sheet)
    await _hand_out(ex, [sheet], format, lambda label, other: export.button(label, sheet, other))


@action("sheet-export-shelf")
async def export_shelf(ex: Exchange, shelf: str, format: str = "") -> None:
    if shelf not in SHELVES:
        raise Refusal("button-stale")
    ids = [row.id for row in await sheet_access.listed(ex.backend, ex.actor, shelf)]
    await _hand_out(ex, ids, format, lambda label, other: export_shelf.button(label, shelf, other))


async def _hand_out(
    ex: Exchange, ids: Sequence[int], format: str, offer: Callable[[str, str], Button]
) -> None:
    """With no `format`, the files that import again, and a button for each document."""
    actor = ex.actor
    records = await sheet_exports.records(ex.backend, actor, ids, ex.voice.language, {actor.user: actor.name})
    if format in DOCUMENTS:
        order = Order(format, limit=ex.interaction.filesize_limit)
        for file in await sheet_exports.documents(ex.backend, actor, records, order):
            await ex.reply(Card(files=[Attachment(file.name, file.data)]))
        return
    files = [
        Attachment(each.name, each.data)
        for each in await asyncio.to_thread(sheet_exports.sheet_files, records)
    ]
    offers = [offer(label, each) for each, label in DOCUMENTS.items()]
    await ex.reply(Card(ex.voice("sheet-exported"), rows=[[*offers]], files=files))
