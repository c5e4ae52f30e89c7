"""The Word file that goes with a review."""

from typing import TYPE_CHECKING

from discord.utils import DEFAULT_FILE_SIZE_LIMIT_BYTES

from bot.documents.records import Order
from bot.locales import Language
from bot.services.dossier import Dossier
from bot.services.exports import session_files
from bot.ui.cards import Attachment

if TYPE_CHECKING:
    from bot.client import Arbitro


async def word_copy(
    bot: "Arbitro", dossier: Dossier, language: Language, *, master: bool
) -> list[Attachment]:
    order = Order("docx", "full", master, DEFAULT_FILE_SIZE_LIMIT_BYTES)
    files = await session_files(bot.backend, dossier.row.guild_id, dossier.id, language, order)
    return [Attachment(file.name, file.data) for file in files]
