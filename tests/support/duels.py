"""Two players and a master at a Darkness table."""

from dataclasses import dataclass

from tests.support.bots import give_sheet, table_of

BRAWLER = {"strength": 4, "dexterity": 2, "stamina": 3, "resolve": 2, "composure": 2, "skills": {"brawl": 3}}


@dataclass
class Duel:
    server: object
    anna: object
    bruno: object
    master: object
    livia: int
    dario: int

    @property
    def card(self):
        return self.server.posts(self.anna.channel)[-1]

    async def table(self):
        return await table_of(self.server, self.anna)

    async def begin(self, *, lethal=False):
        """Start a fight, and play on until it is Livia's turn."""
        await self.anna.slash("fight start", against="Dario", lethal=lethal)
        for player in (self.anna, self.bruno) if lethal else ():
            await player.press("Consent")
        if not lethal:
            await self.bruno.press("Join", on=self.card)
        if list((await self.table()).game.awaited((await self.table()).state)) != [1]:
            await self.bruno.press("Pass")


async def seat_duel(server, *, approved=True, gear=None):
    """Anna plays Livia and Bruno plays Dario, in an open session."""
    anna, bruno = await server.join("Anna"), await server.join("Bruno")
    master = await server.join("Marta", master=True)
    livia = await give_sheet(server, anna, "Livia", **BRAWLER, **gear or {})
    dario = await give_sheet(server, bruno, "Dario", approved=approved, **BRAWLER)
    await anna.slash("session start", title="A night at the inn")
    await bruno.slash("session join")
    return Duel(server, anna, bruno, master, livia, dario)


async def third_player(duel, name="Gianna"):
    carla = await duel.server.join("Carla")
    await give_sheet(duel.server, carla, name, **BRAWLER)
    await carla.slash("session join")
    return carla
