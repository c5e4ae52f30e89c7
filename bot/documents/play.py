"""The body of a session's document: prose by speaker, with moves and maps in their place."""

from datetime import date

from bot.documents.maps import maps
from bot.documents.model import INKS, Block, Divider, Moves, Passage
from bot.documents.moves import move_lines
from bot.documents.posts import post_paragraphs, speaker_of
from bot.documents.reading import Reading
from bot.documents.timeline import Moment
from bot.log import deeds
from rules.core.say import Char

_MOST_LINES_TOGETHER = 12


def play_blocks(reading: Reading) -> list[Block]:
    play, pictures = _Play(reading), maps(reading)
    for moment in reading.moments:
        if isinstance(moment.step.entry.deed, deeds.Posted | deeds.Ruled):
            play.add_post(moment)
        else:
            play.add_moves(moment)
        if picture := pictures.get(moment.step.entry.number):
            play.blocks.append(picture)
    return play.blocks


class _Play:
    def __init__(self, reading: Reading) -> None:
        self.blocks: list[Block] = []
        self._reading = reading
        self._words = reading.words
        self._speakers = {self._words.text(Char(c.who)): c.who - 1 for c in reading.table.characters}
        self._speaker = ""
        self._day: date | None = None
        self._first_of_moves: Moment | None = None

    def add_post(self, moment: Moment) -> None:
        paragraphs = tuple(post_paragraphs(moment, self._reading))
        if not paragraphs:
            return
        self._turn_the_day(moment)
        speaker = speaker_of(moment, self._reading)
        ink = self._speakers.setdefault(speaker, len(self._speakers)) % len(INKS)
        last = self.blocks[-1]
        if self._reading.full:
            self.blocks.append(Passage(speaker, paragraphs, ink, self._words.clock.time(moment.when)))
        elif speaker != self._speaker or not isinstance(last, Passage):
            self.blocks.append(Passage(speaker, paragraphs, ink))
        elif moment.step.entry.writing or paragraphs != last.paragraphs:
            self.blocks.append(Passage("", paragraphs))
        self._speaker = speaker

    def add_moves(self, moment: Moment) -> None:
        lines = tuple(move_lines(moment, self._reading))
        if not lines:
            return
        self._turn_the_day(moment)
        last = self.blocks[-1]
        opened = self._first_of_moves
        if opened and isinstance(last, Moves) and len(last.lines) + len(lines) <= _MOST_LINES_TOGETHER:
            self.blocks[-1] = Moves(last.lines + lines, self._note(opened, moment))
        else:
            self._first_of_moves = moment
            self.blocks.append(Moves(lines, self._note(moment, moment)))
        # Dice settle an exchange, so the sums of the next one start afresh.
        deed = moment.step.entry.deed
        if self._reading.full and isinstance(deed, deeds.Moved | deeds.Threw) and deed.dice:
            self._first_of_moves = None

    def _note(self, first: Moment, last: Moment) -> str:
        if not self._reading.full:
            return ""
        numbers = dict.fromkeys(str(moment.step.entry.number) for moment in (first, last))
        times = dict.fromkeys(self._words.clock.time(moment.when) for moment in (first, last))
        return self._words(
            "document-entries", time="–".join(times), count=len(numbers), numbers="–".join(numbers)
        )

    def _turn_the_day(self, moment: Moment) -> None:
        day = moment.when.astimezone(self._words.clock.zone).date()
        # In a story the days of writing would cut across the tale, so only its first is given.
        if self._day is None or (self._reading.full and day != self._day):
            self.blocks.append(Divider(self._words.clock.day(moment.when)))
        self._day = day
