"""Recording prose: people's own posts, those that another bot repeats in character, and /say."""

from dataclasses import dataclass

from bot.log import deeds
from bot.log.deeds import NOBODY, Seat
from bot.log.parts import Writing
from bot.log.table import Table
from bot.services.actor import Actor
from bot.services.backend import Backend, RecentPost
from bot.services.playing.drafts import Draft
from bot.services.playing.upkeep import catch_up
from bot.services.prose import rolls
from bot.services.prose.personas import Persona
from bot.snowflakes import id_at, time_of
from bot.store.database import AlreadyDone
from rules.core.names import fold
from rules.core.notation import find_inline
from rules.core.say import Refusal, Say
from rules.core.values import Who

MOST_INLINE = 10
_PROXY_SECONDS = 15
_LONG_GAP_SECONDS = 12 * 3600


@dataclass(frozen=True, slots=True)
class Message:
    """`author.source` is its id. `writing.speaker` is set on a webhook's."""

    author: Actor
    writing: Writing


async def record(backend: Backend, session: int, message: Message, *, fetched: bool = False) -> list[Say]:
    """Gives the reasons why any of its inline rolls were not made.

    A `fetched` post was written earlier, so whether the session was paused then is the caller's to check.
    """
    actor, writing = message.author, message.writing
    try:
        async with Draft(backend, actor, session) as draft:
            if draft.table.phase == "ended" or (draft.table.phase == "paused" and not fetched):
                return []
            if writing.speaker:
                entry = _record_proxied(draft, writing)
            else:
                await _ready_to_roll(draft, writing)
                entry = _record_own(draft, writing, is_live=not fetched)
    except AlreadyDone:
        return []
    if not writing.speaker:
        draft.session.recent_posts = (
            *_recent(draft),
            RecentPost(actor.source, entry, draft.seat, writing.text),
        )
    return draft.remarks


async def say(backend: Backend, actor: Actor, persona: Persona, writing: Writing) -> list[Say]:
    async with Draft(backend, actor) as draft:
        draft.require_open()
        await _ready_to_roll(draft, writing)
        named = Writing(writing.text, "" if persona.who else persona.name, writing.mentions)
        post = draft.scribe.write(deeds.Posted(persona.who), draft.seat, text=named).entry.number
        draft.notify("say", sheet=persona.sheet)
        _roll_inline(draft, writing.text, draft.seat, persona.who, post)
    return draft.remarks


async def _ready_to_roll(draft: Draft, writing: Writing) -> None:
    """An inline roll uses the sheet as it is now."""
    if find_inline(writing.text) and draft.table.played_by(draft.table.seat(draft.actor.user)):
        draft.with_card = False
        await catch_up(draft)


def _record_own(draft: Draft, writing: Writing, *, is_live: bool) -> int:
    is_new, silent_for = draft.table.seat(draft.actor.user) is None, draft.now - draft.table.at
    heroes = [each.who for each in draft.table.played_by(draft.seat) if not each.member.npc]
    who = heroes[0] if len(heroes) == 1 else None
    post = draft.scribe.write(deeds.Posted(who), draft.seat, text=writing).entry.number
    _roll_inline(draft, writing.text, draft.seat, who, post)
    if is_live and is_new and not draft.master:
        draft.notify("invite")
    if is_live and draft.table.fight and silent_for >= _LONG_GAP_SECONDS:
        draft.notify("recap")
    return post


def _record_proxied(draft: Draft, writing: Writing) -> int:
    """The original, which that bot deletes, tells whose post it is. Its dice were rolled already."""
    original = next((each for each in reversed(_recent(draft)) if _repeats(writing, each.text)), None)
    by = original.by if original else NOBODY
    who = _speaker(draft.table, writing.speaker, by)
    post = draft.scribe.write(
        deeds.Posted(who, original.entry if original else 0), by, text=writing
    ).entry.number
    if original is None:
        _roll_inline(draft, writing.text, by, who, post)
    return post


def _recent(draft: Draft) -> list[RecentPost]:
    since = id_at((time_of(draft.actor.source) or draft.now) - _PROXY_SECONDS)
    return [each for each in draft.session.recent_posts if each.source > since]


def _repeats(writing: Writing, original: str) -> bool:
    """Such bots put the message that is replied to in a quote above the text."""
    own_words = "\n".join(line for line in writing.text.split("\n") if not line.startswith(">")).strip()
    return own_words in original if own_words else bool(writing.files) or writing.text in original


def _speaker(table: Table, name: str, by: Seat) -> Who | None:
    """The longest name that the speaker's starts with, since such bots may add a tag."""
    cast = [each for each in table.characters if each.name and by in (NOBODY, each.player)]
    fitting = [each for each in cast if f"{fold(name)} ".startswith(f"{fold(each.name or '')} ")]
    return max(fitting, key=lambda each: len(each.name or "")).who if fitting else None


def _roll_inline(draft: Draft, text: str, by: Seat, who: Who | None, post: int) -> None:
    expressions = find_inline(text)
    if not expressions or draft.actor.source < draft.session.opened_by:
        return
    if who and draft.table.character(who).member.hidden:
        who = None
    rolled = False
    for expression in expressions[:MOST_INLINE]:
        try:
            draft.server.require_unbarred(draft.actor, draft.now)
            rolls.throw(draft, expression, by, who, post=post)
            rolled = True
        except Refusal as refusal:
            draft.remarks.append(refusal.say)
    if len(expressions) > MOST_INLINE:
        draft.remarks.append(Say("inline-too-many", most=MOST_INLINE))
    if rolled:
        draft.notify("roll")
