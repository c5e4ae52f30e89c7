"""An inspector at a club's back door, and the bouncer who will not let him in."""

from bot.demo.scripts import Script
from bot.demo.stage import Stage
from rules.core.values import Who
from rules.darkness.intents import Attack, Oppose, Take
from rules.darkness.state import State

MARTA, DARIO = Who(1), Who(2)

_MOST_MOVES = 60
_PUNCH = Attack(who=DARIO, target=MARTA, kind="brawl")


async def _play(stage: Stage) -> None:
    await _at_the_door(stage)
    await _first_blows(stage)
    await _fight_on(stage)
    await _aftermath(stage)


async def _state(stage: Stage) -> State:
    state: State = (await stage.table()).state
    return state


async def _at_the_door(stage: Stage) -> None:
    await stage.write(
        stage.bruno,
        "*Four in the morning, behind the Eclisse. Dario crouches by the bins and runs his torch along a "
        "dark trail that the rain has not quite washed away.*",
        "*Le quattro del mattino, sul retro dell'Eclisse. Dario si china tra i bidoni e segue con la torcia "
        "una scia scura che la pioggia non ha finito di lavare.*",
    )
    await stage.bruno.slash("darkness roll", traits=stage.either("Wits + Investigation", "Pro + Investigare"))
    await stage.write(
        stage.anna,
        "*The service door opens, and Marta fills it.* “We're closed, inspector. "
        "And from what I hear, you're not an inspector any more.”",
        "*La porta di servizio si apre, e Marta la occupa tutta.* «Siamo chiusi, ispettore. "
        "E a quanto sento, non sei nemmeno più ispettore.»",
    )
    await stage.anna.slash(
        "darkness contest",
        target="Dario",
        traits=stage.either("Presence + Intimidation", "Presenza + Intimidire"),
        against=stage.either("Resolve + Composure", "Fermezza + Autocontrollo"),
    )
    await stage.move(DARIO, lambda option: option.intent == Oppose(who=DARIO))
    if (await _state(stage)).last_winner == MARTA:
        await stage.write(
            stage.bruno,
            "*He takes half a step back, and hates himself for it.* “A girl went in there on Tuesday. "
            "I'm not leaving without her.”",
            "*Fa mezzo passo indietro, e si odia per questo.* «Martedì lì dentro è entrata una ragazza. "
            "Senza di lei non me ne vado.»",
        )
    else:
        await stage.write(
            stage.bruno,
            "*He does not budge.* “A girl went in there on Tuesday and never came out. Move.”",
            "*Non si sposta di un dito.* «Martedì lì dentro è entrata una ragazza e non è più uscita. "
            "Levati.»",
        )


async def _first_blows(stage: Stage) -> None:
    await stage.anna.slash("darkness start", against="Dario", order="Marta, Dario")
    await stage.agree()
    await stage.write(
        stage.anna,
        "“I did ask nicely.” *She comes down the step and swings a shin at his ribs.*",
        "«Te l'avevo chiesto con le buone.» *Scende il gradino e gli tira un calcio alle costole.*",
    )
    await stage.anna.slash("darkness attack", target="Dario", specialty="kickboxing", willpower=True)
    # The defence is still awaited after the bot comes back.
    await stage.server.restart()
    await stage.write(
        stage.bruno,
        "*He sees it late, and throws himself sideways among the bins.*",
        "*Lo vede tardi, e si butta di lato tra i bidoni.*",
    )
    await stage.bruno.press(stage.label("darkness-button-dodge"))


async def _fight_on(stage: Stage) -> None:
    """Dario keeps to his fists until he is badly hurt."""
    has_drawn = False
    for _ in range(_MOST_MOVES):
        table, prompt = await stage.table(), await stage.awaited()
        if prompt is None or table.fight is None or table.fight.decided:
            break
        track = (await _state(stage)).characters[DARIO].track
        if prompt.who == MARTA or any(isinstance(option.intent, Take) for option in prompt.options):
            await stage.step()
        elif 2 * track.free > track.boxes:
            await stage.move(DARIO, lambda option: option.intent == _PUNCH)
        elif has_drawn:
            await stage.step()
        else:
            has_drawn = True
            await stage.write(
                stage.bruno,
                "*He spits blood. The Beretta he never handed in is already in his fist.* “Enough.”",
                "*Sputa sangue. La Beretta che non ha mai riconsegnato è già nel pugno.* «Adesso basta.»",
            )
            await stage.bruno.slash("darkness attack", target="Marta", weapon="Beretta", willpower=True)
    await stage.end_fight()


async def _aftermath(stage: Stage) -> None:
    if (await _state(stage)).is_up(MARTA):
        await stage.write(
            stage.anna,
            "*She props him against the wall, out of the rain, and slips a key into his pocket.* "
            "“Cellar, second door. Come back by day, when they sleep. You didn't get it from me.”",
            "*Lo appoggia al muro, al riparo dalla pioggia, e gli infila una chiave in tasca.* "
            "«Cantina, seconda porta. Torna di giorno, quando dormono. Io non ti ho dato niente.»",
        )
    else:
        await stage.write(
            stage.anna,
            "*She slides down the door and holds out a key.* “Cellar, second door. Wait for sunrise, fool.”",
            "*Scivola lungo la porta e gli tende una chiave.* «Cantina, seconda porta. "
            "Aspetta l'alba, idiota.»",
        )
    await stage.write(
        stage.bruno,
        "*Dario closes his fingers on the cold iron. Over the roofs the sky is turning grey.*",
        "*Dario stringe le dita sul ferro freddo. Sopra i tetti il cielo comincia a schiarire.*",
    )


SCRIPT = Script(title="darkness-demo-title", tip="darkness-demo-tip", play=_play)
