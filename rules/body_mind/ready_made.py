"""Characters and opponents to play at once."""

from rules.body_mind.sheet import Sheet, Trait
from rules.core.say import Local
from rules.core.sheets import ReadyMade
from rules.core.values import Text

_ITALIAN = {
    "Bare knuckles": "A mani nude",
    "Light on the feet": "Gioco di gambe",
    "Never back down": "Mai un passo indietro",
    "Field medic": "Medicina da campo",
    "Steady nerves": "Nervi saldi",
    "Nobody left behind": "Nessuno resta indietro",
    "Dead shot": "Mira infallibile",
    "Eye for trouble": "Fiuto per i guai",
    "An old debt": "Un vecchio debito",
    "Hypnotic voice": "Voce ipnotica",
    "Hidden blade": "Lama nascosta",
    "The dead speak to me": "I morti mi parlano",
    "Dirty tricks": "Colpi bassi",
    "Iron grip": "Presa di ferro",
    "Bared fangs": "Zanne scoperte",
    "Paid to kill": "Uccide per mestiere",
    "Chilling whisper": "Sussurro gelido",
}
TRANSLATED_TRAITS = {english: Local(english, italian) for english, italian in _ITALIAN.items()}
"""A sheet holds these by their English names."""


def _traits(*rated: tuple[str, int]) -> tuple[Trait, ...]:
    return tuple(Trait(Text(name), bonus) for name, bonus in rated)


READY_MADE: tuple[ReadyMade[Sheet], ...] = (
    ReadyMade(
        Local("Nico Bassi"),
        Local("A docker who boxes for rent money.", "Uno scaricatore che tira di boxe per pagare l'affitto."),
        Sheet(
            body=4,
            mind=2,
            excellences=_traits(("Bare knuckles", 3), ("Light on the feet", 2)),
            themes=_traits(("Never back down", 1)),
            pills=2,
        ),
    ),
    ReadyMade(
        Local("Irene Salvi"),
        Local("An army doctor who can treat a trauma.", "Una dottoressa militare che sa trattare un Trauma."),
        Sheet(
            body=3,
            mind=4,
            excellences=_traits(("Field medic", 4), ("Steady nerves", 2)),
            themes=_traits(("Nobody left behind", 1)),
            pills=3,
        ),
    ),
    ReadyMade(
        Local("Vera Reis"),
        Local("A private eye who aims before she shoots.", "Un'investigatrice che mira prima di sparare."),
        Sheet(
            body=3,
            mind=3,
            excellences=_traits(("Dead shot", 3), ("Eye for trouble", 2)),
            themes=_traits(("An old debt", 1)),
            pills=2,
            armed=True,
        ),
    ),
    ReadyMade(
        Local("Tobia Lenzi"),
        Local("A stage medium who attacks the Mind.", "Un medium da palcoscenico che attacca la Mente."),
        Sheet(
            body=2,
            mind=4,
            mind_die=8,
            excellences=_traits(("Hypnotic voice", 3), ("Hidden blade", 1)),
            themes=_traits(("The dead speak to me", 1)),
            pills=2,
            armed=True,
        ),
    ),
    ReadyMade(
        Local("Thug", "Malvivente"),
        Local("An easy first opponent.", "Un primo avversario facile."),
        Sheet(body=3, mind=2, excellences=_traits(("Dirty tricks", 1))),
        npc=True,
    ),
    ReadyMade(
        Local("Guard dog", "Cane da guardia"),
        Local("Bites hard and falls quickly.", "Morde forte e cade in fretta."),
        Sheet(body=2, mind=1, body_die=8, excellences=_traits(("Bared fangs", 2))),
        npc=True,
    ),
    ReadyMade(
        Local("Bouncer", "Buttafuori"),
        Local("Hard to floor, easy to confuse.", "Difficile da stendere, facile da confondere."),
        Sheet(body=5, mind=2, excellences=_traits(("Iron grip", 2))),
        npc=True,
    ),
    ReadyMade(
        Local("Hitman", "Sicario"),
        Local("Armed, and a match for two.", "Armato, tiene testa a due avversari."),
        Sheet(
            body=4,
            mind=3,
            body_die=8,
            excellences=_traits(("Dead shot", 3)),
            themes=_traits(("Paid to kill", 1)),
            pills=1,
            armed=True,
        ),
        npc=True,
    ),
    ReadyMade(
        Local("Wraith", "Spettro"),
        Local("Goes for the Mind.", "Punta alla Mente."),
        Sheet(body=3, mind=5, excellences=_traits(("Chilling whisper", 2))),
        npc=True,
    ),
)
