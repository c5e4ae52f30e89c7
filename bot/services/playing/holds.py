"""Holding play until a master has looked."""

from bot.log import deeds
from bot.log.deeds import HoldReason
from bot.log.parts import Writing
from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.services.playing import moves, waiting
from bot.services.playing.drafts import Draft
from rules.core.say import Refusal
from rules.core.values import Who


def hold(draft: Draft, by: deeds.Seat, reason: HoldReason, who: Who | None = None, why: str = "") -> None:
    if draft.table.hold:
        raise Refusal("play-held")
    draft.scribe.write(deeds.Held(reason, who), by, text=Writing(why) if why else None)
    if (desk := draft.server.settings.review_channel) and desk != draft.session.channel:
        draft.notify("called", channel=desk, at=draft.session.channel)


async def call_master(backend: Backend, actor: Actor, session: int | None = None, why: str = "") -> None:
    async with Draft(backend, actor, session) as draft:
        draft.require_open()
        draft.require_participant()
        hold(draft, draft.seat, "called", why=why)


async def release(backend: Backend, actor: Actor, session: int | None = None) -> None:
    """A master lets play go on, or whoever it was held for, or others if no master has come in time."""
    async with Draft(backend, actor, session) as draft:
        draft.require_open()
        if (held := draft.table.hold) is None:
            raise Refusal("button-stale")
        held_for, limit = draft.table.held_for(), waiting.limit_time(draft.server.settings, held.at)
        # What holds a lethal fight still takes a master, though by now it may be one who plays.
        stands_in = draft.master or (held.reason == "called" and draft.table.played_by(draft.seat))
        if not (draft.neutral or draft.seat == held_for or (stands_in and draft.now >= limit)):
            name = draft.table.person_name(held_for or held.by)
            raise Refusal("hold-not-yours", name=name, reason=held.reason, limit=f"<t:{limit}:f>")
        draft.scribe.write(deeds.Released(), draft.seat)
        moves.answer_automatically(draft)
