"""Making a move that is already authorised, and those that follow by themselves."""

from collections.abc import Sequence

from bot.log.deeds import NOBODY, Consent, How, Seat
from bot.log.replay import Step
from bot.log.table import Table
from bot.services import motions
from bot.services.drafts import Draft
from bot.services.upkeep import record_effects
from rules.core.dice import DiceError
from rules.core.intents import Intent
from rules.core.prompts import Prompt
from rules.core.say import Refusal
from rules.core.values import Who

_MOST_AUTOMATIC = 200


def make(draft: Draft, intent: Intent, by: Seat, how: How, *, motion: int = 0, consent: Consent = "") -> None:
    keep(draft, attempt(draft, intent, by, how, motion=motion, consent=consent))
    answer_automatically(draft)


def attempt(
    draft: Draft, intent: Intent, by: Seat, how: How, *, motion: int = 0, consent: Consent = ""
) -> Step:
    try:
        return draft.scribe.move(intent, by, how, motion=motion, consent=consent)
    except DiceError as error:
        raise Refusal(error.say.key, **error.say.args) from None


def keep(draft: Draft, step: Step) -> None:
    assert step.move is not None
    record_effects(draft, step)
    motions.lapse(draft, step.move.intent.who)


def answer_automatically(draft: Draft, *, standing: bool = True) -> None:
    """Give standing answers, and move for the bot's opponents and for those who have left."""
    for _ in range(_MOST_AUTOMATIC):
        table = draft.table
        if table.hold or table.phase != "open":
            return
        unattended = [who for who in table.game.awaited(table.state) if _is_automatic(table, who, standing)]
        answer = _first_answer(table, unattended) if unattended else None
        if answer is None:
            return
        keep(draft, attempt(draft, answer[0], NOBODY, answer[1]))


def _is_automatic(table: Table, who: Who, standing: bool) -> bool:
    if table.player(who) is None:
        return False
    character = table.character(who)
    return (standing and bool(character.standing)) or character.player == NOBODY or not character.present


def _first_answer(table: Table, unattended: Sequence[Who]) -> tuple[Intent, How] | None:
    prompts = (prompt for prompt in table.game.prompts(table.state) if prompt.who in unattended)
    return next(filter(None, (_answer(table, prompt) for prompt in prompts)), None)


def _answer(table: Table, prompt: Prompt) -> tuple[Intent, How] | None:
    character = table.character(prompt.who)
    if character.player == NOBODY:
        is_over = table.fight is not None and table.fight.decided
        return None if is_over else (table.game.autoplay(table.state, prompt).intent, "bot")
    for option in prompt.options:
        if option.standing in character.standing or (option.plain and not character.present):
            return option.intent, "standing"
    return None
