"""Making a move that is already authorised, and those that follow by themselves."""

from collections.abc import Sequence

from bot.log.deeds import NOBODY, Consent, How, Released, Seat, Stood
from bot.log.replay import Step
from bot.log.table import Motion, Table
from bot.services.playing import choices, lethality, motions
from bot.services.playing.drafts import Draft
from bot.services.playing.upkeep import record_effects
from rules.core.dice import DiceError
from rules.core.intents import Intent
from rules.core.prompts import Prompt
from rules.core.say import Refusal
from rules.core.values import Who

_MOST_AUTOMATIC = 200


def make(draft: Draft, intent: Intent, by: Seat, how: How, *, motion: int = 0, consent: Consent = "") -> None:
    keep(draft, attempt(draft, intent, by, how, motion=motion, consent=consent))
    answer_automatically(draft)


def make_as_agreed(draft: Draft, motion: Motion) -> None:
    if motion.intent:
        how: How = "own" if motion.matter == "claim" else "agreed"
        make(draft, motion.intent, motion.by, how, motion=motion.number)


def attempt(
    draft: Draft, intent: Intent, by: Seat, how: How, *, motion: int = 0, consent: Consent = ""
) -> Step:
    try:
        return draft.scribe.move(intent, by, how, motion=motion, consent=consent)
    except DiceError as error:
        raise Refusal(error.say.key, **error.say.args) from None


def keep(draft: Draft, step: Step) -> None:
    record_effects(draft, step)
    motions.lapse(draft, step)
    hold = draft.table.hold
    if hold and hold.reason != "called":
        leaver = hold.who if hold.reason == "leaving" else None
        if not lethality.is_at_stake(draft.table, leaver):
            draft.scribe.write(Released(), NOBODY)


def answer_automatically(draft: Draft, *, standing: bool = True) -> None:
    """Give standing answers, and move for the bot's opponents and for those who have left."""
    for _ in range(_MOST_AUTOMATIC):
        table = draft.table
        if table.hold or table.phase != "open":
            return
        unattended = [who for who in table.game.awaited(table.state) if _is_automatic(table, who, standing)]
        answer = _first_answer(draft, unattended) if unattended else None
        if answer is None:
            return
        keep(draft, attempt(draft, answer[0], NOBODY, answer[1]))


def _is_automatic(table: Table, who: Who, standing: bool) -> bool:
    if table.player(who) is None:
        return False
    character = table.character(who)
    return (standing and bool(character.standing)) or character.player == NOBODY or not character.present


def _first_answer(draft: Draft, unattended: Sequence[Who]) -> tuple[Intent, How] | None:
    table = draft.table
    for prompt in table.game.prompts(table.state):
        answer = _answer(table, prompt) if prompt.who in unattended else None
        if answer and not _was_left_to_player(draft, prompt):
            return answer
    return None


def _was_left_to_player(draft: Draft, prompt: Prompt) -> bool:
    """A question that an earlier command put, perhaps with a claim, is not answered by someone else's."""
    before, character = draft.session.table, draft.table.character(prompt.who)
    if character.player == NOBODY or not character.present:
        return False
    if before.last_moves.get(prompt.who) != draft.table.last_moves.get(prompt.who):
        return False
    if any(isinstance(deed := step.entry.deed, Stood) and deed.who == character.who for step in draft.steps):
        return False
    if prompt.who not in before.game.awaited(before.state):
        return False
    asked = choices.prompt_of(before, prompt.who)
    return asked is not None and asked.question == prompt.question


def _answer(table: Table, prompt: Prompt) -> tuple[Intent, How] | None:
    character = table.character(prompt.who)
    if character.player == NOBODY:
        is_over = table.fight is not None and table.fight.decided
        return None if is_over else (table.game.autoplay(table.state, prompt).intent, "bot")
    for option in prompt.options:
        if option.standing in character.standing or (option.plain and not character.present):
            return option.intent, "standing"
    return None
