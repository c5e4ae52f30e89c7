"""Which of their characters a person speaks or rolls as, inside a session or outside one."""

from dataclasses import dataclass

from bot.services.actor import Actor
from bot.services.backend import Backend, Session
from bot.services.reading import look
from bot.services.servers import server_of
from bot.store import sheets
from rules.core.names import pick
from rules.core.values import Who


@dataclass(frozen=True, slots=True)
class Persona:
    name: str
    who: Who | None = None
    """In the session that is being recorded here."""
    sheet: int | None = None
    avatar: str | None = None


async def recording(backend: Backend, actor: Actor) -> Session | None:
    """The session that is open in the actor's channel, unless it is paused."""
    number = (await server_of(backend, actor.guild)).open_sessions.get(actor.channel)
    session = await look(backend, actor, number) if number else None
    return session if session and session.table.phase == "open" else None


async def personas(backend: Backend, actor: Actor) -> list[Persona]:
    """Those in the session first, and player characters before the others."""
    session = await recording(backend, actor)
    here = session.table.played_by(session.table.seat(actor.user)) if session else []
    owned = {row.name: row for row in await sheets.owned_by(backend.db, actor.guild, actor.user)}
    found = []
    for character in sorted(here, key=lambda each: each.member.npc):
        row = owned.pop(str(character.name), None)
        found.append(
            Persona(str(character.name), character.who, row.id if row else None, row.avatar if row else None)
        )
    return found + [Persona(row.name, None, row.id, row.avatar) for row in owned.values()]


async def persona_of(backend: Backend, actor: Actor, typed: str | None) -> Persona | None:
    listed = await personas(backend, actor)
    return pick(typed, ((each.name, each) for each in listed)) if typed else next(iter(listed), None)
