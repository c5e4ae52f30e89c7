"""Character sheets as a document, with a chapter for each when there are several."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from bot.documents.clock import Clock
from bot.documents.model import Block, Divider, Document, Facts, Heading, Paragraph, plain
from bot.documents.records import SheetRecord
from bot.documents.wording import Wording
from bot.games import find_game
from bot.voice import Voice
from rules.core.say import Say
from rules.core.values import Text


def sheets_document(sheets: Sequence[SheetRecord]) -> Document:
    first, now = sheets[0], datetime.now(UTC)
    words = Wording(Voice(first.language), Clock(first.language, UTC))
    if len(sheets) == 1:
        return Document(first.name, first.language, now, tuple(_sheet(first, words)), _about(first, words))
    blocks: list[Block] = []
    for sheet in sheets:
        blocks += [Heading(sheet.name, chapter=True), Divider(_about(sheet, words)), *_sheet(sheet, words)]
    title, contents = words("document-sheets"), words("document-contents")
    return Document(title, first.language, now, tuple(blocks), contents=contents)


def _about(sheet: SheetRecord, words: Wording) -> str:
    game = words(f"{sheet.game}-name")
    return f"{game} · {words('document-played-by', by=Text(sheet.player))}" if sheet.player else game


def _sheet(sheet: SheetRecord, words: Wording) -> Iterator[Block]:
    rules = find_game(sheet.game).sheets(sheet.packs)
    if sheet.fields:
        yield Facts(tuple((label, plain(value)) for label, value in sheet.fields.items()))
    for section in rules.sections(sheet.sheet):
        if section.lines:
            yield Heading(words.text(section.title))
            yield _facts(section.lines, words)
    if condition := words.lines(rules.describe(sheet.sheet, sheet.condition)):
        yield Heading(words("document-condition"))
        yield from map(Paragraph, condition)


def _facts(lines: Iterable[Say], words: Wording) -> Facts:
    pairs = (words.text(line).partition(": ") for line in lines)
    return Facts(tuple((label, plain(value)) for label, _, value in pairs))
