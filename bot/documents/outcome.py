"""How a session came out: each fight with what decided it, and how everyone was left."""

from collections.abc import Iterator

from bot.documents.model import Block, Facts, Moves, Paragraph
from bot.documents.reading import Reading
from bot.log.narration import tell
from bot.log.replay import Step
from rules.core.say import Char, Say
from rules.core.view import Fight

_DECIDING_LINES = 3


def outcome_blocks(reading: Reading) -> Iterator[Block]:
    words, table = reading.words, reading.table
    steps = [moment.step for moment in reading.moments if moment.step.move and not moment.undone]
    for fight, deciding in _fights(steps):
        summary = Say(
            "document-lethal-fight" if fight.lethal else "document-fight",
            fighters=tuple(map(Char, fight.fighters)),
            rounds=Say(reading.table.game.rounds, count=max(fight.round, 1)),
        )
        yield Paragraph(words.spans(summary))
        told = tell(deciding, reading.viewer, sums=False, state=table.state) if deciding else ()
        if lines := words.lines(told)[-_DECIDING_LINES:]:
            yield Moves(tuple(lines))
    view = table.game.view(table.state, reading.viewer)
    if steps and view.rows:
        yield Facts(tuple((words.text(Char(row.who)), words.spans(row.say)) for row in view.rows))
        yield from (Paragraph(line, "small") for line in words.lines(view.notes))


def _fights(steps: list[Step]) -> Iterator[tuple[Fight, Step | None]]:
    """Each fight that ended, and the move that decided it, if one did."""
    deciding = None
    for step in steps:
        before, after = step.before.fight, step.after.fight
        if before and not after:
            yield before, deciding if before.decided else None
        elif after and after.decided and not (before and before.decided):
            deciding = step
