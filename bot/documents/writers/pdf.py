"""PDF, set by Typst. The template gets the document as JSON data, so no text is ever read as Typst."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import msgspec

from bot.documents.characters import one_line, printable
from bot.documents.model import (
    INKS,
    Block,
    Divider,
    Document,
    Facts,
    Heading,
    Mark,
    Moves,
    Paragraph,
    Passage,
    Picture,
    Spans,
)

_MOST_SECONDS = 600
_TOO_WIDE = re.compile(r"\S{36,}")
_TOO_WIDE_AS_CODE = re.compile(r"\S{65,}")


class TypesettingError(Exception):
    """Typst failed, or was stopped for lack of memory or time."""


def write(document: Document) -> bytes:
    # In a process of its own, the memory that Typst takes goes back to the system.
    with tempfile.TemporaryDirectory(prefix="arbitro-") as name:
        folder = Path(name)
        (folder / "book.json").write_bytes(msgspec.json.encode(_book(document, folder)))
        command = [sys.executable, "-P", "-m", "bot.documents.writers.typeset", name]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=_MOST_SECONDS)
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            raise TypesettingError((error.stderr or b"").decode(errors="replace")[-500:]) from error
        return (folder / "book.pdf").read_bytes()


def _book(document: Document, folder: Path) -> dict[str, Any]:
    return {
        "title": _line(document.title),
        "subtitle": _line(document.subtitle),
        "imprint": [_line(line) for line in document.imprint],
        "language": document.language,
        "made": document.made.timetuple()[:3],
        "contents": _line(document.contents) if any(document.chapters()) else None,
        "inks": INKS,
        "blocks": [_block(block, folder / f"{at}.png") for at, block in enumerate(document.blocks)],
    }


def _block(block: Block, picture_file: Path) -> tuple[Any, ...]:
    """The name of a function in the template, then its arguments."""
    match block:
        case Heading(text, chapter):
            return "chapter" if chapter else "section", _line(text)
        case Divider(text):
            return "divider", _line(text)
        case Paragraph():
            return "paragraph", *_paragraph(block)
        case Passage(speaker, paragraphs, ink, note):
            return "passage", _line(speaker), ink, _line(note), [_paragraph(each) for each in paragraphs]
        case Moves(lines, note):
            return "moves", _line(note), [_spans(line) for line in lines]
        case Facts(rows):
            return "facts", [(_line(label), _spans(value)) for label, value in rows]
        case Picture(png, caption, description):
            picture_file.write_bytes(png)
            return "picture", picture_file.name, *block.size, _line(caption), printable(description)


def _paragraph(paragraph: Paragraph) -> tuple[Any, ...]:
    spans = _spans(paragraph.spans, code=paragraph.kind == "code")
    return paragraph.kind, spans, paragraph.quoted, paragraph.marker, paragraph.nested


def _spans(spans: Spans, *, code: bool = False) -> list[tuple[str, list[str | None], str]]:
    return [
        (
            _breakable(printable(span.text).expandtabs(4), code=code or Mark.CODE in span.marks),
            [mark.name for mark in span.marks],
            span.link,
        )
        for span in spans
    ]


def _line(text: str) -> str:
    return _breakable(one_line(text), code=False)


def _breakable(text: str, *, code: bool) -> str:
    """Let a word that is wider than the page break, or it would run off the edge. A hash just fits."""
    too_wide = _TOO_WIDE_AS_CODE if code else _TOO_WIDE
    return too_wide.sub(lambda word: re.sub(r"[\w!-~]{8}", "\\g<0>\N{ZERO WIDTH SPACE}", word[0]), text)
