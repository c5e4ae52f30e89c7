"""Sheets written line by line, as in a forum post."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.sheetfiles import phrases
from bot.sheetfiles.drafts import Draft
from bot.sheetfiles.labels import Labels, is_name
from bot.sheetfiles.limits import MOST_LINES_IN_SHEET, check_count
from rules.core.names import echo, fold
from rules.core.say import Refusal, Say

_MOST_WORDS_IN_TITLE = 6


@dataclass(slots=True)
class Phrase:
    """One thing that a line says."""

    place: Say
    text: str
    after_gap: bool

    @property
    def label(self) -> str:
        ways = phrases.rated_pairs(self.text) or phrases.splits(self.text)
        return ways[0][0] if ways and ways[0][1] else ""

    @property
    def is_title(self) -> bool:
        """Whether it is a few words on their own: a heading, a name, or an item of a list."""
        words = self.text.split(maxsplit=_MOST_WORDS_IN_TITLE)
        return len(words) <= _MOST_WORDS_IN_TITLE and not self.label and self.text[-1] not in ".!?"


def read_post(labels: Labels, lines: Iterable[tuple[Say, str]], name: str = "") -> list[Draft]:
    """The sheets in lines without markup. `name` serves if they give none."""
    said = list(_within_limits(_phrases(labels, lines)))
    named = any(is_name(phrase.label) for phrase in said)
    parts = _split_at_names(said) if named else _split_at_titles(labels, said)
    check_count(len(parts))
    drafts = []
    for part in parts:
        _check_length(part[0].place, len(part))
        draft = Draft(labels, part[0].place)
        if not named and (title := _title(labels, part)):
            part.remove(title)
            _assume_name(draft, title.text.rstrip(": "))
        read_phrases(draft, part)
        if name and not draft.name:
            _assume_name(draft, name)
        drafts.append(draft)
    return drafts if named else [draft for draft in drafts if draft.data or draft.errors]


def _within_limits(said: Iterable[Phrase]) -> Iterator[Phrase]:
    """Refuse a text as soon as it names too many sheets, or one of them runs on too long."""
    names, length, start = 0, 0, None
    for phrase in said:
        if is_name(phrase.label):
            names, length, start = names + 1, 0, phrase.place
            # A sheet may give its name in two ways.
            check_count(names // 2)
        length += 1
        if start:
            _check_length(start, length)
        yield phrase


def _check_length(start: Say, lines: int) -> None:
    if lines > MOST_LINES_IN_SHEET:
        raise Refusal("import-sheet-too-many-lines", place=start, most=MOST_LINES_IN_SHEET)


def read_section(draft: Draft, heading: str, lines: Iterable[tuple[Say, str]]) -> None:
    """Lines that are known to belong to one sheet and to start under `heading`, as in a form."""
    for phrase in _phrases(draft.labels, lines):
        if draft.labels.is_heading(phrase.text):
            heading = phrase.text.rstrip(": ")
        elif not _read_phrase(draft, heading, phrase):
            draft.skip(phrase.place, phrase.text)


def read_phrases(draft: Draft, said: list[Phrase]) -> None:
    section, items = "", 0
    for phrase, following in zip(said, [*said[1:], None], strict=False):
        heading = phrases.as_heading(phrase.text) if phrase.is_title or phrase.text[-1] in ":)" else ""
        if draft.labels.is_heading(heading):
            section, items = heading, 0
        elif heading and draft.labels.knows(heading) and phrase.text.endswith(":"):
            continue  # A line of a template that nobody filled in.
        elif heading and items and _opens_other_section(phrase, following):
            section, items = "", 0
            draft.skip(phrase.place, phrase.text)
        elif _read_phrase(draft, section, phrase):
            items += 1
        else:
            draft.skip(phrase.place, phrase.text)


def _opens_other_section(phrase: Phrase, following: Phrase | None) -> bool:
    """Whether a title that the game does not know, such as `STORIA`, ends the section before it."""
    heads_lines = following is not None and not following.after_gap
    return phrase.is_title and (
        phrase.text.endswith(":") or (phrase.after_gap and (heads_lines or phrase.text.isupper()))
    )


def _read_phrase(draft: Draft, section: str, phrase: Phrase) -> bool:
    place, text = phrase.place, phrase.text
    ways = phrases.splits(text)
    if ways and is_name(ways[0][0]) and not draft.name:
        draft.name, draft.place = ways[0][1], place
        return True
    if pairs := phrases.rated_pairs(text):
        for label, value in pairs:
            draft.read(place, section, label, value)
        return True
    if ways and re.match(r"\s*[:=]", text[len(ways[0][0]) :]):
        draft.read(place, section, *ways[0])
        return bool(ways[0][1])
    if phrase.is_title:
        ways.append((text, ""))
    return any(draft.read_traits(place, section, label, value) for label, value in ways)


def _phrases(labels: Labels, lines: Iterable[tuple[Say, str]]) -> Iterator[Phrase]:
    last: Phrase | None = None
    gap = True
    for place, line in lines:
        if last and _awaits(last.text, line.strip()):
            last.text = f"{last.text.rstrip(':')}: {line.strip()}"
            continue
        texts = [phrases.undecorated(text) for text in _cells(labels, line)]
        for text in filter(None, texts):
            if last:
                yield last
            last, gap = Phrase(place, text, gap), False
        gap = not any(texts)
    if last:
        yield last


def _awaits(label: str, line: str) -> bool:
    """Whether a line holds the value of the label on the line before."""
    if not line or ":" in label[:-1]:
        return False
    if is_name(label):
        return ":" not in line
    return phrases.is_rating(line) and set(line) != {"*"} and not phrases.rated_pairs(label)


def _cells(labels: Labels, line: str) -> Iterator[str]:
    """A line's phrases, with a label in one cell joined to its value in the next."""
    cells = [cell for cell in map(str.strip, re.split(r"[\t|│]", line)) if cell]
    while cells:
        cell = cells.pop(0)
        if cells and _is_value_of(labels, cell, cells[0]):
            yield f"{cell.rstrip(': ')}: {cells.pop(0)}"
        else:
            yield from phrases.split_at_labels(cell)


def _is_value_of(labels: Labels, label: str, cell: str) -> bool:
    if ":" in label[:-1] or ":" in cell or phrases.rated_pairs(label):
        return False
    return not labels.knows(cell) and (is_name(label) or not labels.is_heading(cell))


def _split_at_names(said: list[Phrase]) -> list[list[Phrase]]:
    """Each sheet runs from one `Nome:` to the next. A second way of saying name is only a field."""
    parts: list[list[Phrase]] = [[]]
    marker = ""
    for phrase in said:
        if is_name(label := phrase.label):
            just_named = bool(parts[-1]) and is_name(parts[-1][-1].label)
            if marker and (fold(label) == marker or not just_named):
                parts.append([])
            marker = marker or fold(label)
        parts[-1].append(phrase)
    return parts


def _split_at_titles(labels: Labels, said: list[Phrase]) -> list[list[Phrase]]:
    """With no `Nome:`, a sheet starts at the last title before a trait comes round again."""
    starts, title = [0], 0
    seen: dict[str, int] = {}
    for at, phrase in enumerate(said):
        if _may_be_name(labels, phrase) and (phrase.after_gap or phrase.text.endswith(":")):
            title = at
        elif labels.knows(label := phrase.label):
            if starts[-1] <= seen.get(fold(label), -1) < title:
                starts.append(title)
            seen[fold(label)] = at
    return [said[start:end] for start, end in zip(starts, [*starts[1:], len(said)], strict=True) if said]


def _title(labels: Labels, part: list[Phrase]) -> Phrase | None:
    """The last title before the first trait."""
    found = None
    for phrase in part:
        if _may_be_name(labels, phrase):
            found = phrase
        elif labels.knows(phrase.label) or labels.is_heading(phrases.as_heading(phrase.text)):
            break
    return found


def _may_be_name(labels: Labels, phrase: Phrase) -> bool:
    words = phrases.as_heading(phrase.text) if phrase.is_title else ""
    return bool(words) and not (labels.is_heading(words) or labels.knows(words) or is_name(words))


def _assume_name(draft: Draft, name: str) -> None:
    draft.name = name
    draft.notes.append(Say("import-assumed-name", name=echo(name)))
