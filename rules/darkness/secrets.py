"""Keeping a hidden character's numbers out of what others see.

The count of dice would tell a trait, and the wounds that it takes to fell someone would tell their Health.
So others learn only whether a roll that rests on a hidden number worked.
"""

from msgspec.structs import replace

from rules.core.values import Event, Who
from rules.core.view import Viewer
from rules.darkness import events as ev
from rules.darkness.state import State

OPPONENTS_TERMS = frozenset({"defence", "armour", "their-dexterity", "their-strength"})

_COMPARED = ("attack", "second", "dodge", "contest", "oppose")


def sees(state: State, viewer: Viewer, *characters: Who | None) -> bool:
    return all(who is None or not state.characters[who].hidden or viewer.knows(who) for who in characters)


def show(state: State, event: Event, viewer: Viewer) -> Event | None:
    if viewer.master:
        return event
    match event:
        case ev.Rolled(secret=True):
            blank = ev.Pool((), threshold=0)
            return ev.Rolled(event.who, "check", blank, (), (), 0, "failure", secret=True, veiled=True)
        case ev.Rolled() if not sees(state, viewer, event.who, event.pool.against):
            return _veiled_roll(event, sees(state, viewer, event.who))
        case ev.Struck() if not sees(state, viewer, event.who, event.target):
            return _veiled_blow(event, sees(state, viewer, event.target))
        case ev.Attacked() if not sees(state, viewer, event.who, event.target):
            return replace(event, pools=())
        case ev.Challenged() if not sees(state, viewer, event.who):
            return replace(event, pool=None)
        case ev.Contested() if not sees(state, viewer, event.who, event.target):
            return replace(event, score=0, target_score=0, veiled=True)
        case ev.Progressed() if not sees(state, viewer, event.who):
            return replace(event, total=0, veiled=True)
        case ev.Spent() if not sees(state, viewer, event.who):
            return replace(event, left=0, veiled=True) if event.resisting else None
        case ev.InitiativeRolled() | ev.ValueSet() if not sees(state, viewer, event.who):
            return None
        case ev.RolledOff() if not sees(state, viewer, *event.tied):
            return None
    return event


def _veiled_roll(event: ev.Rolled, sees_roller: bool) -> ev.Rolled:
    own = tuple(term for term in event.pool.terms if term.key not in OPPONENTS_TERMS) if sees_roller else ()
    worked = event.successes > 0 and event.why not in _COMPARED
    grade: ev.Grade = "minimal" if worked else "failure"
    return ev.Rolled(
        event.who, event.why, replace(event.pool, terms=own), (), (), int(worked), grade, veiled=True
    )


def _veiled_blow(event: ev.Struck, sees_target: bool) -> ev.Struck:
    veiled = replace(event, successes=(), dodged=None if event.dodged is None else 0, veiled=True)
    if sees_target and event.track:
        return veiled
    return replace(veiled, net=min(event.net, 1), track=None, spared=False)
