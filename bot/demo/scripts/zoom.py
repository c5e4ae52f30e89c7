"""A break-in: a snap action, stances, secret commitments, and a race to the vault under a turret's fire."""

from bot.demo.scripts import Script
from bot.demo.stage import Stage
from bot.log.table import Table
from rules.zoom.intents import Commit, CommitAll, Stance

_GOAL = 6


async def _prepare(stage: Stage) -> None:
    await stage.master.slash("fight npc", name=stage.either("Guard", "Guardia"))
    await stage.master.slash("fight npc", name=stage.either("Sentry turret", "Torretta"))


async def _play(stage: Stage) -> None:
    await _approach(stage)
    await _commit(stage)
    await stage.play_on(until=_halfway)
    await stage.write(
        stage.master,
        "*The turret swings round with a whine. Somewhere below, a door slams and boots take the stairs.*",
        "*La torretta ruota con un ronzio. Più in basso sbatte una porta, e degli stivali salgono le scale.*",
    )
    await stage.write(
        stage.anna,
        "“Keep at that lock, Lumi. I'll see to them.”",
        "«Pensa alla serratura, Lumi. A loro penso io.»",
    )
    await stage.play_on()
    await _aftermath(stage)


async def _approach(stage: Stage) -> None:
    await stage.write(
        stage.master,
        "*Ten past three. Rain runs down the Halcyon tower, and only the top floor is lit.*",
        "*Le tre e dieci. La pioggia riga la torre Halcyon, e solo l'ultimo piano è acceso.*",
    )
    await stage.write(
        stage.bruno,
        "*Lumi hangs head down from the skylight, a glass cutter between her teeth.* “Twelve seconds.”",
        "*Lumi pende a testa in giù dal lucernario, il tagliavetro tra i denti.* «Dodici secondi.»",
    )
    text = stage.either("cuts the skylight", "taglia il lucernario")
    await stage.bruno.slash("zoom action", action="sneak", pay="ghost", text=text)
    if prompt := await stage.awaited():
        await stage.move(prompt.who, lambda option: option.standing == "cost-ghost")
    await stage.write(
        stage.anna,
        "*Kai drops in after her, and freezes: someone is sitting in the dark.* “You said it was empty.”",
        "*Kai si cala dopo di lei e si blocca: c'è qualcuno seduto nel buio.* «Avevi detto che era vuoto.»",
    )
    await stage.master.slash("fight npc", name="Vex")
    await stage.write(
        stage.master,
        "“It was,” *says Vex, reaching for the switch that seals the vault.*",
        "«Lo era» *dice Vex, e allunga la mano verso l'interruttore che sigilla il caveau.*",
    )


async def _commit(stage: Stage) -> None:
    kai, lumi, guard, *_ = (character.who for character in (await stage.table()).characters)
    await stage.master.slash("zoom scene", kind="break-in", goal=_GOAL)
    await stage.master.slash(
        "fight defence", answer="fire", character=stage.either("Sentry turret", "Torretta")
    )
    await stage.bruno.slash("fight defence", answer="tie-me")
    stance = stage.either("Between Lumi and the guns.", "Tra Lumi e le armi.")
    await stage.move(kai, lambda option: isinstance(option.intent, Stance), stance)
    await stage.bruno.slash("zoom stance", text=stage.either("Straight for the vault.", "Dritta al caveau."))
    await stage.anna.slash("zoom commit", dice=2)
    await stage.move(lumi, lambda option: option.intent == Commit(who=lumi, count=4))
    await stage.server.restart()
    await stage.move(guard, lambda option: isinstance(option.intent, CommitAll), "1", "2")


def _halfway(table: Table) -> bool:
    return any(2 * side.points >= _GOAL for side in table.state.conflict.progress)


async def _aftermath(stage: Stage) -> None:
    won = (await stage.table()).state.conflict.winner == "a"
    await stage.master.slash("fight end")
    if won:
        await stage.write(
            stage.bruno,
            "*The vault sighs open. Lumi pockets the drive and is already on the rope.* “Told you. Empty.”",
            "*Il caveau si apre con un sospiro. Lumi intasca il disco ed è già sulla corda.* «Visto? Vuoto.»",
        )
    else:
        await stage.write(
            stage.master,
            "*The shutters come down on the vault. Only the skylight is left, and they barely make it.*",
            "*Le serrande calano sul caveau. Resta solo il lucernario, e ci arrivano per un soffio.*",
        )
    await stage.master.slash("zoom level", to="montage")
    await stage.write(
        stage.anna,
        "*Three days over a laundry, with the blinds down. Kai keeps watch, and Lumi sleeps at last.*",
        "*Tre giorni sopra una lavanderia, con le tapparelle giù. Kai veglia, e Lumi finalmente dorme.*",
    )
    await stage.master.slash("zoom restore", target="Lumi", resource="ghost")


SCRIPT = Script(title="zoom-demo-title", prepare=_prepare, tip="zoom-demo-tip", play=_play)
