"""A post as paragraphs: as it stands in the story, and with its edits in the full edition."""

from collections.abc import Iterator
from dataclasses import replace

from bot.documents.model import Mark, Paragraph, marked
from bot.documents.prose import in_character, read_prose
from bot.documents.reading import Reading
from bot.documents.tags import Tags
from bot.documents.timeline import Moment, recorded_at
from bot.log import deeds
from bot.log.parts import Writing
from rules.core.say import Char
from rules.core.values import Text


def speaker_of(moment: Moment, reading: Reading) -> str:
    entry = moment.step.entry
    author = reading.table.person_name(entry.body.by)
    if not isinstance(entry.deed, deeds.Posted):
        return reading.words("document-ruling", by=author)
    if (writing := entry.writing) and writing.speaker:
        return writing.speaker
    return reading.words.text(Char(entry.deed.who) if entry.deed.who else author)


def post_paragraphs(moment: Moment, reading: Reading) -> Iterator[Paragraph]:
    versions = [moment.step.entry, *moment.edits]
    latest = _written(versions[-1].writing, reading)
    if not reading.full:
        yield from () if moment.deletion else latest
        return
    words = reading.words
    if moment.deletion:
        yield from (replace(each, spans=marked(each.spans, Mark.STRIKE | Mark.FAINT)) for each in latest)
        yield words.small_print("document-deleted", when=words.clock.moment(recorded_at(moment.deletion)))
    else:
        yield from latest
    for earlier, edit in zip(versions, moment.edits, strict=False):
        if writing := earlier.writing:
            yield words.small_print("document-edited", when=words.clock.moment(recorded_at(edit)))
            for each in _written(writing, reading):
                yield replace(each, spans=marked(each.spans, Mark.FAINT), quoted=True)


def _written(writing: Writing | None, reading: Reading) -> list[Paragraph]:
    words = reading.words
    if writing is None:
        return [words.small_print("document-erased")]
    text = writing.text if reading.full else in_character(writing.text)
    paragraphs = list(read_prose(text, Tags(words.clock, writing.mentions)))
    # What came with nothing but an aside is out of character too.
    if writing.files and (paragraphs or not writing.text):
        names = tuple(map(Text, writing.files))
        paragraphs.append(words.small_print("document-attached", count=len(names), names=names))
    return paragraphs
