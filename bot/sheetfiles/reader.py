"""Tells a file's format by its content, since extensions are often wrong, and reads it."""

import collections
import re
from typing import Any

from bot.sheetfiles import limits, structured
from bot.sheetfiles.delimited import find_delimited, line_place, with_tabs
from bot.sheetfiles.drafts import Draft
from bot.sheetfiles.labels import Labels
from bot.sheetfiles.markup import strip_markup
from bot.sheetfiles.posts import read_post
from bot.sheetfiles.results import Import
from bot.sheetfiles.tables import find_table, read_table
from bot.sheetfiles.workbooks import read_workbook
from bot.textfiles import decode_text
from rules.core.names import echo, fold
from rules.core.say import Refusal, Say
from rules.core.sheets import SheetRules

_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_FENCED = re.compile(r"\s*```\w*(\n.*)```\s*", re.DOTALL)
_UNTITLED = re.compile(r"(sheet|foglio|tabelle|feuil|hoja) ?\d*", re.IGNORECASE)


def read_file(rules: SheetRules[Any], data: bytes) -> Import:
    """The sheets in a file. Refuses one that is too large, unreadable or without any."""
    limits.check_size(len(data))
    if data.startswith(_OTHER_FORMATS):
        raise Refusal("import-other-format")
    if not data.startswith(_ZIP):
        return read_text(rules, decode_text(data))
    notes: list[Say] = []
    return _finish(_workbook_drafts(Labels(rules), data, notes), notes)


def read_text(rules: SheetRules[Any], text: str) -> Import:
    """The sheets in what someone pasted."""
    if text.count("\n") > limits.MOST_LINES:
        raise Refusal("import-too-many-lines", lines=limits.MOST_LINES, most=limits.MOST_SHEETS)
    notes: list[Say] = []
    return _finish(_text_drafts(Labels(rules), text, notes), notes)


def _text_drafts(labels: Labels, text: str, notes: list[Say]) -> list[Draft]:
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if (data := structured.parse(text)) is not None:
        return structured.read_structured(labels, data, notes)
    unmarked = strip_markup(text)
    if table := find_delimited(labels, text, unmarked):
        return read_table(labels, table, notes)
    lines = enumerate(with_tabs(unmarked).split("\n"), 1)
    return read_post(labels, ((line_place(number), line) for number, line in lines))


def _workbook_drafts(labels: Labels, data: bytes, notes: list[Say]) -> list[Draft]:
    drafts: list[Draft] = []
    for title, rows in read_workbook(data, notes):
        if table := find_table(labels, rows):
            found = read_table(labels, table, notes)
        else:
            lines = ((row.place, "\t".join(row.cells)) for row in rows)
            found = read_post(labels, lines, "" if _UNTITLED.fullmatch(title) else title)
        if rows and not found:
            notes.append(Say("import-worksheet-without-sheets", title=echo(title)))
        drafts += found
        limits.check_count(len(drafts))
    return drafts


def _finish(drafts: list[Draft], notes: list[Say]) -> Import:
    limits.check_count(len(drafts))
    if not drafts:
        raise Refusal("import-nothing")
    readings = tuple(draft.finish() for draft in drafts)
    names = collections.Counter(fold(reading.name) for reading in readings)
    repeated = {fold(r.name): echo(r.name) for r in readings if r.name and names[fold(r.name)] > 1}
    notes += [Say("import-same-name", name=name) for name in repeated.values()]
    return Import(readings, tuple(notes))
