"""Rolls that a character keeps under a name."""

from dataclasses import dataclass

from bot.services.actor import Actor
from bot.services.backend import Backend
from bot.services.prose.personas import Persona
from bot.store import saved_rolls
from rules.core.names import echo, fold
from rules.core.notation import parse
from rules.core.notation.tree import pools
from rules.core.say import Refusal

MOST_SAVED = 50
LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Saved:
    sheet: int
    name: str
    expression: str


async def saved_for(backend: Backend, actor: Actor, persona: Persona | None) -> list[Saved]:
    if persona is None or persona.sheet is None:
        return []
    rows = await saved_rolls.of_owner(backend.db, actor.guild, actor.user)
    return [Saved(row.sheet_id, row.name, row.expression) for row in rows if row.sheet_id == persona.sheet]


def named(listed: list[Saved], typed: str) -> Saved | None:
    return next((each for each in listed if fold(each.name) == fold(typed)), None)


async def save(backend: Backend, actor: Actor, persona: Persona | None, name: str, expression: str) -> None:
    name = " ".join(name.split())
    if persona is None or persona.sheet is None:
        raise Refusal("saved-no-character")
    if not 0 < len(name) <= LONGEST_NAME or _is_dice(name):
        raise Refusal("saved-bad-name", most=LONGEST_NAME)
    parse(expression)
    listed = await saved_for(backend, actor, persona)
    earlier = named(listed, name)
    if earlier is None and len(listed) >= MOST_SAVED:
        raise Refusal("saved-too-many", most=MOST_SAVED)
    await saved_rolls.replace(
        backend.db, persona.sheet, earlier.name if earlier else None, (name, expression)
    )


async def forget(backend: Backend, actor: Actor, persona: Persona | None, name: str) -> None:
    saved = named(await saved_for(backend, actor, persona), name)
    if saved is None:
        raise Refusal("saved-unknown", name=echo(name))
    await saved_rolls.replace(backend.db, saved.sheet, saved.name, None)


def _is_dice(name: str) -> bool:
    """Such a name would make `1d20` silently roll something else."""
    try:
        return bool(pools(parse(name).root))
    except Refusal:
        return False
