"""When someone does not answer: a reminder, then leave for the others to go on without them."""

from bot.log.deeds import NOBODY
from bot.log.table import Table
from bot.services.actor import Actor, the_bot
from bot.services.backend import Backend
from bot.services.playing import choices, holds, lethality, motions, moves, muster, votes, waiting
from bot.services.playing.drafts import Draft
from bot.services.playing.upkeep import catch_up
from bot.services.reading import session_row
from bot.store import sessions
from bot.store.sessions import SessionRow
from rules.core.prompts import Option
from rules.core.say import Refusal
from rules.core.values import Who


async def meet_deadline(backend: Backend, due: SessionRow) -> list[int]:
    """Remind, or tell the others that time is up. Gives the users who were reminded."""
    async with Draft(backend, the_bot(due.guild_id, due.channel_id, backend.now()), due.id) as draft:
        draft.with_receipt = False
        row, users = await session_row(backend, due.guild_id, due.id), waiting.awaited_users(draft.table)
        if row.due_at is None or row.awaited_since is None or row.due_at > draft.now:
            return []
        since, limit = row.awaited_since, waiting.limit_time(draft.server.settings, row.awaited_since)
        if not row.reminded:
            # Downtime or a changed setting makes a reminder late, and there must still be time to answer it.
            limit = max(limit, draft.now + limit - waiting.reminder_time(draft.server.settings, since))
            draft.changes.append(sessions.set_wait(row.id, users, since, limit, reminded=True))
            draft.notify("reminder", limit=limit)
            return users
        if lethality.is_at_stake(draft.table):
            _hold_for_the_silent(draft)
        else:
            draft.changes.append(sessions.set_wait(row.id, users, since, None))
            draft.notify("overdue", since=since)
    return []


async def go_on(backend: Backend, actor: Actor, session: int, since: int) -> Draft:
    """Give the standing or the plainest answer for everyone who has been waited for since `since`."""
    async with Draft(backend, actor, session) as draft:
        draft.require_open()
        draft.require_participant()
        row = await session_row(backend, actor.guild, session)
        if row.awaited_since != since or row.due_at is not None:
            raise Refusal("button-stale")
        if draft.seat in waiting.awaited_seats(draft.table):
            raise Refusal("silence-your-own")
        await catch_up(draft)
        if lethality.is_at_stake(draft.table):
            _hold_for_the_silent(draft)
        elif (motion := draft.table.motion) is None:
            _answer_for_the_silent(draft)
        elif motion.matter == "fight":
            muster.begin(draft, motion, last_word=True)
        elif motion.matter == "undo":
            motions.drop(draft, draft.seat)
        else:
            motions.settle(draft)
            votes.enact(draft, motion)
    return draft


def _hold_for_the_silent(draft: Draft) -> None:
    table = draft.table
    silent = [user for user in waiting.awaited_users(table) if table.played_by(table.seat(user))]
    holds.hold(draft, NOBODY, "silence", choices.mover_of(table, silent[0]) if silent else None)


def _answer_for_the_silent(draft: Draft) -> None:
    for who in draft.table.game.awaited(draft.table.state):
        if answer := _plainest_answer(draft.table, who):
            moves.keep(draft, moves.attempt(draft, answer.intent, draft.seat, "silence"))
    if not any(step.move for step in draft.steps):
        raise Refusal("silence-no-answer")
    moves.answer_automatically(draft)


def _plainest_answer(table: Table, who: Who) -> Option | None:
    prompt = choices.prompt_of(table, who)
    options = prompt.options if prompt and prompt.question else ()
    standing = table.character(who).standing if table.player(who) is not None else ()
    plain = next((each for each in options if each.plain), None)
    return next((each for each in options if each.standing in standing), plain)
