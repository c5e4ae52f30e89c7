"""People and shortcuts for tests of sheets."""

import msgspec

from bot.services.servers import forget_server, server_of
from bot.store import servers
from bot.store import sheets as stored


async def players_and_master(server):
    return await server.join("Anna"), await server.join("Bruno"), await server.join("Marco", master=True)


async def set_up(server, **settings):
    backend, guild = server.bot.backend, server.guild.id
    changed = msgspec.structs.replace((await server_of(backend, guild)).settings, **settings)
    await servers.write_settings(backend.db, guild, msgspec.to_builtins(changed))
    await forget_server(backend, guild)


async def hurt(server, sheet, session=None, **changes):
    backend = server.bot.backend
    await backend.db.commit(
        [stored.add_row(sheet, session, backend.now(), None, "effects", {"changes": changes})]
    )


async def edit(person, old, new, **options):
    """Replace some text in the form of a sheet's numbers, and send it."""
    form = (await person.slash("sheet edit", **options)).form
    label = next(label for label, text in form.fields.items() if old in text)
    return await person.fill(**{label: form.fields[label].replace(old, new)})
